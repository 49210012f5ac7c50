/* What is waiting in a scene's queues, as the method's own code would hold it. */
#pragma once

#include "scene/scene.h"

typedef struct {
    Side side;
    Cell cell;
    int minute;
    bool is_new; /* pushed by the operation on show */
} Waiting;

/* A range of one side's entries. */
typedef struct {
    Side side;
    int begin, end;
} Stretch;

typedef struct {
    const char *name; /* to be translated */
    bool is_stack;
    int length;
    Stretch stretches[3];
} Queue;

/* Returns how many the method has: one or two. */
int queues_of(const Scene *scene, Queue queues[SIDE_COUNT]);

/* Lists up to `most` entries, from the head or backwards from the tail. Returns how many. */
int queue_list(const Scene *scene, const Queue *queue, bool from_tail, Waiting *list, int most);

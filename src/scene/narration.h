/* Sentences about a scene. All of these append. */
#pragma once

#include "scene/scene.h"

/* What has just happened. */
void narrate(const Scene *scene, Text *text);

void narrate_aim(const Scene *scene, bool with_hazard, Text *text);

/* What more there is to say at the outcome: time to spare, or what other searches would cost. */
void narrate_review(const Scene *scene, Text *text);

/* Why a side, moving in that minute, takes or refuses a neighbour. */
void narrate_operation(const Scene *scene, Side side, Operation operation, int minute, Text *text);

/* Whether this is the step at which the outcome comes. */
bool scene_is_at_outcome(const Scene *scene);

typedef struct {
    char bytes[32];
} CellName;
CellName cell_name(const Map *map, Cell cell);

/* As the judge would have it: the minute, or the format's word for no escape. */
Grouped answer_name(const Format *format, int answer);

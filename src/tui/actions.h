/* Everything that a key does. The bindings, the help, the key bar and the manual's list of keys all
 * come from this one table. */
#pragma once

#include <stdio.h>

#include "tui/app.h"

/* The key bar also tells these apart. */
enum {
    CONTEXT_ESCAPED = MODE_COUNT,
    CONTEXT_WALKING,
    CONTEXT_SERIES, /* a lesson, or one of several cases */
    CONTEXT_RIVALS,
    CONTEXT_MISTAKE,
    CONTEXT_GUESSING, /* the outcome */
};

typedef struct {
    App *app;
    Player *player;
    int which; /* of the action's keys it was; for SYMBOL, the Tile */
} Press;

typedef struct {
    const char *keys; /* separated by spaces; SYMBOL is any of the format's own */
    const char *help;
    void (*run)(Press press);
    Hint hint;                      /* for the key bar; with no keys, it shows the first above */
    unsigned always_in, if_room_in; /* where that is shown: 1 << each Mode or context */
} Action;

typedef struct {
    const char *title;
    unsigned modes; /* in which its keys work; a later group's hide an earlier one's */
    const Action *actions;
    int count;
} ActionGroup;

extern const ActionGroup action_groups[];
extern const int action_group_count;

void run_action(App *app, Event event);
void print_keys(FILE *out, Language language);

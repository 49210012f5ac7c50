/* The classic mistakes: one table, for the stepper and for `check`. */
#pragma once

#include "search/method.h"

typedef enum {
    MISTAKE_NEVER_IS_ZERO,
    MISTAKE_TIE_ALLOWED,
    MISTAKE_FIRST_SOURCE_ONLY,
    MISTAKE_MARK_ON_POP,
    MISTAKE_NO_LEVEL_BOUNDARY,
    MISTAKE_CAUGHT_WHILE_LEAVING,
    MISTAKE_BORDER_START_MISSED,
    MISTAKE_EXIT_NOT_COUNTED,
    MISTAKE_WALLS_IGNORED,
    MISTAKE_WATER_CROSSES_DEN,
    MISTAKE_COUNT,
} MistakeId;

enum { MISTAKE_MOST_VARIANTS = 9 };

typedef struct {
    const char *name;
    MethodId method; /* the method in which people make it */
    /* Sets of flaws, as programs differ in the details; unused ones are 0. The first is shown. */
    unsigned variants[MISTAKE_MOST_VARIANTS];
    const char *cause; /* one sentence each */
    const char *cure;
} Mistake;

extern const Mistake mistakes[MISTAKE_COUNT];

/* For a list of choices: NULL past the last. */
const char *mistake_name(int index);
const Mistake *mistake_named(const char *name);

static inline Algorithm mistake_algorithm(const Mistake *mistake, int variant)
{
    return (Algorithm){&methods[mistake->method], mistake->variants[variant]};
}

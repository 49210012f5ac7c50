/* The ways in which people write the search: methods, and the classic mistakes made in them. Only
 * search/ reads their flags; the rest of the program asks a trace for its Traits. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    METHOD_LOCKSTEP,
    METHOD_TWO_PASS,
    METHOD_ONE_QUEUE,
    METHOD_DEPTH_FIRST,
    METHOD_COUNT,
} MethodId;

typedef struct {
    const char *name;
    const char *summary;
    bool hazard_first; /* the hazard's whole table is filled before the runner moves */
    bool shares_queue;
    bool uses_stack;
} Method;

extern const Method methods[METHOD_COUNT];

/* For a list of choices: NULL past the last. */
const char *method_name(int index);
const Method *method_named(const char *name);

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
    bool keeps_answers; /* it costs only time and memory */
} Mistake;

extern const Mistake mistakes[MISTAKE_COUNT];

/* For a list of choices: NULL past the last. */
const char *mistake_name(int index);
const Mistake *mistake_named(const char *name);

typedef struct {
    const Method *method;
    const Mistake *mistake; /* or NULL */
    unsigned flaws;
} Algorithm;

static inline Algorithm algorithm_of(MethodId method)
{
    return (Algorithm){&methods[method], NULL, 0};
}

static inline Algorithm mistake_algorithm(const Mistake *mistake, int variant)
{
    return (Algorithm){&methods[mistake->method], mistake, mistake->variants[variant]};
}

/* How a variant differs from its mistake's cause, or NULL. */
const char *algorithm_remark(Algorithm algorithm);

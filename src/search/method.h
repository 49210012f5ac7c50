/* The ways in which people write the search, rightly and wrongly. */
#pragma once

#include <stdbool.h>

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

/* Departures from the rules. Each is honoured in one place, in rules.h or record.c. */
typedef enum {
    FLAW_NEVER_IS_ZERO = 1 << 0,
    FLAW_TIE_ALLOWED = 1 << 1,
    FLAW_FIRST_SOURCE_ONLY = 1 << 2,
    FLAW_IDLE_SOURCES_ARE_OPEN = 1 << 3, /* sources that were not queued block nobody */
    FLAW_MARK_ON_POP = 1 << 4,
    FLAW_NO_LEVEL_BOUNDARY = 1 << 5,
    FLAW_CAUGHT_WHILE_LEAVING = 1 << 6,
    FLAW_BORDER_START_MISSED = 1 << 7,
    FLAW_EXIT_NOT_COUNTED = 1 << 8,
    FLAW_HAZARD_CROSSES_WALLS = 1 << 9,
    FLAW_RUNNER_CROSSES_WALLS = 1 << 10,
    FLAW_HAZARD_ENTERS_DEN = 1 << 11,
    FLAW_FLOODED_DEN_IS_SHUT = 1 << 12,
    FLAW_LAST_SOURCE_INSTEAD = 1 << 13, /* these three modify FLAW_FIRST_SOURCE_ONLY */
    FLAW_FIRST_OF_EACH_ROW = 1 << 14,
    FLAW_IDLE_SOURCES_CONDUCT = 1 << 15, /* they block the runner, but not the hazard */
    FLAW_HAZARD_SPARES_START = 1 << 16,  /* harmless alone, but it alters other flaws */
} Flaw;

typedef struct {
    const Method *method;
    unsigned flaws;
} Algorithm;

static inline Algorithm algorithm_of(MethodId method)
{
    return (Algorithm){&methods[method], 0};
}

/* Whether its answers are the true ones. */
static inline bool algorithm_is_sound(Algorithm algorithm)
{
    return !algorithm.flaws && !algorithm.method->uses_stack;
}

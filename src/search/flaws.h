/* Private to search/. */
#pragma once

/* Departures from the rules. Each is honoured in one place, in judge.h or record.c. */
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
    FLAW_HAZARD_ENTERS_GOAL = 1 << 11,
    FLAW_FLOODED_GOAL_IS_SHUT = 1 << 12,
    FLAW_LAST_SOURCE_INSTEAD = 1 << 13, /* these three modify FLAW_FIRST_SOURCE_ONLY */
    FLAW_FIRST_OF_EACH_ROW = 1 << 14,
    FLAW_IDLE_SOURCES_CONDUCT = 1 << 15, /* they block the runner, but not the hazard */
    FLAW_HAZARD_SPARES_START = 1 << 16,  /* harmless alone, but it alters other flaws */
    FLAW_OTHER_BORDER_TEST = 1 << 17, /* so does standing on the border for leaving it, or back */
    FLAW_GOAL_READ_ON_POP = 1 << 18,  /* and reading the goal's symbol a minute after entering */
} Flaw;

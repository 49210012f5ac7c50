/* What is to be searched for, apart from any judge's syntax and any story's words. rules.h says
 * what each field means for a move. */
#pragma once

#include <limits.h>
#include <stdbool.h>

typedef enum { HAZARD, RUNNER, SIDE_COUNT } Side;

/* In the order in which neighbours are tried. */
typedef enum { UP, DOWN, LEFT, RIGHT, DIRECTION_COUNT } Direction;
#define DIRECTION_LETTERS "UDLR"

enum { NO_ESCAPE = -1, NEVER = INT_MAX };

/* Where the runner's search ends. */
typedef enum { EXIT_GOAL, EXIT_OFF_MAP, EXIT_BORDER, EXIT_COUNT } Exit;

typedef struct {
    Direction moves; /* how many of them there are */
    Exit exit;
} Problem;

typedef enum { RACE_TO_GOAL, RACE_OFF_MAP, RACE_TO_BORDER, PROBLEM_COUNT } ProblemId;

extern const Problem problems[PROBLEM_COUNT];

/* Whether its maps have a goal cell, such as the den. */
static inline bool problem_has_goal(const Problem *problem)
{
    return problem->exit == EXIT_GOAL;
}

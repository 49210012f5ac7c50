#include "problem/problem.h"

const Problem problems[PROBLEM_COUNT] = {
    [RACE_TO_GOAL] = {.moves = 4, .exit = EXIT_GOAL},
    [RACE_OFF_MAP] = {.moves = 4, .exit = EXIT_OFF_MAP},
    [RACE_TO_BORDER] = {.moves = 4, .exit = EXIT_BORDER},
};

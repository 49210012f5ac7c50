/* Pieces of the lines of shell that these tests run. */
#pragma once

#define CHECK "floodstep check --format boj4179 "
#define STUDENT "\"$FLOODSTEP_FOLDER\"/tests/check/student "

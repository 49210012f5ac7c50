/* Puts inputs to the student's program, and grades what comes back.
 *
 * A failure of our own, such as a lack of memory, sticks: it fills `error`, no later trial runs,
 * and every trial counts as passed. So loops need only test `failed`, and the outermost reports it.
 */
#pragma once

#include "check/grade.h"
#include "student/program.h"

enum { CHECK_MOST_MEBIBYTES = 2048, CHECK_MOST_OUTPUT_MEBIBYTES = 16 };

typedef struct {
    Program program; /* its limits are set for each trial */
    const Format *format;
    double timeout; /* 0 for one that grows with the input */
    int runs;
    bool failed;
    Text *error;
} Examiner;

/* All zeros is an empty trial. */
typedef struct {
    Document input;
    Execution run; /* its fault takes the grade into account */
    Grade grade;
    double timeout;
} Trial;

/* Passes `has_memory` through, noting a failure if it is false. */
bool examiner_expect(Examiner *examiner, bool has_memory);

/* These take the input or the map over. */
Trial examine(Examiner *examiner, Document input);
Trial examine_map(Examiner *examiner, const Format *format, Map map);

/* Runs a copy of some of the cases, written in that format. */
Trial examine_cases(Examiner *examiner, const Format *format, const Case *cases, int count);
void trial_free(Trial *trial);

/* Frees the trial. */
Fault fault_of(Trial trial);

/* Returns false when memory runs out, leaving those that were added. */
bool add_copies(Document *input, const Case *cases, int count);
int cells_in(const Document *input);

/* A name for the mistake behind a fault, and the grounds for it. */
#pragma once

#include "check/probes.h"
#include "search/algorithm.h"

typedef struct {
    const char *name;
    const char *cause, *cure, *evidence; /* one sentence each, for the catalogue */
    const char *remark;                  /* how this program differs from `cause`, or NULL */
    const Mistake *mistake;              /* NULL unless the stepper can show it */
    bool is_proven;                      /* if not, the fault is only consistent with it */
} Suspect;

enum { IO_MISTAKE_COUNT = 4 };

/* All zeros names nothing. */
typedef struct {
    Suspect suspects[MISTAKE_COUNT + IO_MISTAKE_COUNT];
    int count;

    /* Where there is no suspect, the command line may be to blame. */
    const Format *fitting_format; /* another one, in which the program is right; or NULL */
    bool always_crashes;
} Diagnosis;

static inline Suspect suspect_of(const Mistake *mistake, const char *evidence)
{
    return (Suspect){mistake->name, mistake->cause, mistake->cure, evidence, .mistake = mistake};
}

/* Adds each mistake in the search whose model gives the program's answers. One answer that differs
 * rules a model out. */
void match_search_mistakes(Examiner *examiner, const Trial *failure, Probes probes,
                           Diagnosis *diagnosis);

/* Adds each mistake in reading or printing that is borne out. These have no model, since their
 * answers depend on the language; each has an experiment that only a program with it passes. */
void match_io_mistakes(Examiner *examiner, const Trial *failure, Probes probes,
                       Diagnosis *diagnosis);

/* Finds out whether the program is for another judge, or never gets as far as an answer. */
void question_the_command(Examiner *examiner, const Trial *failure, Probes probes,
                          Diagnosis *diagnosis);

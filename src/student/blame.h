/* Why a traced run gave a wrong output, or none, in a sentence. */
#pragma once

#include "student/tracing.h"

typedef struct {
    Finding finding; /* of no kind, if nothing that was seen breaks a rule */
    int event;       /* or NO_EVENT */
    bool has_point;
    Point point;
    int line;    /* or UNKNOWN_LINE */
    Text code;   /* of that line, without its indentation */
    Text reason; /* whole sentences */
} Blame;

/* For a run that is known to be wrong. Returns false when memory runs out. */
bool blame_run(Blame *blame, const TracedRun *traced, Language language);

/* "Line 34", or "The program" for UNKNOWN_LINE. */
Text actor_name(int line, Language language);

/* Appends why a run has no search to show, and how the program can report its own. */
void explain_unseen(const TracedRun *traced, Text *text);

/* Appends how the run ended: what it printed, or why it was stopped. */
void describe_end(const TracedRun *traced, Text *text);

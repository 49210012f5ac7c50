/* Looks for an input on which a program fails, makes it small, and names the mistake. */
#pragma once

#include "check/diagnosis.h"
#include "check/examiner.h"
#include "check/plan.h"

typedef enum { TASK_SEARCHING, TASK_SHRINKING, TASK_NAMING } Task;

typedef struct Check Check;

/* Set the first group of fields, and leave the rest zero. */
struct Check {
    char *const *command;
    const Format *format;
    uint64_t seed;
    double timeout;                    /* 0 for one that grows with the input */
    void (*pulse)(const Check *check); /* called often, to show progress; may be NULL */
    void *context;

    Task task;
    int inputs, cases; /* tried while searching, the failing one included */
    double slowest_seconds;
    long long peak_memory;

    Trial failure;   /* its fault is FAULT_NONE if the program passed */
    Buffer input;    /* that of the failure, as the judge would give it */
    Buffer expected; /* a right output for it */
    int first_cells; /* before shrinking */
    int shrink_runs;
    bool out_of_budget;
    bool is_erratic; /* the same input did not fail again */
    Diagnosis diagnosis;
};

/* Returns false if the check itself could not be done. Free it either way. */
bool check_run(Check *check, Text *error);
void check_free(Check *check);

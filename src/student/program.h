/* Runs of the student's program. Whatever the program does, a run ends, and its process group ends
 * with it. A signal that would end this process, such as Ctrl-C, does so once the groups are gone.
 */
#pragma once

#include "base/buffer.h"
#include "base/text.h"

typedef enum {
    FAULT_NONE,
    FAULT_WRONG_ANSWER, /* not known here: see grade.h */
    FAULT_CRASH,
    FAULT_TIMEOUT,
    FAULT_MEMORY,
    FAULT_ENDLESS_OUTPUT,
    FAULT_COUNT,
} Fault;

/* Whether the program had to be stopped. */
static inline bool fault_is_runaway(Fault fault)
{
    return fault >= FAULT_TIMEOUT;
}

typedef struct {
    char *const *command; /* ends with NULL */
    const char *folder;   /* where it runs; NULL for our own */
    double most_seconds;
    long long most_memory; /* in bytes, as is the output */
    size_t most_output;
    int most_events;              /* above 0 when it is traced: its FLOODSTEP_TRACE */
    void (*pulse)(void *context); /* called often while it runs; may be NULL */
    void *context;
} Program;

typedef struct {
    Fault fault;
    int signal, exit_status; /* one of them tells how it crashed */
    double seconds;
    long long memory;
    Buffer output;
    Buffer errors; /* both ends of standard error, with a line of dots for what is left out */
    Buffer events; /* of a traced run: the lines of standard error that start with "floodstep " */
} Execution;

/* `input` is a regular file, so a program that does not read it holds nothing up. Free the run even
 * if this fails. */
bool program_run(const Program *program, int input, Execution *run, Text *error);
bool program_run_on(const Program *program, const char *input, Execution *run, Text *error);
void execution_free(Execution *run);

/* Runs on many inputs, several at a time. Results are handed over in the order of the inputs, so
 * what the caller sees does not depend on which run ends first. */
typedef struct {
    int count;
    int at_once; /* 0 for one on each core */
    /* Returns a regular file, which the batch closes, or -1 with `error` filled. It is called in
     * order, ahead of the results. *seconds starts as the program's limit, and may be changed. */
    int (*open_input)(void *context, int index, double *seconds, Text *error);
    /* Takes the run, to free it. Returning false ends the batch, and discards the later runs. */
    bool (*take_result)(void *context, int index, Execution *run);
    void *context;
} Batch;

bool program_run_batch(const Program *program, const Batch *batch, Text *error);

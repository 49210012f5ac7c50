/* One run of the student's program. Whatever the program does, the run ends, and its process group
 * ends with it. */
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
    double most_seconds;
    long long most_memory; /* in bytes, as is the output */
    size_t most_output;
    void (*pulse)(void *context); /* called often while it runs; may be NULL */
    void *context;
} Program;

typedef struct {
    Fault fault;
    int signal, exit_status; /* one of them tells how it crashed */
    double seconds;
    long long memory;
    Buffer output;
    Buffer errors; /* only their end */
} Execution;

/* `input` is a regular file, so a program that does not read it holds nothing up. A signal that
 * would end this process, such as Ctrl-C, does so once the group is gone. Free the run even if this
 * fails. */
bool program_run(const Program *program, int input, Execution *run, Text *error);
void execution_free(Execution *run);

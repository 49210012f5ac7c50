/* What the benchmarks share. Any failure ends the benchmark, with a message and status 1. */
#pragma once

#include <sys/types.h>

#include "base/common.h"

enum { WORKLOAD_COUNT = 6 };
extern const char *const workload_names[WORKLOAD_COUNT];

_Noreturn void give_up(const char *format, ...) PRINTF_LIKE(1);

/* Runs a line of sh, which must succeed. $FLOODSTEP, $BASELINE and $WORKLOADS are the programs. */
void run_shell(const char *format, ...) PRINTF_LIKE(1);

/* Writes boj5427 cases of side x side cells, the same ones every time. */
void write_workload(const char *path, const char *name, int cases, int side);

typedef struct {
    const char *program;  /* the variable that holds its path: FLOODSTEP or BASELINE */
    const char *argument; /* or NULL */
    const char *input;    /* a file, or with `piped`, a line of sh that writes it */
    const char *output;
    bool piped;
} Job;

/* Of the program's whole process, and of nothing that feeds it. */
typedef struct {
    double cpu_ms, wall_ms, peak_mib;
} Cost;

Cost run_job(const Job *job);
Cost wait_for_job(pid_t child, double started);

/* Runs the jobs in turn, again and again, so that a busy machine slows them alike. Sets each one's
 * least times and greatest memory. */
void run_in_turn(const Job *jobs, Cost *costs, int count, int rounds);

/* A table's columns are the NULL-ended `headings`, after one for labels. NAN prints as a blank. */
void print_heading(const char *title, const char *const *headings);
void print_row(const char *label, const double *figures, int count);

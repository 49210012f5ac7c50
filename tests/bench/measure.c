#include "measure.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"

enum { LABEL_WIDTH = 22, FIGURE_WIDTH = 14 };

#ifdef __APPLE__
enum { MAXRSS_UNITS_A_MIB = 1 << 20 };
#else
enum { MAXRSS_UNITS_A_MIB = 1 << 10 };
#endif

const char *const workload_names[WORKLOAD_COUNT] = {"open",  "rubble", "maze",
                                                    "bushy", "snake",  "fires"};

void give_up(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(1);
}

void run_shell(const char *format, ...)
{
    char line[1024];
    va_list arguments;

    va_start(arguments, format);
    const int length = vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length >= sizeof line || system(line) != 0)
        give_up("failed: %s", line);
}

void write_workload(const char *path, const char *name, int cases, int side)
{
    run_shell("\"$WORKLOADS\" %s 1 %d %d >%s", name, cases, side, path);
}

static _Noreturn void become(const Job *job, int input)
{
    const char *program = getenv(job->program);
    const int output = open(job->output, O_WRONLY | O_CREAT | O_TRUNC, 0666);

    if (program && output >= 0 && dup2(input, STDIN_FILENO) >= 0 &&
        dup2(output, STDOUT_FILENO) >= 0)
        execl(program, program, job->argument, (char *)NULL);
    _exit(127);
}

static double milliseconds(struct timeval time)
{
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

Cost wait_for_job(pid_t child, double started)
{
    struct rusage usage;
    int status;

    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        give_up("a program under measurement failed");
    return (Cost){
        .cpu_ms = milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime),
        .wall_ms = (clock_seconds() - started) * 1e3,
        .peak_mib = (double)usage.ru_maxrss / MAXRSS_UNITS_A_MIB,
    };
}

Cost run_job(const Job *job)
{
    FILE *input = job->piped ? popen(job->input, "r") : fopen(job->input, "r");

    if (!input)
        give_up("%s: %s", job->input, strerror(errno));
    const double start = clock_seconds();
    const pid_t child = fork();
    if (child == 0)
        become(job, fileno(input));
    const Cost cost = wait_for_job(child, start);
    if ((job->piped ? pclose(input) : fclose(input)) != 0)
        give_up("failed: %s", job->input);
    return cost;
}

static Cost combine(Cost a, Cost b)
{
    return (Cost){fmin(a.cpu_ms, b.cpu_ms), fmin(a.wall_ms, b.wall_ms),
                  fmax(a.peak_mib, b.peak_mib)};
}

void run_in_turn(const Job *jobs, Cost *costs, int count, int rounds)
{
    for (int round = 0; round < rounds; round++)
        for (int i = 0; i < count; i++) {
            const Cost cost = run_job(&jobs[i]);
            costs[i] = round == 0 ? cost : combine(costs[i], cost);
        }
}

void print_heading(const char *title, const char *const *headings)
{
    printf("\n%s\n%*s", title, LABEL_WIDTH, "");
    for (; *headings; headings++)
        printf("%*s", FIGURE_WIDTH, *headings);
    putchar('\n');
}

void print_row(const char *label, const double *figures, int count)
{
    printf("%-*s", LABEL_WIDTH, label);
    for (int i = 0; i < count; i++)
        if (isnan(figures[i]))
            printf("%*s", FIGURE_WIDTH, "");
        else
            printf("%*.1f", FIGURE_WIDTH, figures[i]);
    putchar('\n');
    if (fflush(stdout) != 0)
        give_up("<stdout>: %s", strerror(errno));
}

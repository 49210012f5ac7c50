#include "student/program.h"

#include <errno.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "student/memory.h"
#include "student/spawn.h"

enum { CHUNK_BYTES = 1 << 16, KEPT_ERROR_BYTES = 4096, LAST_CHUNKS = 16 };
static const double GLANCE_SECONDS = 0.03;

static const int watched_signals[] = {SIGCHLD, SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};

static volatile sig_atomic_t caught_signal;

typedef struct {
    sigset_t mask;
    struct sigaction actions[COUNT(watched_signals)];
} SignalHandling;

typedef struct {
    const Program *program;
    Execution *run;
    Child child;
    double start, next_glance;
    bool has_memory;
} Watch;

static void note_signal(int number)
{
    if (number != SIGCHLD && (!caught_signal || caught_signal == SIGTSTP))
        caught_signal = number;
}

/* They stay blocked except while we wait, so none mistake in between a test and the wait. */
static void catch_signals(SignalHandling *before)
{
    struct sigaction action = {.sa_handler = note_signal};

    sigemptyset(&action.sa_mask);
    for (int i = 0; i < COUNT(watched_signals); i++)
        sigaddset(&action.sa_mask, watched_signals[i]);
    sigprocmask(SIG_BLOCK, &action.sa_mask, &before->mask);
    caught_signal = 0;
    for (int i = 0; i < COUNT(watched_signals); i++) {
        sigaction(watched_signals[i], NULL, &before->actions[i]);
        if (before->actions[i].sa_handler != SIG_IGN || watched_signals[i] == SIGCHLD)
            sigaction(watched_signals[i], &action, NULL);
    }
}

static void release_signals(const SignalHandling *before)
{
    for (int i = 0; i < COUNT(watched_signals); i++)
        sigaction(watched_signals[i], &before->actions[i], NULL);
    if (caught_signal)
        raise(caught_signal);
    sigprocmask(SIG_SETMASK, &before->mask, NULL);
}

/* Ctrl-Z stops the program and its clock as well. */
static void suspend(Watch *watch)
{
    const double stopped_at = clock_seconds();

    caught_signal = 0;
    kill(-watch->child.pid, SIGSTOP);
    raise(SIGSTOP);
    kill(-watch->child.pid, SIGCONT);
    watch->start += clock_seconds() - stopped_at;
}

static void close_stream(int *descriptor)
{
    if (*descriptor >= 0)
        close(*descriptor);
    *descriptor = -1;
}

/* Returns whether there was anything to take. */
static bool take_chunk(Watch *watch, int *descriptor, Buffer *into)
{
    char chunk[CHUNK_BYTES];
    const ssize_t length = *descriptor < 0 ? 0 : read(*descriptor, chunk, sizeof chunk);

    if (length > 0 && !buffer_append(into, chunk, (size_t)length))
        watch->has_memory = false;
    if (length == 0 || (length < 0 && errno != EAGAIN))
        close_stream(descriptor);
    return length > 0;
}

static bool take_streams(Watch *watch)
{
    Buffer *errors = &watch->run->errors;
    const bool took_output = take_chunk(watch, &watch->child.output, &watch->run->output);
    const bool took_errors = take_chunk(watch, &watch->child.errors, errors);

    if (errors->length > KEPT_ERROR_BYTES) {
        memmove(errors->bytes, errors->bytes + errors->length - KEPT_ERROR_BYTES,
                KEPT_ERROR_BYTES + 1);
        errors->length = KEPT_ERROR_BYTES;
    }
    return took_output || took_errors;
}

static void await_news(const Child *child, const sigset_t *mask)
{
    const struct timespec patience = {.tv_nsec = (long)(GLANCE_SECONDS * 1e9)};
    const int streams[] = {child->output, child->errors};
    sigset_t blocked;
    fd_set readable;
    int count = 0;

    FD_ZERO(&readable);
    for (int i = 0; i < COUNT(streams); i++)
        if (streams[i] >= 0 && streams[i] < FD_SETSIZE) {
            FD_SET(streams[i], &readable);
            count = max_int(count, streams[i] + 1);
        }
    /* A stream that is always ready would keep pselect from ever letting a signal in. */
    if (pselect(count, &readable, NULL, NULL, &patience, mask) > 0) {
        sigprocmask(SIG_SETMASK, mask, &blocked);
        sigprocmask(SIG_SETMASK, &blocked, NULL);
    }
}

/* It is not reaped yet, so that its group's number cannot pass to a stranger. */
static bool has_exited(pid_t pid)
{
    siginfo_t info = {0};

    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static void note_memory(Execution *run, long long bytes)
{
    if (bytes > run->memory)
        run->memory = bytes;
}

static void glance(Watch *watch)
{
    if (watch->program->pulse)
        watch->program->pulse(watch->program->context);
    if (clock_seconds() < watch->next_glance)
        return;
    note_memory(watch->run, memory_of_group(watch->child.pid));
    watch->next_glance = clock_seconds() + GLANCE_SECONDS;
}

static Fault excess(const Program *program, const Execution *run)
{
    if (run->output.length > program->most_output)
        return FAULT_ENDLESS_OUTPUT;
    if (run->memory > program->most_memory)
        return FAULT_MEMORY;
    return run->seconds > program->most_seconds ? FAULT_TIMEOUT : FAULT_NONE;
}

static void follow(Watch *watch, const sigset_t *mask)
{
    Execution *run = watch->run;

    watch->next_glance = watch->start + GLANCE_SECONDS;
    do {
        await_news(&watch->child, mask);
        if (caught_signal == SIGTSTP)
            suspend(watch);
        take_streams(watch);
        glance(watch);
        run->seconds = clock_seconds() - watch->start;
    } while (!excess(watch->program, run) && !caught_signal && watch->has_memory &&
             !has_exited(watch->child.pid));
}

static void finish(Watch *watch)
{
    Execution *run = watch->run;
    struct rusage usage = {0};
    int status = 0;

    kill(-watch->child.pid, SIGKILL);
    wait4(watch->child.pid, &status, 0, &usage);
    /* Bounded, since a process that left the group may still be writing. */
    for (int chunks = 0; chunks < LAST_CHUNKS && take_streams(watch);)
        chunks++;
    close_stream(&watch->child.output);
    close_stream(&watch->child.errors);
    note_memory(run, memory_at_peak(&usage));
    run->fault = excess(watch->program, run);
    if (run->fault || status == 0)
        return;
    run->fault = FAULT_CRASH;
    run->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    run->exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
}

bool program_run(const Program *program, int input, Execution *run, Text *error)
{
    Watch watch = {.program = program, .run = run, .start = clock_seconds(), .has_memory = true};
    SignalHandling before;

    *run = (Execution){0};
    catch_signals(&before);
    const bool started = spawn_child(&watch.child, program->command, input, &before.mask, error);
    if (started) {
        follow(&watch, &before.mask);
        finish(&watch);
    }
    release_signals(&before);
    return started && (watch.has_memory || text_fail_memory(error));
}

void execution_free(Execution *run)
{
    buffer_free(&run->output);
    buffer_free(&run->errors);
}

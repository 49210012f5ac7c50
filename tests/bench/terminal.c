#include "terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"

enum {
    COLUMNS = 200,
    ROWS = 50,
    PATIENCE_MS = 100,
    FIRST_SCREEN_PATIENCE_MS = 10000,
    MS_BETWEEN_FRAMES = 3
};

static _Noreturn void become_stepper(const char *terminal, const char *format, const char *path)
{
    const int slave = setsid() < 0 ? -1 : open(terminal, O_RDWR);

    if (slave >= 0 && dup2(slave, STDIN_FILENO) >= 0 && dup2(slave, STDOUT_FILENO) >= 0 &&
        ioctl(slave, TIOCSWINSZ, &(struct winsize){.ws_row = ROWS, .ws_col = COLUMNS}) == 0 &&
        setenv("TERM", "xterm-256color", 1) == 0 && setenv("LC_ALL", "C.UTF-8", 1) == 0 &&
        setenv("XDG_STATE_HOME", "/nonexistent", 1) == 0)
        execl(FLOODSTEP, FLOODSTEP, "--theme", "dark", "--format", format, path, (char *)NULL);
    _exit(127);
}

Stepper stepper_start(Workload workload, int cases)
{
    const Name path = input_of(workload, cases);
    Stepper stepper = {.master = posix_openpt(O_RDWR | O_NOCTTY), .started = clock_seconds()};

    if (stepper.master < 0 || fcntl(stepper.master, F_SETFD, FD_CLOEXEC) != 0 ||
        grantpt(stepper.master) != 0 || unlockpt(stepper.master) != 0)
        give_up("no pseudo-terminal");
    const char *terminal = ptsname(stepper.master);
    if (!terminal || (stepper.child = fork()) < 0)
        give_up("cannot start the stepper");
    if (stepper.child == 0)
        become_stepper(terminal, workload.format, path.text);
    return stepper;
}

static void press(const Stepper *stepper, const char *keys)
{
    if (write(stepper->master, keys, strlen(keys)) != (ssize_t)strlen(keys))
        give_up("cannot send keys");
}

static bool has_output(const Stepper *stepper, int milliseconds)
{
    return poll(&(struct pollfd){stepper->master, POLLIN, 0}, 1, milliseconds) > 0;
}

static size_t take_output(const Stepper *stepper, char *bytes, size_t size)
{
    const ssize_t count = read(stepper->master, bytes, size);

    if (count <= 0)
        give_up("the stepper ended early");
    return (size_t)count;
}

Reply *stepper_send(Stepper *stepper, const char *keys, int quiet_ms)
{
    static Reply reply;
    const double start = *keys ? clock_seconds() : stepper->started;
    const size_t kept = sizeof reply.text / 2;
    size_t length = 0;

    reply = (Reply){0};
    press(stepper, keys);
    for (int wait = *keys ? PATIENCE_MS : FIRST_SCREEN_PATIENCE_MS; has_output(stepper, wait);
         wait = quiet_ms) {
        if (length > kept) {
            memmove(reply.text, reply.text + length - kept, kept);
            length = kept;
        }
        length += take_output(stepper, reply.text + length, sizeof reply.text - length - 1);
        reply.text[length] = '\0';
        reply.last_frame_ms = (clock_seconds() - start) * 1e3;
        /* The first screen ends with the key bar; setting the terminal up is no frame. */
        if (reply.first_frame_ms == 0 &&
            (*keys ? !has_output(stepper, MS_BETWEEN_FRAMES) : strstr(reply.text, "quit") != NULL))
            reply.first_frame_ms = reply.last_frame_ms;
    }
    return &reply;
}

void stepper_settle(Stepper *stepper)
{
    const Name is_asleep = name_of("ps -o state= -p %d | grep -q '[SI]'", (int)stepper->child);

    /* It also sleeps while its output is not read, so once proves nothing. */
    for (int times = 0; times < 2; times = system(is_asleep.text) == 0 ? times + 1 : 0)
        while (has_output(stepper, MS_BETWEEN_FRAMES))
            take_output(stepper, (char[BUFSIZ]){0}, BUFSIZ);
}

Cost stepper_end(Stepper *stepper)
{
    char unread[4096];

    press(stepper, "qn");
    while (read(stepper->master, unread, sizeof unread) > 0)
        continue;
    const Cost cost = wait_for_job(stepper->child);
    close(stepper->master);
    return cost;
}

#include "terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/text.h"

enum { COLUMNS = 200, ROWS = 50, PATIENCE_MS = 10000, MS_BETWEEN_FRAMES = 3 };

static _Noreturn void become_stepper(const char *terminal, const char *path)
{
    const char *program = getenv("FLOODSTEP");
    const int slave = setsid() < 0 ? -1 : open(terminal, O_RDWR);

    if (program && slave >= 0 && dup2(slave, STDIN_FILENO) >= 0 &&
        dup2(slave, STDOUT_FILENO) >= 0 &&
        ioctl(slave, TIOCSWINSZ, &(struct winsize){.ws_row = ROWS, .ws_col = COLUMNS}) == 0 &&
        setenv("TERM", "xterm-256color", 1) == 0 && setenv("LC_ALL", "C.UTF-8", 1) == 0 &&
        setenv("XDG_STATE_HOME", "/nonexistent", 1) == 0)
        execl(program, program, "--theme", "dark", path, (char *)NULL);
    _exit(127);
}

Stepper stepper_start(const char *path)
{
    Stepper stepper = {.master = posix_openpt(O_RDWR | O_NOCTTY), .started = clock_seconds()};

    if (stepper.master < 0 || fcntl(stepper.master, F_SETFD, FD_CLOEXEC) != 0 ||
        grantpt(stepper.master) != 0 || unlockpt(stepper.master) != 0)
        give_up("no pseudo-terminal");
    const char *terminal = ptsname(stepper.master);
    if (!terminal || (stepper.child = fork()) < 0)
        give_up("cannot start the stepper");
    if (stepper.child == 0)
        become_stepper(terminal, path);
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

const Reply *stepper_send(Stepper *stepper, const char *keys, int quiet_ms)
{
    static Reply reply;
    const double start = *keys ? clock_seconds() : stepper->started;
    const size_t kept = sizeof reply.text / 2;
    size_t length = 0;

    reply = (Reply){0};
    press(stepper, keys);
    for (int wait = PATIENCE_MS; has_output(stepper, wait); wait = quiet_ms) {
        if (length > kept) {
            memmove(reply.text, reply.text + length - kept, kept);
            length = kept;
        }
        const ssize_t count =
            read(stepper->master, reply.text + length, sizeof reply.text - length - 1);
        if (count <= 0)
            give_up("the stepper ended early");
        reply.text[length += (size_t)count] = '\0';
        reply.bytes += (size_t)count;
        reply.last_frame_ms = (clock_seconds() - start) * 1e3;
        /* The first screen ends with the key bar; setting the terminal up is no frame. */
        if (reply.first_frame_ms == 0 &&
            (*keys ? !has_output(stepper, MS_BETWEEN_FRAMES) : strstr(reply.text, "quit") != NULL))
            reply.first_frame_ms = reply.last_frame_ms;
    }
    if (reply.bytes == 0)
        give_up("the screen did not change on '%s'", text_foreign(keys).bytes);
    return &reply;
}

Cost stepper_end(Stepper *stepper)
{
    char unread[4096];

    press(stepper, "qn");
    while (read(stepper->master, unread, sizeof unread) > 0)
        continue;
    const Cost cost = wait_for_job(stepper->child, stepper->started);
    close(stepper->master);
    return cost;
}

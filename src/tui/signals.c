#include "tui/signals.h"

#include <errno.h>
#include <signal.h>
#include <sys/select.h>
#include <termios.h>

#include "base/common.h"

enum { ENDING_SIGNALS = 4 };
static const int held[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP};

/* A bit for each. */
static volatile sig_atomic_t caught;

static void note(int number)
{
    caught |= 1 << number;
}

static void handle_with(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};

    sigfillset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void mask(int how, int number)
{
    sigset_t one;

    sigemptyset(&one);
    sigaddset(&one, number);
    sigprocmask(how, &one, NULL);
}

void signals_hold(void)
{
    for (int i = 0; i < COUNT(held); i++) {
        struct sigaction old;
        /* What the parent ignores, as nohup does, stays ignored. */
        if (held[i] != SIGWINCH && sigaction(held[i], NULL, &old) == 0 && old.sa_handler == SIG_IGN)
            continue;
        mask(SIG_BLOCK, held[i]);
        handle_with(held[i], note);
    }
}

bool signals_wait(int descriptor, double seconds)
{
    const time_t whole = (time_t)seconds;
    const struct timespec timeout = {whole, (long)((seconds - (double)whole) * 1e9)};
    sigset_t none;
    sigset_t holding;
    fd_set readable;

    sigemptyset(&none);
    FD_ZERO(&readable);
    FD_SET(descriptor, &readable);
    const int ready =
        pselect(descriptor + 1, &readable, NULL, NULL, seconds < 0 ? NULL : &timeout, &none);
    /* With input ready, pselect lets no signal through. */
    sigprocmask(SIG_SETMASK, &none, &holding);
    sigprocmask(SIG_SETMASK, &holding, NULL);
    return ready > 0;
}

/* In the background, tcdrain stops the job until it is continued in the foreground. */
void signals_wait_for_foreground(int terminal)
{
    sigset_t none;
    sigset_t holding;

    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, &holding);
    while (!signal_to_end() && tcdrain(terminal) != 0 && errno == EINTR)
        continue;
    sigprocmask(SIG_SETMASK, &holding, NULL);
}

bool signal_take(int number)
{
    const bool has_come = caught & 1 << number;

    caught &= ~(1 << number);
    return has_come;
}

int signal_to_end(void)
{
    for (int i = 0; i < ENDING_SIGNALS; i++)
        if (caught & 1 << held[i])
            return held[i];
    return 0;
}

void signal_obey(int number)
{
    handle_with(number, SIG_DFL);
    mask(SIG_UNBLOCK, number);
    if (number == SIGTSTP)
        kill(0, number);
    else
        raise(number);
    mask(SIG_BLOCK, number);
    handle_with(number, note);
}

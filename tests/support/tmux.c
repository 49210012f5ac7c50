#include "support/tmux.h"

#include <stdio.h>
#include <time.h>

#include "base/clock.h"

enum { PATIENCE_SECONDS = 30, POLL_NANOSECONDS = 10000000 };

const char *tmux(const char *format, ...)
{
    char command[4096];
    va_list arguments;

    va_start(arguments, format);
    require(vsnprintf(command, sizeof command, format, arguments) < (int)sizeof command);
    va_end(arguments);
    const Result *result = shell("tmux -u -S \"$HOME/socket\" -f \"$HOME/tmux.conf\" %s", command);
    if (result->status != 0)
        fail_msg("tmux %s: %s", command, result->err);
    return result->out;
}

int enter_tmux(void **state)
{
    if (enter_scratch_folder(state) != 0)
        return 1;
    put_file("tmux.conf", "set -g status off\nset -g escape-time 0\n"
                          "set -g default-terminal tmux-256color\n");
    put_file("stepper", "#!/bin/sh\necho $$ >\"$HOME/id\"\nexec floodstep \"$@\"\n");
    require(shell("chmod +x stepper")->status == 0);
    tmux("new-session -d -x 80 -y 24 env \"PATH=$HOME:$PATH\" 'PS1=ready> ' ENV= sh -i");
    expect("ready>");
    return 0;
}

int leave_tmux(void **state)
{
    /* A hang-up would have the stepper write a recovery file while the folder is being removed. */
    shell("cd; [ \"$(ps -o comm= -p \"$(cat id)\")\" = floodstep ] && kill -KILL \"$(cat id)\"");
    shell("tmux -S \"$HOME/socket\" kill-server");
    return leave_scratch_folder(state);
}

void start(const char *line)
{
    put_file("line", line);
    type("printf '\\033[H\\033[2J'; . ./line; echo ended $?");
    press("Enter");
}

int stepper_id(void)
{
    return (int)strtol(file_text("id"), NULL, 10);
}

void press(const char *keys)
{
    tmux("send-keys %s", keys);
}

void type(const char *text)
{
    put_file("typed", text);
    tmux("send-keys -l \"$(cat typed)\"");
}

void paste(const char *text)
{
    put_file("pasted", text);
    tmux("load-buffer pasted \\; paste-buffer -p");
}

void mouse(int button, int row, int column)
{
    tmux("send-keys -H 1b 5b 4d %x %x %x", 32 + button, 33 + column, 33 + row);
}

static bool keeps_waiting(double since)
{
    nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
    return clock_seconds() - since < PATIENCE_SECONDS;
}

static const char *wait_for(const char *text, bool present)
{
    const double since = clock_seconds();
    const char *screen;

    while ((strstr(screen = tmux("capture-pane -p"), text) != NULL) != present)
        if (!keeps_waiting(since))
            fail_msg("\"%s\" never %s:\n%s", text, present ? "came" : "went", screen);
    return screen;
}

const char *expect(const char *text)
{
    return wait_for(text, true);
}

void expect_gone(const char *text)
{
    wait_for(text, false);
}

void expect_true(const char *shell_test)
{
    for (const double since = clock_seconds(); shell("%s", shell_test)->status != 0;)
        if (!keeps_waiting(since))
            fail_msg("never true: %s", shell_test);
}

/* Runs the real program in a real terminal: a shell in tmux, on a socket in the scratch folder. */
#pragma once

#include "support/process.h"
#include "support/test.h"

int enter_tmux(void **state);
int leave_tmux(void **state);
#define screen_test(name) cmocka_unit_test_setup_teardown(name, enter_tmux, leave_tmux)

/* Runs a tmux command, and gives its output. */
const char *tmux(const char *format, ...) PRINTF_LIKE(1);

/* Has the shell run a line, and then print "ended STATUS". In it, `stepper` is floodstep. */
void start(const char *line);

/* Goes before `stepper` where its terminal is to be closed: the SIGCONT that comes with a hang-up
 * can deadlock LeakSanitizer. */
#define NO_LEAK_CHECK "export ASAN_OPTIONS=detect_leaks=0; "

/* Of the latest `stepper`. */
int stepper_id(void);

/* By tmux's names for them. */
void press(const char *keys);
void type(const char *text);
void paste(const char *text);

/* Button 0 is the left one, 32 a drag, 3 a release and 64 the wheel going up. */
void mouse(int button, int row, int column);

/* These wait for it, and fail the test if it does not come. The first gives the screen. */
const char *expect(const char *text);
void expect_gone(const char *text);
void expect_true(const char *shell_test);

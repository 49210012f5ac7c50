/* A long batch shows how it is going, but only on a terminal. */
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "support/process.h"
#include "support/test.h"

enum { PATIENCE_MILLISECONDS = 60000 };

/* Two cases, and over 2 MiB. */
#define BATCH "floodstep generate rubble --format boj5427 --size 1100x1100 --cases 2 --seed 1"

typedef struct {
    int descriptor;
    char text[CAPTURE_SIZE];
    size_t length;
} Terminal;

static void read_until(Terminal *terminal, const char *wanted)
{
    struct pollfd waiting = {.fd = terminal->descriptor, .events = POLLIN};

    while (!strstr(terminal->text, wanted)) {
        require(poll(&waiting, 1, PATIENCE_MILLISECONDS) == 1);
        const ssize_t count = read(terminal->descriptor, terminal->text + terminal->length,
                                   sizeof terminal->text - terminal->length - 1);
        require(count > 0);
        terminal->length += (size_t)count;
    }
}

TEST(progress_comes_and_is_wiped_away)
{
    Terminal terminal = {.descriptor = posix_openpt(O_RDWR | O_NOCTTY)};
    char line[512];

    require(terminal.descriptor >= 0 && grantpt(terminal.descriptor) == 0 &&
            unlockpt(terminal.descriptor) == 0);
    snprintf(line, sizeof line,
             "PATH=\"$FLOODSTEP_FOLDER:$PATH\"; exec 2>%s; { " BATCH "; cat; } | "
             "TERM=xterm floodstep solve >answers; echo over >&2",
             ptsname(terminal.descriptor));
    FILE *feed = popen(line, "w");
    require(feed);
    read_until(&terminal, "\rcases solved: 1; read: 2 MiB");
    assert_int_equal(pclose(feed), 0);
    read_until(&terminal, "over");
    assert_contains(terminal.text, "\r\033[Kover");
    assert_int_equal(close(terminal.descriptor), 0);
    assert_int_equal(shell(BATCH " | floodstep solve | cmp - answers")->status, 0);
}

TEST(a_log_gets_none)
{
    const Result *result = shell("{ " BATCH "; sleep 1; } | TERM=xterm floodstep solve | wc -l");

    assert_contains(result->out, "2\n");
    assert_string_equal(result->err, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(progress_comes_and_is_wiped_away),
        scratch_test(a_log_gets_none),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

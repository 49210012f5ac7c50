#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "base/clock.h"
#include "cli/streams.h"

static const double QUIET_SECONDS = 0.4;
static const double REFRESH_SECONDS = 0.1;

ProgressLine progress_new(void)
{
    return (ProgressLine){
        .wanted = takes_escape_codes(STDERR_FILENO),
        .next_time = clock_seconds() + QUIET_SECONDS,
    };
}

bool progress_is_due(const ProgressLine *progress)
{
    return progress->wanted && clock_seconds() >= progress->next_time;
}

void progress_show(ProgressLine *progress, const Text *text)
{
    fprintf(stderr, "\r%s\033[K", text->bytes);
    progress->showing = true;
    progress->next_time = clock_seconds() + REFRESH_SECONDS;
}

void progress_clear(ProgressLine *progress)
{
    if (progress->showing)
        fputs("\r\033[K", stderr);
    progress->showing = false;
}

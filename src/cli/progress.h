/* One line on standard error that says how a long run is going. It shows only on a terminal, and
 * only once the run has turned out to be long. */
#pragma once

#include "base/text.h"

typedef struct {
    bool wanted, showing;
    double next_time;
} ProgressLine;

ProgressLine progress_new(void);

/* Whether it is time to show it again. */
bool progress_is_due(const ProgressLine *progress);
void progress_show(ProgressLine *progress, const Text *text);

/* Call before anything else is printed. */
void progress_clear(ProgressLine *progress);

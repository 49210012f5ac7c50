/* Runs the stepper on a pseudo-terminal of 200 x 50, and times what it writes there. */
#pragma once

#include "measure.h"

typedef struct {
    int master;
    pid_t child;
    double started;
} Stepper;

/* From the keys, or from the start, to the last byte before the output falls quiet. */
typedef struct {
    double first_frame_ms, last_frame_ms;
    size_t bytes;
    char text[1 << 16]; /* the last of the output */
} Reply;

Stepper stepper_start(const char *path);

/* With no keys, it only listens. The reply lasts until the next call. */
const Reply *stepper_send(Stepper *stepper, const char *keys, int quiet_ms);

/* Quits it, giving up any edits. */
Cost stepper_end(Stepper *stepper);

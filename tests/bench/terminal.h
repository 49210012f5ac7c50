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
    char text[1 << 20]; /* the last of the output */
} Reply;

Stepper stepper_start(Workload workload, int cases);

/* With no keys, it waits for the first screen. The reply lasts until the next call; its times are 0
 * if the screen did not change. */
Reply *stepper_send(Stepper *stepper, const char *keys, int quiet_ms);

/* Waits until it has nothing left to record. */
void stepper_settle(Stepper *stepper);

/* Quits it, giving up any edits. */
Cost stepper_end(Stepper *stepper);

/* Each measures and prints one or two tables. */
#pragma once

/* `floodstep solve`: solve.c. */
void measure_answers(void);
void measure_routes(void);
void measure_corners(void);
void measure_ideas(void);
void measure_growth(void);

/* The stepper: stepper.c. */
void measure_keys(void);
void measure_edits(void);
void measure_recording(void);

/* The stepper on judge-sized maps and larger, through a real pseudo-terminal. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "terminal.h"

#define MAP "stepper.in"
#define RIGHT "\033OC"
#define LEFT "\033OD"
#define HOME "\033OH"
#define END "\033OF"
#define REDRAW "\014"

enum { SIDE = 1000, LARGE_SIDE = 3163, REPEATS = 9, QUIET_MS = 25, RECORDING_MS = 400 };

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times)
{
    qsort(times, REPEATS, sizeof *times, ascending);
    return times[REPEATS / 2];
}

static double time_key(Stepper *stepper, const char *key)
{
    return stepper_send(stepper, key, QUIET_MS)->last_frame_ms;
}

/* The greater median of two keys, pressed in turn. */
static double time_pair(Stepper *stepper, const char *there, const char *back)
{
    double times[2][REPEATS];

    for (int i = 0; i < REPEATS; i++) {
        times[0][i] = time_key(stepper, there);
        times[1][i] = time_key(stepper, back);
    }
    return fmax(median(times[0]), median(times[1]));
}

static void go_to(Stepper *stepper, long minute)
{
    Text keys = text_new(LANGUAGE_ENGLISH);

    text_add(&keys, "g%ld\r" REDRAW, minute);
    time_key(stepper, keys.bytes);
}

static long baseline_answer(void)
{
    char line[32];

    run_shell("\"$BASELINE\" <" MAP " >stepper.out");
    FILE *in = fopen("stepper.out", "r");
    if (!in || !fgets(line, sizeof line, in) || fclose(in) != 0)
        give_up("no answer from the baseline");
    return strtol(line, NULL, 10);
}

static void check_answer(Stepper *stepper, long answer)
{
    Text sentence = text_new(LANGUAGE_ENGLISH);

    text_add(&sentence, "in minute %ld.", answer);
    time_key(stepper, END);
    if (!strstr(stepper_send(stepper, REDRAW, RECORDING_MS)->text, sentence.bytes))
        give_up("the screen does not say '%s'", sentence.bytes);
}

static Stepper start_and_settle(double *first_ms)
{
    Stepper stepper = stepper_start(MAP);

    *first_ms = stepper_send(&stepper, "", RECORDING_MS)->first_frame_ms;
    return stepper;
}

/* Each figure is the worst over every zoom, half-way through the run. */
static void time_keys(const char *name)
{
    enum { FIRST, STEP, OPERATION, JUMP, ZOOM, PAN, FIGURES, ZOOMS = 7 };
    double figures[FIGURES] = {0};

    write_workload(MAP, name, 1, SIDE);
    const long answer = baseline_answer();
    Stepper stepper = start_and_settle(&figures[FIRST]);
    check_answer(&stepper, answer);
    for (int zoom = 0; zoom < ZOOMS; zoom++) {
        go_to(&stepper, answer / 2);
        figures[STEP] = fmax(figures[STEP], time_pair(&stepper, RIGHT, LEFT));
        time_key(&stepper, "\t\t");
        figures[OPERATION] = fmax(figures[OPERATION], time_pair(&stepper, RIGHT, LEFT));
        time_key(&stepper, "\t");
        figures[ZOOM] = fmax(figures[ZOOM], time_pair(&stepper, "z", "Z"));
        /* Down once, so that there is somewhere to go up to. */
        time_key(&stepper, "j" REDRAW);
        if (zoom > 1)
            figures[PAN] = fmax(figures[PAN], time_pair(&stepper, "k", "j"));
        figures[JUMP] = fmax(figures[JUMP], time_pair(&stepper, END, HOME));
        go_to(&stepper, answer / 2);
        time_key(&stepper, "z");
    }
    stepper_end(&stepper);
    print_row(name, figures, FIGURES);
}

static void time_late_rewind(void)
{
    enum { LATE = 400000 };
    double times[2][REPEATS];
    double unused;
    size_t bytes = 0;

    write_workload(MAP, "snake", 1, SIDE);
    Stepper stepper = start_and_settle(&unused);
    for (int i = 0; i < REPEATS; i++) {
        times[0][i] = time_key(&stepper, RIGHT);
        go_to(&stepper, LATE);
        const Reply *reply = stepper_send(&stepper, LEFT, QUIET_MS);
        times[1][i] = reply->last_frame_ms;
        bytes = reply->bytes;
        time_key(&stepper, HOME);
    }
    stepper_end(&stepper);
    const double first = median(times[0]);
    const double late = median(times[1]);
    print_row("snake", (double[]){first, late, late / first, (double)bytes}, 4);
}

/* A wall is put beside the runner and taken away again; the slower of the two counts. */
static void time_edit(const char *name)
{
    double painted[2][REPEATS];
    double answered[2][REPEATS];
    double unused;

    write_workload(MAP, name, 1, SIDE);
    Stepper stepper = start_and_settle(&unused);
    go_to(&stepper, baseline_answer() / 2);
    stepper_send(&stepper, "e" LEFT "#.", RECORDING_MS);
    for (int i = 0; i < 2 * REPEATS; i++) {
        const Reply *reply = stepper_send(&stepper, i % 2 ? "." : "#", RECORDING_MS);
        painted[i % 2][i / 2] = reply->first_frame_ms;
        answered[i % 2][i / 2] = reply->last_frame_ms;
    }
    stepper_end(&stepper);
    print_row(name,
              (double[]){fmax(median(painted[0]), median(painted[1])),
                         fmax(median(answered[0]), median(answered[1]))},
              2);
}

/* Of opening the map and recording all of it. */
static Cost cost_of_opening(const char *name, int cases, int side)
{
    write_workload(MAP, name, cases, side);
    Stepper stepper = stepper_start(MAP);
    stepper_send(&stepper, "", RECORDING_MS);
    stepper_send(&stepper, "g99999999\r", 4 * RECORDING_MS);
    return stepper_end(&stepper);
}

static void measure_growth(const char *name, Cost tiny)
{
    const Cost usual = cost_of_opening(name, 1, SIDE);
    const Cost large = cost_of_opening(name, 1, LARGE_SIDE);
    const double bytes_a_cell =
        (large.peak_mib - tiny.peak_mib) * (1 << 20) / LARGE_SIDE / LARGE_SIDE;

    print_row(name,
              (double[]){usual.cpu_ms, usual.peak_mib, large.cpu_ms / usual.cpu_ms,
                         large.peak_mib / usual.peak_mib, bytes_a_cell},
              5);
}

int main(void)
{
    print_heading(
        "1000 x 1000 at 200 x 50: ms from the start, or a key, to the finished screen",
        (const char *[]){"first screen", "step", "operation", "jump", "zoom", "pan", NULL});
    for (int i = 0; i < WORKLOAD_COUNT; i++)
        time_keys(workload_names[i]);
    print_heading("Rewinding at minute 400,000",
                  (const char *[]){"first step ms", "rewind ms", "ratio", "bytes sent", NULL});
    time_late_rewind();
    print_heading("An edit half-way through the run",
                  (const char *[]){"painted ms", "answered ms", NULL});
    for (int i = 0; i < WORKLOAD_COUNT; i++)
        time_edit(workload_names[i]);
    print_heading(
        "Opening and recording 1000 x 1000, and ten times the cells",
        (const char *[]){"CPU ms", "peak MiB", "time ratio", "memory ratio", "bytes a cell", NULL});
    const Cost tiny = cost_of_opening("open", 1, 40);
    for (int i = 0; i < WORKLOAD_COUNT; i++)
        measure_growth(workload_names[i], tiny);
    const Cost hundred = cost_of_opening("open", 100, SIDE);
    print_row("open, 100 cases", (double[]){hundred.cpu_ms, hundred.peak_mib}, 2);
    run_shell("rm " MAP " stepper.out");
    return 0;
}

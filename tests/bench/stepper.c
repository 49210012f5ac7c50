/* The stepper on judge-sized maps and larger, through a real pseudo-terminal. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "tables.h"
#include "terminal.h"

#define RIGHT "\033OC"
#define LEFT "\033OD"
#define HOME "\033OH"
#define END "\033OF"
#define ESC "\033"
#define REDRAW "\014"

enum { REPEATS = 3 };

static int ascending(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times)
{
    qsort(times, REPEATS, sizeof *times, ascending);
    return times[REPEATS / 2];
}

static double time_key(const Stepper *stepper, const char *key)
{
    return stepper_send(stepper, key, NULL)->total_ms;
}

/* The greater median of two keys, pressed in turn. */
static double time_pair(const Stepper *stepper, const char *there, const char *back)
{
    double times[2][REPEATS];

    for (int i = 0; i < REPEATS; i++) {
        times[0][i] = time_key(stepper, there);
        times[1][i] = time_key(stepper, back);
    }
    return fmax(median(times[0]), median(times[1]));
}

static void go_to(const Stepper *stepper, long minute)
{
    time_key(stepper, name_of("g%ld\r", minute).text);
}

static long answer_of(Workload workload)
{
    char line[32];

    run_shell(FLOODSTEP " solve --format %s %s | grep -x '[0-9]*' >solve.out", workload.format,
              input_of(workload, 1).text);
    FILE *in = fopen("solve.out", "r");
    if (!in || !fgets(line, sizeof line, in) || fclose(in) != 0)
        give_up("no answer from solve");
    return strtol(line, NULL, 10);
}

/* The stepper's search has nothing in common with solve's. */
static void check_answer(const Stepper *stepper, long answer)
{
    const Name plain = name_of("%ld", answer);
    char *screen = stepper_send(stepper, END REDRAW, NULL)->text;
    char *kept = screen;

    for (const char *at = screen; (*kept = *at); at++)
        kept += *at != ',';
    if (!strstr(screen, plain.text))
        give_up("the screen does not say %s", plain.text);
}

static void note_worst(double *worst, double time)
{
    *worst = fmax(*worst, time);
}

/* The slowest of the keys that show or hide something, or that enter a mode, and back. */
static double time_other_keys(const Stepper *stepper)
{
    static const char *const pairs[][2] = {
        {"n", "n"}, {"a", "a"}, {"u", "u"}, {"c", "c"}, {"L", "L"},
        {"i", "i"}, {"?", "?"}, {"e", ESC}, {"p", ESC},
    };
    double worst = 0;

    for (int i = 0; i < COUNT(pairs); i++)
        note_worst(&worst, time_pair(stepper, pairs[i][0], pairs[i][1]));
    return worst;
}

/* Each figure is the worst over the zooms. */
static void time_keys(const char *label, Workload workload, int zooms)
{
    enum { FIRST, STEP, OPERATION, JUMP, ZOOM, PAN, OTHER, FIGURES };
    const long answer = answer_of(workload);
    const bool has_phases = strstr("boj5427 lc2258", workload.format);
    double figures[FIGURES] = {0};
    const Stepper stepper = stepper_start(workload, &figures[FIRST]);

    check_answer(&stepper, answer);
    for (int zoom = 0; zoom < zooms; zoom++) {
        go_to(&stepper, answer / 2);
        note_worst(&figures[STEP], time_pair(&stepper, RIGHT, LEFT));
        if (zoom % (zooms - 1) == 0)
            note_worst(&figures[OTHER], time_other_keys(&stepper));
        time_key(&stepper, has_phases ? "\t\t" : "\t");
        note_worst(&figures[OPERATION], time_pair(&stepper, RIGHT, LEFT));
        time_key(&stepper, "\t");
        note_worst(&figures[ZOOM], time_pair(&stepper, "z", "Z"));
        note_worst(&figures[PAN], time_pair(&stepper, "j", "k"));
        note_worst(&figures[JUMP], time_pair(&stepper, END, HOME));
        go_to(&stepper, answer / 2);
        time_key(&stepper, "z");
    }
    stepper_end(&stepper);
    print_row(label, figures, FIGURES);
}

void measure_keys(void)
{
    enum { ZOOMS = 8 };

    print_heading("Keys, in ms", "first screen | step or rewind | queue operation | Home or End | "
                                 "zoom | pan | panels and modes");
    for (int i = 0; i < SAMPLE_COUNT; i++)
        time_keys(workload_label(samples[i]).text, samples[i], ZOOMS);
    time_keys("4 x 5, with sprites", (Workload){"boj5427", "tiny", 0}, 2);
}

/* What is typed for a wall, and for an open cell. */
static const char *symbols_of(const char *format)
{
    static const char *const digits[][2] = {
        {"boj7576", "-0"}, {"boj7569", "-0"}, {"boj2206", "10"}, {"lc2258", "20"}};

    for (int i = 0; i < COUNT(digits); i++)
        if (strcmp(digits[i][0], format) == 0)
            return digits[i][1];
    return "#.";
}

/* The cell beside the cursor's first place is made a wall, and open again; the slower counts. */
static void time_edit(Workload workload)
{
    double answered[2][REPEATS];
    double caught_up[2][REPEATS];
    const char *symbols = symbols_of(workload.format);
    const long answer = answer_of(workload);
    const Stepper stepper = stepper_start(workload, NULL);

    go_to(&stepper, answer / 2);
    stepper_send(&stepper, name_of("e" RIGHT "%s" REDRAW, symbols).text, "unsaved");
    for (int i = 0; i < 2 * REPEATS; i++) {
        const Name keys = name_of("%c" REDRAW, symbols[i % 2]);
        const Reply *reply = stepper_send(&stepper, keys.text, "Answer:");
        const bool had_to_wait = strstr(reply->text, "working on it");
        answered[i % 2][i / 2] = had_to_wait ? reply->last_output_ms : reply->awaited_ms;
        caught_up[i % 2][i / 2] = reply->last_output_ms;
    }
    stepper_end(&stepper);
    print_row(workload_label(workload).text,
              (double[]){fmax(median(answered[0]), median(answered[1])),
                         fmax(median(caught_up[0]), median(caught_up[1]))},
              2);
}

void measure_edits(void)
{
    print_heading("An edit, in ms", "painted, with its new answer | last change of the screen");
    for (int i = 0; i < SAMPLE_COUNT; i++)
        time_edit(samples[i]);
}

static Cost cost_of_recording(Workload workload)
{
    const long answer = answer_of(workload);
    const Stepper stepper = stepper_start(workload, NULL);

    check_answer(&stepper, answer);
    return stepper_end(&stepper);
}

static double cells_in_all_layers(Workload workload)
{
    const int layers = strcmp(workload.format, "boj7569") == 0   ? workload.side
                       : strcmp(workload.format, "boj2206") == 0 ? 2
                                                                 : 1;

    return (double)workload.side * workload.side * layers;
}

void measure_recording(void)
{
    const Cost tiny = cost_of_recording((Workload){"boj5427", "tiny", 0});

    print_heading("Opening a map and recording all of it, and the same with ten times the cells",
                  "CPU ms | peak MiB | time ratio | memory ratio | bytes a cell of each layer");
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        const Cost usual = cost_of_recording(samples[i]);
        const Cost large = cost_of_recording(tenfold(samples[i]));
        const double bytes = (large.peak_mib - tiny.peak_mib) * (1 << 20);
        print_row(workload_label(samples[i]).text,
                  (double[]){usual.cpu_ms, usual.peak_mib, large.cpu_ms / usual.cpu_ms,
                             large.peak_mib / usual.peak_mib,
                             bytes / cells_in_all_layers(tenfold(samples[i]))},
                  5);
    }
}

/* `floodstep solve` against the baselines, and against itself on ten times the cells. */
#include <math.h>

#include "measure.h"
#include "tables.h"

enum { SIDE = 1000, CASES = 20, ROUNDS = 5, SINGLE_CASE_ROUNDS = 15 };

#define RACE_COLUMNS "baseline ms | solve ms | speed-up"

static const char *const terrains[] = {"open", "rubble", "maze", "bushy", "snake", "fires"};

/* Filters that leave what two right programs must agree on. Any shortest route is right, so of a
 * route that is its length. */
#define WITHOUT_LETTERS "tr UDLR '[?*]'"
#define ROUTE_AS_ANSWER "awk '/^[UDLR]+$/ { print length + 1 }'"
#define JSON_AS_ANSWER "awk -F'\"' '{ print length($(NF - 1)) }'"

/* Gives the baseline's time, floodstep's, and their ratio. `filter` is for floodstep's output. */
static void race(const Job *baseline, const Job *solve, const char *filter, int rounds,
                 double figures[3])
{
    Cost costs[2];

    run_in_turn((Job[]){*baseline, *solve}, costs, rounds);
    run_shell("test -s %s && " WITHOUT_LETTERS " <%s >expected.out && %s <%s | cmp - expected.out",
              baseline->output, baseline->output, filter, solve->output);
    figures[0] = costs[0].cpu_ms;
    figures[1] = costs[1].cpu_ms;
    figures[2] = costs[0].cpu_ms / costs[1].cpu_ms;
}

static Job solve_job(const char *format, const char *input)
{
    return (Job){{FLOODSTEP, "solve", "--format", format}, input, "solve.out", false};
}

static Job baseline_job(const char *program, const char *input)
{
    return (Job){{program}, input, "baseline.out", false};
}

static void race_on(Workload workload, int cases, double figures[3])
{
    const Name input = input_of(workload, cases);
    const Name program = name_of("./baseline_%s", workload.format);
    const Job baseline = baseline_job(program.text, input.text);
    const Job solve = solve_job(workload.format, input.text);

    race(&baseline, &solve, WITHOUT_LETTERS, cases > 1 ? ROUNDS : SINGLE_CASE_ROUNDS, figures);
}

static double peak_on_100_piped_cases(Workload workload)
{
    char feed[128] = "echo 100; for i in 1 2 3 4 5; do tail -n +2 $(cat piped.in); done";
    Job jobs[] = {baseline_job("./baseline_boj5427", feed), solve_job("boj5427", feed)};
    Cost costs[2];

    run_shell("echo %s >piped.in", input_of(workload, CASES).text);
    jobs[0].piped = jobs[1].piped = true;
    run_in_turn(jobs, costs, 1);
    run_shell("cmp baseline.out solve.out");
    return costs[1].peak_mib;
}

static double mean_of(double product)
{
    return pow(product, 1.0 / COUNT(terrains));
}

void measure_answers(void)
{
    double product = 1;

    print_heading("Races, answers only", RACE_COLUMNS " | peak MiB, 100 cases from a pipe");
    for (int i = 0; i < COUNT(terrains); i++) {
        const Workload workload = {"boj5427", terrains[i], SIDE};
        double figures[4];
        race_on(workload, CASES, figures);
        figures[3] = peak_on_100_piped_cases(workload);
        print_row(workload_label(workload).text, figures, COUNT(figures));
        product *= figures[2];
    }
    print_row("**geometric mean**", (double[]){NAN, NAN, mean_of(product), NAN}, 4);
}

void measure_routes(void)
{
    double products[2] = {1, 1};

    print_heading("Races, with routes", "baseline ms, no route | `--json` ms | speed-up | "
                                        "`cses1194` ms | speed-up");
    for (int i = 0; i < COUNT(terrains); i++) {
        const Name input = input_of((Workload){"boj5427", terrains[i], SIDE}, CASES);
        const Job baseline = baseline_job("./baseline_boj5427", input.text);
        const Job as_json = {{FLOODSTEP, "solve", "--json"}, input.text, "solve.out", false};
        const Job as_monsters = solve_job("cses1194", "monsters.in");
        double json[3];
        double monsters[3];
        run_shell("tr '@*' AM <%s >monsters.in", input.text);
        race(&baseline, &as_json, JSON_AS_ANSWER, ROUNDS, json);
        race(&baseline, &as_monsters, ROUTE_AS_ANSWER, ROUNDS, monsters);
        const double fastest = fmin(json[0], monsters[0]);
        const double row[] = {fastest, json[1], fastest / json[1], monsters[1],
                              fastest / monsters[1]};
        print_row(terrains[i], row, COUNT(row));
        products[0] *= row[2];
        products[1] *= row[4];
    }
    print_row("**geometric mean**",
              (double[]){NAN, NAN, mean_of(products[0]), NAN, mean_of(products[1])}, 5);
}

void measure_corners(void)
{
    static const struct {
        const char *label;
        Workload workload;
        int cases;
    } rows[] = {
        {"one winding lane, two cells wide", {"boj5427", "lanes", SIDE}, CASES},
        {"100,000 maps of 4 x 5", {"boj5427", "tiny", 0}, 100000},
        {"one map of 4 x 5", {"boj5427", "tiny", 0}, 1},
    };

    print_heading("Races that suit the baseline", RACE_COLUMNS);
    for (int i = 0; i < COUNT(rows); i++) {
        double figures[3];
        race_on(rows[i].workload, rows[i].cases, figures);
        print_row(rows[i].label, figures, COUNT(figures));
    }
}

void measure_ideas(void)
{
    enum { OPEN_TO_MAZY = 3 };
    static const Workload judges[] = {
        {"cses1193", NULL, SIDE}, {"boj7576", NULL, SIDE},  {"boj7569", NULL, 100},
        {"boj2206", NULL, SIDE},  {"cses1192", NULL, SIDE}, {"boj1926", NULL, 500},
    };

    print_heading("The other problems, at the judge's size",
                  RACE_COLUMNS " | speed-up on one case");
    for (int i = 0; i < COUNT(judges) * OPEN_TO_MAZY; i++) {
        Workload workload = judges[i / OPEN_TO_MAZY];
        double many[3];
        double one[3];
        workload.terrain = terrains[i % OPEN_TO_MAZY];
        race_on(workload, CASES, many);
        race_on(workload, 1, one);
        print_row(workload_label(workload).text, (double[]){many[0], many[1], many[2], one[2]}, 4);
    }
}

/* No baseline holds these maps. The stepper's table checks their answers against its own. */
static void compare_sizes(const char *label, const char *format, Name usual, Name large)
{
    const Job jobs[] = {solve_job(format, usual.text), solve_job(format, large.text)};
    Cost costs[2];

    run_in_turn(jobs, costs, 3);
    const double row[] = {costs[1].cpu_ms, costs[1].cpu_ms / costs[0].cpu_ms, costs[1].peak_mib,
                          costs[1].peak_mib / costs[0].peak_mib};
    print_row(label, row, COUNT(row));
}

/* One boj3055 row or column, with the den at the far end. */
static Name thin_map(int cells, bool upright)
{
    const Name path = name_of("thin-%d.in", cells);

    run_shell("{ echo %d %d; { echo S; yes . | head -n %d; echo D; } %s; } >%s",
              upright ? cells : 1, upright ? 1 : cells, cells - 2, upright ? "" : "| tr -d '\\n'",
              path.text);
    return path;
}

void measure_growth(void)
{
    enum { THIN_CELLS = 2500000 };

    print_heading("Solving ten times the cells", "CPU ms | time ratio | peak MiB | memory ratio");
    for (int i = 0; i < SAMPLE_COUNT; i++)
        compare_sizes(workload_label(samples[i]).text, samples[i].format, input_of(samples[i], 1),
                      input_of(tenfold(samples[i]), 1));
    for (int upright = 0; upright <= 1; upright++)
        compare_sizes(upright ? "`boj3055` N x 1" : "`boj3055` 1 x N", "boj3055",
                      thin_map(THIN_CELLS, upright), thin_map(10 * THIN_CELLS, upright));
}

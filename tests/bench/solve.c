/* `floodstep solve` against the baseline, and against itself on ten times the cells. */
#include <math.h>
#include <stdio.h>

#include "measure.h"

enum { SIDE = 1000, TENFOLD_SIDE = 3163, CASES = 20, SCALING_CASES = 4, THIN_CELLS = 2500000 };
enum { ROUNDS = 7, TINY_ROUNDS = 50 };

/* Costs are floodstep's, then the baseline's. Their answers must agree. */
static void race(const char *input, bool piped, int rounds, Cost costs[2])
{
    const Job jobs[] = {
        {"FLOODSTEP", "solve", input, "solve.out", piped},
        {"BASELINE", NULL, input, "baseline.out", piped},
    };

    run_in_turn(jobs, costs, COUNT(jobs), rounds);
    run_shell("test -s solve.out && cmp solve.out baseline.out");
}

static double peak_on_100_piped_cases(void)
{
    Cost costs[2];

    race("echo 100; for i in 1 2 3 4 5; do tail -n +2 solve.in; done", true, 1, costs);
    return costs[0].peak_mib;
}

static void compare_on_workloads(void)
{
    double product = 1;

    print_heading("20 cases of 1000 x 1000, CPU time; peak memory on 100 from a pipe",
                  (const char *[]){"baseline ms", "solve ms", "speed-up", "peak MiB", NULL});
    for (int i = 0; i < WORKLOAD_COUNT; i++) {
        Cost costs[2];
        write_workload("solve.in", workload_names[i], CASES, SIDE);
        race("solve.in", false, ROUNDS, costs);
        const double speed_up = costs[1].cpu_ms / costs[0].cpu_ms;
        const double row[] = {costs[1].cpu_ms, costs[0].cpu_ms, speed_up,
                              peak_on_100_piped_cases()};
        print_row(workload_names[i], row, COUNT(row));
        product *= speed_up;
    }
    print_row("geometric mean", (double[]){NAN, NAN, pow(product, 1.0 / WORKLOAD_COUNT)}, 3);
}

static void print_race(const char *label, const Cost costs[2])
{
    const double row[] = {costs[1].cpu_ms, costs[0].cpu_ms, costs[1].cpu_ms / costs[0].cpu_ms,
                          costs[0].peak_mib};

    print_row(label, row, COUNT(row));
}

/* One corridor, two cells wide: too narrow for blocks, and too wide for sprints. */
static void compare_on_lanes(void)
{
    Cost costs[2];

    run_shell("awk -v cases=%d -v n=%d 'BEGIN { print cases; "
              "for (i = 3; i < n; i++) { wall = wall \"#\"; floor = floor \".\" } "
              "while (cases--) { print n, n; print \"###\" wall; print \"#@\" floor \"#\"; "
              "for (r = 2; r < n - 1; r++) print (r %% 3 ? \"#.\" floor \"#\" : "
              "r %% 2 ? \"#\" wall \".#\" : \"#.\" wall \"#\"); print \"#.#\" wall } }' >solve.in",
              CASES, SIDE);
    race("solve.in", false, ROUNDS, costs);
    print_race("two-cell lanes", costs);
}

/* cses1194 asks for a route, which takes the full simulation. The baseline finds none. */
static void compare_with_routes(void)
{
    const Job jobs[] = {
        {"FLOODSTEP", "solve", "routes.in", "solve.out", false},
        {"BASELINE", NULL, "solve.in", "baseline.out", false},
    };
    Cost costs[COUNT(jobs)];

    write_workload("solve.in", "rubble", CASES, SIDE);
    run_shell("tr '@*' AM <solve.in >routes.in");
    run_in_turn(jobs, costs, COUNT(jobs), ROUNDS);
    run_shell("awk '/^NO/ { print \"IMPOSSIBLE\" } /^[0-9]/ { print $1 + 1 }' solve.out | "
              "cmp - baseline.out && rm routes.in");
    print_race("rubble, with routes", costs);
}

static void compare_on_tiny_cases(const char *label, int cases, int rounds)
{
    Cost costs[2];

    run_shell("awk 'BEGIN { print %d; for (i = 0; i < %d; i++) "
              "print \"5 4\\n#####\\n#*.@#\\n#...#\\n###.#\" }' >solve.in",
              cases, cases);
    race("solve.in", false, rounds, costs);
    print_row(label, (double[]){costs[1].wall_ms, costs[0].wall_ms}, 2);
}

/* The baseline cannot hold these maps, so the full simulation behind --json checks the answers. */
static void compare_sizes(const char *label)
{
    const Job jobs[] = {
        {"FLOODSTEP", "solve", "solve.in", "solve.out", false},
        {"FLOODSTEP", "solve", "tenfold.in", "tenfold.out", false},
    };
    Cost costs[COUNT(jobs)];

    run_in_turn(jobs, costs, COUNT(jobs), ROUNDS);
    for (int i = 0; i < COUNT(jobs); i++)
        run_shell("\"$FLOODSTEP\" solve --json %s | cut -d, -f5 | tr -dc '0-9\\n' | cmp - %s",
                  jobs[i].input, jobs[i].output);
    const double row[] = {costs[1].cpu_ms, costs[1].cpu_ms / costs[0].cpu_ms, costs[1].peak_mib,
                          costs[1].peak_mib / costs[0].peak_mib};
    print_row(label, row, COUNT(row));
}

/* One boj3055 row or column, with the den at the far end. */
static void write_thin_map(const char *path, int cells, bool upright)
{
    run_shell("{ echo %d %d; { echo S; yes . | head -n %d; echo D; } %s; } >%s",
              upright ? cells : 1, upright ? 1 : cells, cells - 2, upright ? "" : "| tr -d '\\n'",
              path);
}

static void compare_at_ten_times_the_cells(void)
{
    print_heading("Ten times the cells: 4 cases of 3163 x 3163, or a line of 25 million",
                  (const char *[]){"CPU ms", "time ratio", "peak MiB", "memory ratio", NULL});
    for (int i = 0; i < WORKLOAD_COUNT; i++) {
        write_workload("solve.in", workload_names[i], SCALING_CASES, SIDE);
        write_workload("tenfold.in", workload_names[i], SCALING_CASES, TENFOLD_SIDE);
        compare_sizes(workload_names[i]);
    }
    for (int upright = 0; upright <= 1; upright++) {
        write_thin_map("solve.in", THIN_CELLS, upright);
        write_thin_map("tenfold.in", 10 * THIN_CELLS, upright);
        compare_sizes(upright ? "N x 1" : "1 x N");
    }
}

int main(void)
{
    compare_on_workloads();
    print_heading("Where solve is no faster: 20 cases of 1000 x 1000",
                  (const char *[]){"baseline ms", "solve ms", "speed-up", "peak MiB", NULL});
    compare_on_lanes();
    compare_with_routes();
    print_heading("Maps of 4 x 5, from start to exit",
                  (const char *[]){"baseline ms", "solve ms", NULL});
    compare_on_tiny_cases("one", 1, TINY_ROUNDS);
    compare_on_tiny_cases("100,000", 100000, ROUNDS);
    compare_at_ten_times_the_cells();
    run_shell("rm solve.in solve.out baseline.out tenfold.in tenfold.out");
    return 0;
}

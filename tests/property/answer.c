/* The answer-only searches against the simulation, for every goal. */
#include "solve/answer.h"
#include "generate/generate.h"
#include "solve/solvers.h"
#include "support/maps.h"
#include "support/test.h"

/* Around the edges of a half block, a block, the narrowest map for blocks, and a word. */
static const int sides[] = {1, 2, 3, 7, 8, 9, 15, 16, 17, 31, 32, 33, 48, 63, 64, 65, 129};

typedef enum { BY_CELLS, BY_BLOCKS, BY_BLOCKS_THEN_CELLS, PATH_COUNT } SearchPath;

/* How many maps took each of find_answer's paths, by goal and by whether the runner escaped. */
typedef struct {
    int maps[RACE_COUNT][PATH_COUNT][2];
} Tally;

static int simulated_answer(const Map *map)
{
    Trace *trace = trace_new(map, algorithm_of(METHOD_LOCKSTEP));

    require(trace);
    trace_to_outcome(trace);
    const int answer = trace_outcome(trace)->answer;
    trace_free(trace);
    return answer;
}

static SearchPath path_taken(const Map *map)
{
    if (block_budget(map).moves == 0)
        return BY_CELLS;
    const int result = solve_by_blocks(map, block_budget(map), INSTRUCTIONS_BEST);
    return result == SOLVE_OVER_BUDGET ? BY_BLOCKS_THEN_CELLS : BY_BLOCKS;
}

/* Every search must be right on every map, whichever find_answer would pick. Frees the map. */
static void check(Map *map, Tally *tally)
{
    const int expected = simulated_answer(map);
    const int at_exit =
        expected == NO_ESCAPE || map->problem->exit == EXIT_BORDER ? expected : expected - 1;
    int answer;

    require(find_answer(map, &answer));
    assert_int_equal(answer, expected);
    assert_int_equal(solve_by_cells(map), at_exit);
    for (Instructions instructions = 0; instructions < INSTRUCTIONS_COUNT; instructions++)
        assert_int_equal(solve_by_blocks(map, (Budget){INT_MAX, INT_MAX}, instructions), at_exit);
    tally->maps[map->problem - problems][path_taken(map)][expected != NO_ESCAPE]++;
    map_free(map);
}

static void assert_path_was_taken(const Tally *tally, SearchPath path, int least)
{
    for (int problem = 0; problem < RACE_COUNT; problem++)
        for (int escaped = 0; escaped <= 1; escaped++)
            assert_in_range(tally->maps[problem][path][escaped], least, INT_MAX);
}

static void scatter(Map *map, Random *random, Tile tile, int count)
{
    while (count-- > 0)
        map_put(map, random_below(random, map_cells(map)), tile);
}

/* Most have a wall all round with a few gaps, so that the race is a long one. */
static Map scattered_map(Random *random, int rows, int columns, const Problem *problem)
{
    const bool framed = min_int(rows, columns) > 2 && random_chance(random, 75);
    const int walls = random_chance(random, 25) ? 0 : random_below(random, 60);
    const int cells = rows * columns;
    Map map;

    require(map_init(&map, rows, columns, problem));
    scatter(&map, random, TILE_WALL, cells * walls / 100);
    for (Cell cell = 0; framed && cell < cells; cell++)
        if (map_on_border(&map, cell) && random_below(random, rows + columns) > 0)
            map_put(&map, cell, TILE_WALL);
    scatter(&map, random, TILE_SOURCE, random_below(random, random_chance(random, 80) ? 4 : 40));
    scatter(&map, random, TILE_RUNNER, 1);
    while (problem_has_goal(problem) && map.goal == NO_CELL) {
        scatter(&map, random, TILE_GOAL, 1);
        scatter(&map, random, TILE_RUNNER, 1);
    }
    return map;
}

TEST(agrees_on_sizes_around_every_edge)
{
    Random random = {5427};
    Tally tally = {0};

    for (int round = 0; round < 8 * RACE_COUNT; round++)
        for (int i = 0; i < COUNT(sides) * COUNT(sides); i++) {
            const Problem *problem = &problems[round % RACE_COUNT];
            if (i == 0 && problem_has_goal(problem))
                continue;
            Map map =
                scattered_map(&random, sides[i / COUNT(sides)], sides[i % COUNT(sides)], problem);
            check(&map, &tally);
        }
    assert_path_was_taken(&tally, BY_CELLS, 100);
    assert_path_was_taken(&tally, BY_BLOCKS, 100);
}

TEST(agrees_on_small_crowded_maps)
{
    Random random = {3055};
    Tally tally = {0};

    for (int round = 0; round < 20000; round++) {
        Map map = random_map(&random, &problems[round % RACE_COUNT], 7, 7);
        check(&map, &tally);
    }
    assert_path_was_taken(&tally, BY_CELLS, 100);
}

TEST(agrees_on_long_thin_maps)
{
    Random random = {4179};
    Tally tally = {0};

    for (int round = 0; round < 600; round++) {
        const int width = 1 + random_below(&random, 4);
        const int length = 2 + random_below(&random, 3000);
        const Problem *problem = &problems[round % RACE_COUNT];
        Map map = round % 2 ? scattered_map(&random, width, length, problem)
                            : scattered_map(&random, length, width, problem);
        check(&map, &tally);
    }
    assert_path_was_taken(&tally, BY_CELLS, 10);
}

/* Narrow escapes among them, which a mistake of one minute would lose. */
TEST(agrees_on_staged_races_over_every_terrain)
{
    Random random = {1194};
    Tally tally = {0};

    for (int round = 0; round < 900; round++) {
        const Terrain *terrain = &terrains[round % TERRAIN_COUNT];
        const int rows = 32 + random_below(&random, 50);
        const int columns = 32 + random_below(&random, 50);
        Recipe recipe = recipe_for(terrain, rows, columns, &problems[round % RACE_COUNT]);
        Text error = text_new(LANGUAGE_ENGLISH);
        Map map;
        recipe.ending = (Ending)random_below(&random, ENDING_ANY);
        require(generate_map(&recipe, &random, &map, &error));
        check(&map, &tally);
    }
    assert_path_was_taken(&tally, BY_CELLS, 10);
    assert_path_was_taken(&tally, BY_BLOCKS, 10);
}

/* Lanes of that width wind from the runner in one corner to a door in the far side. */
static Map winding_map(int side, int lane, bool upright, const Problem *problem)
{
    const int along_step = upright ? side : 1;
    const int across_step = upright ? 1 : side;
    Map map;

    require(map_init(&map, side, side, problem));
    for (Cell cell = 0; cell < map_cells(&map); cell++) {
        const int along = cell / along_step % side;
        const int across = cell / across_step % side;
        const int gap = across / (lane + 1) % 2 ? side - 2 : 1;
        const bool divides = across % (lane + 1) == 0 && along != gap && across < side - 2;
        if (divides || map_on_border(&map, cell))
            map_put(&map, cell, TILE_WALL);
    }
    map_put(&map, across_step + 3 * along_step, TILE_RUNNER);
    map_put(&map, (side - 1) * across_step + side / 2 * along_step,
            problem_has_goal(problem) ? TILE_GOAL : TILE_OPEN);
    return map;
}

/* Lanes one cell wide are for sprints. Wider ones pass for open ground, and overrun the budget. */
TEST(agrees_in_winding_corridors)
{
    Random random = {11624};
    Tally tally = {0};

    for (int round = 0; round < 360; round++) {
        Map map = winding_map(40 + random_below(&random, 40), 1 + random_below(&random, 2),
                              round % 2, &problems[round % RACE_COUNT]);
        const Cell cell = random_below(&random, map_cells(&map));
        if (map_tile(&map, cell) == TILE_OPEN)
            map_put(&map, cell, random_chance(&random, 75) ? TILE_SOURCE : TILE_WALL);
        check(&map, &tally);
    }
    assert_path_was_taken(&tally, BY_CELLS, 10);
    assert_path_was_taken(&tally, BY_BLOCKS_THEN_CELLS, 10);
}

TEST(blocks_stop_at_either_limit_of_their_budget)
{
    Map map = winding_map(64, 2, false, &problems[RACE_TO_BORDER]);
    const int answer = simulated_answer(&map);

    for (Instructions each = 0; each < INSTRUCTIONS_COUNT; each++) {
        assert_int_equal(solve_by_blocks(&map, (Budget){INT_MAX, answer}, each), answer);
        assert_int_equal(solve_by_blocks(&map, (Budget){INT_MAX, answer / 2}, each),
                         SOLVE_OVER_BUDGET);
        assert_int_equal(solve_by_blocks(&map, (Budget){answer / 2, INT_MAX}, each),
                         SOLVE_OVER_BUDGET);
    }
    map_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_on_sizes_around_every_edge),
        cmocka_unit_test(agrees_on_small_crowded_maps),
        cmocka_unit_test(agrees_on_long_thin_maps),
        cmocka_unit_test(agrees_on_staged_races_over_every_terrain),
        cmocka_unit_test(agrees_in_winding_corridors),
        cmocka_unit_test(blocks_stop_at_either_limit_of_their_budget),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

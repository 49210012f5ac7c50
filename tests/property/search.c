/* The core against the naive simulation, on seeded random maps of every goal. */
#include "search/backtrack.h"
#include "search/mistake.h"
#include "search/moment.h"
#include "search/reverse_sweep.h"
#include "support/maps.h"
#include "support/naive.h"
#include "support/test.h"

enum { ROUNDS = 3000 };

static void for_random_maps(int rounds, int side, void (*check)(const Map *))
{
    Random random = {3055};

    for (int round = 0; round < rounds; round++) {
        Map map = random_map(&random, (Goal)(round % GOAL_COUNT), side, side);
        check(&map);
        map_free(&map);
    }
}

static void check_answers_and_routes(const Map *map)
{
    const int answer = naive_answer(map);

    for (MethodId method = 0; method < METHOD_COUNT; method++) {
        Record *record = complete_record(map, algorithm_of(method));
        const int found = record->outcome.answer;
        Route route;
        if (method != METHOD_DEPTH_FIRST)
            assert_int_equal(found, answer);
        if (found != NO_ESCAPE) {
            require(route_of_escape(&route, record));
            assert_int_equal(strlen(route.letters), found);
            assert_true(found >= answer && naive_route_escapes(map, route.letters));
            route_free(&route);
        }
        record_free(record);
    }
}

TEST(methods_agree_and_their_routes_replay)
{
    for_random_maps(ROUNDS, 12, check_answers_and_routes);
}

static void check_picture(const Record *record, const Picture *picture)
{
    const Map *map = record->map;
    const Moment moment =
        moment_at(record, (Position){record_phase_of(record, picture->minute), WHOLE_PHASE});

    assert_int_equal(moment.has_outcome, picture->over);
    for (Cell cell = 0; cell < map_cells(map); cell++) {
        const int row = map_row(map, cell);
        const int column = map_column(map, cell);
        const int hazard = worklist_entry_of(&record->lists[HAZARD], cell);
        const int runner = worklist_entry_of(&record->lists[RUNNER], cell);
        assert_int_equal(hazard < moment.progress[HAZARD].pushes, picture->hazard[row][column]);
        assert_int_equal(runner < moment.progress[RUNNER].pushes, picture->visited[row][column]);
        assert_int_equal(worklist_arrival(&record->lists[RUNNER], cell) == picture->minute,
                         picture->frontier[row][column]);
    }
}

static void check_every_minute(const Map *map)
{
    Record *record = record_new(map, algorithm_of(METHOD_LOCKSTEP));
    Picture picture = naive_start(map);

    require(record);
    for (check_picture(record, &picture); !record->complete; check_picture(record, &picture)) {
        record_advance(record, INT_MAX);
        picture = naive_next(map, &picture, true);
    }
    /* And again with hindsight, which must change nothing. */
    const int last_minute = picture.minute + 1;
    for (picture = naive_start(map); picture.minute <= last_minute;
         picture = naive_next(map, &picture, true))
        check_picture(record, &picture);
    record_free(record);
}

TEST(each_call_is_one_minute_and_every_frame_matches)
{
    for_random_maps(ROUNDS / 3, 14, check_every_minute);
}

/* Plays the operations on a queue or stack of its own, which must match the record throughout. */
static void check_operations(const Record *record)
{
    Progress counted[SIDE_COUNT];

    memcpy(counted, moment_at(record, (Position){0, 0}).progress, sizeof counted);
    for (int phase = 1; phase <= record->phases; phase++)
        for (int done = 1; done <= phase_operations(record, phase); done++) {
            const Moment moment = moment_at(record, (Position){phase, done});
            const Operation *operation = &moment.operation;
            const Worklist *list = &record->lists[moment.side];
            Progress *own = &counted[moment.side];
            if (operation->verdict == VERDICT_POPPED) {
                assert_true(worklist_holds(list, *own, worklist_popped(list, own->pops)));
                own->pops++;
            } else if (verdict_pushes(operation->verdict, operation->next)) {
                assert_int_equal(worklist_cell(list, own->pushes), operation->next);
                assert_int_equal(worklist_minute(list, own->pushes++), moment.minute);
            }
            assert_memory_equal(counted, moment.progress, sizeof counted);
        }
    for (Side side = 0; side < SIDE_COUNT; side++)
        assert_memory_equal(&counted[side], &record->lists[side].done, sizeof(Progress));
}

static void check_sliced(const Map *map, Algorithm algorithm)
{
    Record *whole = complete_record(map, algorithm);
    Record *sliced = record_new(map, algorithm);

    require(sliced);
    while (!sliced->complete)
        record_advance(sliced, 1);
    assert_memory_equal(&whole->outcome, &sliced->outcome, sizeof whole->outcome);
    assert_int_equal(whole->phases, sliced->phases);
    if (sliced->lists[RUNNER].done.pops < 500)
        check_operations(sliced);
    record_free(whole);
    record_free(sliced);
}

static void check_all_algorithms(const Map *map)
{
    for (MethodId method = 0; method < METHOD_COUNT; method++)
        check_sliced(map, algorithm_of(method));
    for (int i = 0; i < MISTAKE_COUNT; i++)
        check_sliced(map, mistake_algorithm(&mistakes[i], 0));
}

TEST(rewound_operations_are_the_recorded_ones)
{
    for_random_maps(150, 10, check_all_algorithms);
}

static void check_differences(const Map *map)
{
    for (const Mistake *mistake = mistakes; mistake < mistakes + MISTAKE_COUNT; mistake++) {
        Record *right = complete_record(map, algorithm_of(mistake->method));
        Record *wrong = complete_record(map, mistake_algorithm(mistake, 0));
        Position found;
        if (!first_difference(right, wrong, &found)) {
            assert_int_equal(right->outcome.answer, wrong->outcome.answer);
        } else if (found.phase > 0 && found.operations > 0) {
            const Position before = {found.phase, found.operations - 1};
            const Moment ours = moment_at(right, before);
            const Moment theirs = moment_at(wrong, before);
            assert_memory_equal(ours.progress, theirs.progress, sizeof ours.progress);
        }
        record_free(right);
        record_free(wrong);
    }
}

TEST(runs_agree_until_their_first_difference)
{
    for_random_maps(300, 7, check_differences);
}

static int naive_longest_wait(const Map *map)
{
    Picture picture = naive_start(map);

    for (; picture.minute <= map_cells(map); picture = naive_next(map, &picture, false))
        if (naive_answer_from(map, picture) < 0)
            return picture.minute - 1;
    return NEVER;
}

/* The answer if the hazard froze as it is in that picture, or with no picture, were not there. */
static int frozen_answer(const Map *map, const Picture *picture)
{
    Map frozen;

    require(map_copy(&frozen, map));
    for (Cell cell = 0; cell < map_cells(map); cell++) {
        bits_put(frozen.sources, cell, false);
        if (picture && picture->hazard[map_row(map, cell)][map_column(map, cell)])
            map_put(&frozen, cell, TILE_WALL);
    }
    Picture start = picture ? *picture : naive_start(&frozen);
    memset(start.hazard, 0, sizeof start.hazard);
    memset(start.visited, 0, sizeof start.visited);
    const int answer = naive_answer_from(&frozen, start);
    map_free(&frozen);
    return answer;
}

static int naive_cut_off(const Map *map)
{
    Picture picture = naive_start(map);

    if (frozen_answer(map, NULL) < 0)
        return NEVER;
    while (frozen_answer(map, &picture) >= 0)
        picture = naive_next(map, &picture, true);
    return picture.minute;
}

static void check_hindsight(const Map *map)
{
    Record *record = complete_record(map, algorithm_of(METHOD_LOCKSTEP));
    const int answer = record->outcome.answer;
    const int found =
        sweep_answer(record, answer < 0 ? ASK_CUT_OFF : ASK_LONGEST_WAIT, NULL, INT_MAX);

    if (answer != 0)
        assert_int_equal(found, answer < 0 ? naive_cut_off(map) : naive_longest_wait(map));
    record_free(record);
}

TEST(hindsight_matches_trying_every_minute)
{
    for_random_maps(ROUNDS, 9, check_hindsight);
}

static void check_backtracking(const Map *map)
{
    Record *record = complete_record(map, algorithm_of(METHOD_TWO_PASS));
    Backtracking result;

    require(backtrack(record, &result));
    assert_in_range(result.visits, 1, BACKTRACK_MOST_VISITS - 1);
    assert_int_equal(result.answer, naive_answer(map));
    record_free(record);
}

TEST(backtracking_finds_the_minimum)
{
    for_random_maps(ROUNDS / 3, 5, check_backtracking);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(methods_agree_and_their_routes_replay),
        cmocka_unit_test(each_call_is_one_minute_and_every_frame_matches),
        cmocka_unit_test(rewound_operations_are_the_recorded_ones),
        cmocka_unit_test(runs_agree_until_their_first_difference),
        cmocka_unit_test(hindsight_matches_trying_every_minute),
        cmocka_unit_test(backtracking_finds_the_minimum),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Each kind of fault, made in a copy of a right program, is found at its cell and its line. */
#include "student/traced.h"

#define FIRE "boj4179", "fire.py"
#define ROOM "#####/#@..#/#...#/#..../#####/"

static const struct {
    Trial trial;
    const char *reason;
} rows[] = {
    {{FIRE, TIE_PICTURE, RUNNER_FIRST},
     "Line 32 pushed (1, 3), where the fire arrives in the same minute."},
    {{FIRE, "######/#@.*../######/", "s/== \".\" and/!= \"#\" and/"},
     "Line 32 pushed (1, 2), where the fire arrives in the same minute."},
    {{FIRE, "#####/#@*../#####/", "s/== \".\" and/!= \"#\" and/"},
     "Line 32 pushed (1, 2) from (1, 1) in minute 1, but the fire is there from minute 0."},
    {{FIRE, "###/#@#/###/", "s/== \".\" and/!= \"F\" and/"},
     "Line 32 pushed (1, 2), which is a wall."},
    {{FIRE, "*###./####./##@../#####/",
      "s/if 0 <= nr < rows and 0 <= nc/if 0 <= nr < rows and -1 <= nc/"},
     "Line 20 pushed (0, -1), which is off the map."},
    {{FIRE, "####/#@##/##../####/", "s/^MOVES = ./&(1, 1), /"},
     "Line 32 pushed (2, 2) from (1, 1), which is a diagonal move."},
    {{FIRE, "#####/#@#../#####/", "s/^MOVES = ./&(0, 2), /"},
     "Line 32 pushed (1, 3) from (1, 1), which is not next to it."},
    {{FIRE, "#.#/#.#/#@#/###/", "s/, (-1, 0)//"},
     "Line 25 popped a cell but did not push (1, 1), a safe move from (2, 1) in minute 1."},
    {{FIRE, "##.*/##.#/##@#/####/", "s/if 0 <= nr/if 0 < nr/"},
     "Line 15 popped a cell but did not spread to (0, 2), which is reached from (0, 3) in minute "
     "1."},
    {{FIRE, "*####/##@../###*#/#####/", "s/^seen = /fires = deque([fires[0]]); &/"},
     "The program never pushed (2, 3), where a search must begin."},
    {{FIRE, "#####/#@.../#####/", "s/^while runners/& and minute < 1/"},
     "The program never pushed (1, 3): it stopped with (1, 2) still waiting."},
    {{FIRE, ROOM, "s/print(minute)/print(minute + 1)/"},
     "No push or pop that was seen breaks a rule. The program printed: 7 (a right output: 6)"},
    {{FIRE, "###/#@./###/", "s/return True/continue/"},
     "Line 32 pushed (1, 2), which is where the search should end, but that was not taken as the "
     "answer."},
    {{FIRE, ROOM, "s/return True/return grid[nr][nc]/"},
     "No push or pop that was seen breaks a rule. The program crashed, with exit status 1. The "
     "error is on line 29."},
    {{"lc994", "oranges.py", "*../.../.../", "s/popleft/pop/; s/later.append/rotten.append/"},
     "Line 15 popped (0, 2) while (1, 0), which is nearer, was still waiting. The oldest entry "
     "must "
     "leave first."},
    {{"lc994", "oranges.py", "*#./", "s/box.near. == 1/box[near] != 2/"},
     "Line 20 pushed (0, 1), which the search may not enter."},
    {{"boj1926", "pictures.js", "../../",
      "s/paint.r..c. = 0;//; s/const at = queue.head.;/& paint[at.row][at.column] = 0;/"},
     "Line 14 pushed (1, 1) a second time. Mark a cell as soon as it is pushed."},
    {{"lc200", "islands.py", ".#./.../", "s/(r - 1, c), //"},
     "Line 4 popped a cell but did not push its neighbour (0, 2), which can be entered from (1, "
     "2)."},
    {{"boj2206", "wall.py", ".##./", "s/state < 2/state < 3/"},
     "Line 16 pushed (0, 2), a second wall on the same route."},
    {{"boj2206", "wall.py", ".#.#./...##/####./",
      "s/(state, nr, nc) not in/(0, nr, nc) not in/; s/seen.state,/seen[0,/"},
     "Line 7 popped a cell but did not push (0, 2) from (1, 2) with no wall broken yet."},
    {{"lc2258", "wait.py", "..*/.#./.../", "s/minute < fire/minute <= fire/"},
     "Line 16 pushed (0, 1), where the fire arrives in the same minute."},
    {{"lc200", "sea.py", "..#/##./", "s/count = 0/count = 1/"},
     "No push or pop that was seen breaks a rule. The program printed: 3 (a right output: 2)"},
    {{"boj2206", "each_wall.py", ".#.../.#.#./...#./", "s/min(/max(/"},
     "No push or pop that was seen breaks a rule. The program printed: 9 (a right output: 7)"},
    {{"boj2178", "deep.py", ".../.../.../", NULL},
     "Line 7 pushed (1, 1) from (2, 1) after 4 moves, but the shortest way takes 2."},
};

TEST(each_fault_is_named)
{
    int failures = 0;

    for (int i = 0; i < COUNT(rows); i++) {
        Traced traced;
        trace_trial(&traced, &rows[i].trial, AMPLE_SECONDS);
        if (strcmp(traced.blame.reason.bytes, rows[i].reason) != 0 && ++failures)
            print_error("row %d: %s\n", i, traced.blame.reason.bytes);
        traced_free(&traced);
    }
    assert_int_equal(failures, 0);
}

#define FLOOD "boj3055", "flood.cpp", "@.D/.../*../"

TEST(an_error_in_c_or_cpp_gets_its_line)
{
    static const struct {
        Trial trial;
        const char *sentence;
    } errors[] = {
        {{FLOOD, "s/return printf/return *(volatile int *)(long)y = printf/"},
         "Line 26 uses memory that is not the program's."},
        {{FLOOD,
          "s/return printf/for (;;) steps.pop(); if (0) &/; s/for (;;)/while (steps.size() < 9)/"},
         "Line 26 takes from a container that is empty."},
        {{FLOOD, "s/at.minute + 1), 0/at.minute \\/ (rows - 3)), 0/"}, "Line 26 divides by zero."},
        {{"boj2178", "maze.c", "............/............/",
          "s/distance.102..102./distance[102][12]/"},
         "Line 18 uses an index that is outside its array."},
    };

    for (int i = 0; i < COUNT(errors); i++) {
        Traced traced;
        trace_trial(&traced, &errors[i].trial, AMPLE_SECONDS);
        assert_contains(traced.blame.reason.bytes, errors[i].sentence);
        traced_free(&traced);
    }
}

TEST(a_harmless_read_beside_a_table_is_not_blamed_for_a_wrong_answer)
{
    static const Trial trial = {
        "boj2178", "maze.c", "../../",
        "s/if (open.r..c. &&/if (distance[r - 1][c] > -1 \\&\\& open[r][c] \\&\\&/;"
        "s/distance.rows..columns./& + 1/"};
    Traced traced;

    trace_trial(&traced, &trial, AMPLE_SECONDS);
    assert_string_equal(traced.blame.reason.bytes, "No push or pop that was seen breaks a rule. "
                                                   "The program printed: 4 (a right output: 3)");
    traced_free(&traced);
}

/* It moves first, and drops a cell that has caught fire when that is popped. */
TEST(a_push_that_is_thrown_away_later_is_not_the_fault)
{
    static const Trial trial = {FIRE, "#######/#@...*#/#.#####/#....../#######/",
                                RUNNER_FIRST "; s/print(minute)/print(minute - 1)/;"
                                             "s/= runners.popleft()/&\\\n"
                                             "        if grid[r][c] == \"F\": continue/"};
    Traced traced;

    trace_trial(&traced, &trial, AMPLE_SECONDS);
    assert_string_equal(traced.blame.reason.bytes, "No push or pop that was seen breaks a rule. "
                                                   "The program printed: 7 (a right output: 8)");
    traced_free(&traced);
}

TEST(a_runner_that_races_only_at_the_exits_is_not_blamed_for_the_fire)
{
    static const Trial trial = {FIRE, TIE_PICTURE,
                                "s/== \".\" and/!= \"#\" and/; s/return True/continue/;"
                                "s/print(.IMPOSSIBLE.)/print(1)/"};
    Traced traced;

    trace_trial(&traced, &trial, AMPLE_SECONDS);
    assert_contains(traced.blame.reason.bytes, "No push or pop that was seen breaks a rule.");
    traced_free(&traced);
}

TEST(a_blame_gives_the_line_and_its_text_in_korean_too)
{
    Traced traced;
    Blame blame;

    trace_trial(&traced, &rows[0].trial, AMPLE_SECONDS);
    require(blame_run(&blame, &traced.run, LANGUAGE_KOREAN, &(Text){0}));
    assert_int_equal(blame.line, 32);
    assert_string_equal(blame.code.bytes, "runners.append((nr, nc))");
    assert_string_equal(blame.reason.bytes,
                        "32번째 줄이 불이 같은 시각에 도착하는 (1, 3) 칸을 넣었습니다.");
    traced_free(&traced);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(each_fault_is_named),
        scratch_test(an_error_in_c_or_cpp_gets_its_line),
        scratch_test(a_harmless_read_beside_a_table_is_not_blamed_for_a_wrong_answer),
        scratch_test(a_push_that_is_thrown_away_later_is_not_the_fault),
        scratch_test(a_runner_that_races_only_at_the_exits_is_not_blamed_for_the_fire),
        scratch_test(a_blame_gives_the_line_and_its_text_in_korean_too),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

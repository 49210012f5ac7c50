#include <fcntl.h>
#include <unistd.h>

#include "support/process.h"
#include "support/test.h"

#define POND "3 3\nD.*\n...\n.S.\n"

TEST(the_kind_comes_from_the_option_or_else_the_extension)
{
    static const char *const rows[][2] = {
        {"floodstep export map", "map\n3 x 3, boj3055"},
        {"floodstep export -o - < map", "floodstep\n3 x 3"},
        {"floodstep export --to svg - < map", "<svg "},
        {"floodstep export map -o a.SVG && cat a.SVG", "<svg "},
        {"floodstep export map -o a.html && cat a.html", "<!DOCTYPE html>"},
        {"floodstep export map -o a.svg --to json && cat a.svg",
         "{\"case\": 1, \"format\": \"boj3055\", \"rows\": 3, \"columns\": 3, \"answer\": 3, "
         "\"route\": \"ULU\", \"hazard\": [[null, 1, 0], [3, 2, 1], [4, 3, 2]], "
         "\"runner\": [[3, null, null], [2, 1, null], [1, 0, 1]]}\n"},
    };

    put_file("map", POND);
    for (int i = 0; i < COUNT(rows); i++) {
        const Result *result = shell("%s", rows[i][0]);
        assert_contains(result->out, rows[i][1]);
        assert_string_equal(result->err, "");
        assert_int_equal(result->status, 0);
    }
}

TEST(options_and_then_notes_choose_the_view)
{
    static const char *const rows[][2] = {
        {"map", "\nMinute 3\n"},
        {"map --minute 1", "\nMinute 1\n"},
        {"map --minute 2147483647", "The water can spread no further."},
        {"map --mistake tie-allowed", "with the mistake tie-allowed"},
        {"map --ascii", "\n1  ^  <  ~\n"},
        {"map --to svg --theme light | grep -m1 '<rect'", "fill=\"#ffffff\""},
        {"map --to svg --lang ko", "xml:lang=\"ko\""},
        {"map --to svg --minutes 0,2", ">Minute 2<"},
        {"cases --case 2", "cases, case 2\n1 x 2"},
        {"lesson", "method two-pass"},
        {"lesson --minute 1", " <1> "},
        {"lesson --method one-queue --show '' --minute 1", "\n2 <>  S <>\n"},
        {"slip", "with the mistake tie-allowed"},
        {"slip --method lockstep", "method lockstep"},
        {"slip 2>&1", "The note 'show: nothing' is not understood"},
        {"lesson --lang ko", "연못\n"},
    };

    put_file("map", POND);
    put_file("cases", "2\n1 1\nJ\n1 2\nJF\n");
    put_file("slip", "; Slip\n; mistake: tie-allowed\n; show: nothing\n" POND);
    put_file("lesson", "; Pond\n; ko: 연못\n; method: two-pass\n; show: code, minutes\n" POND);
    for (int i = 0; i < COUNT(rows); i++)
        assert_contains(shell("floodstep export %s", rows[i][0])->out, rows[i][1]);
}

TEST(a_note_cannot_change_the_tables)
{
    put_file("map", "; Detour\n; method: depth-first\nS..\n.X.\nD..\n");
    assert_contains(shell("floodstep export map --to json")->out, "\"answer\": 2,");
    assert_contains(shell("floodstep export map --to json --method depth-first")->out,
                    "\"answer\": 6,");
}

TEST(a_refusal_is_status_2_and_leaves_every_file_as_it_was)
{
    static const char *const rows[][2] = {
        {"floodstep export map map -o old.svg", "expected one map file"},
        {"floodstep export map -o old.jpg", "ends in one of: .txt, .json, .svg, .png, .pdf, .gif"},
        {"floodstep export map --to jpg", "expected one of: txt, json, svg, png, pdf, gif"},
        {"floodstep export -o", "needs a value"},
        {"floodstep export map -o", "needs a value"},
        {"floodstep export map --case 2 -o old.svg", "there is no case 2"},
        {"floodstep export map --minutes 1,,2 -o old.svg", "such as 0,3,6"},
        {"floodstep export map --minutes 0,1,2,3,4,5,6,7,8,9,10,11,12 -o old.svg", "up to 12"},
        {"floodstep export map --minutes 1,2", "--minutes has no meaning for txt; it is for: svg"},
        {"echo '[[2,1]]' | floodstep export --format lc994 --mistake tie-allowed",
         "tie-allowed has no meaning for a map of lc994"},
        {"floodstep export map --show walls", "expected minutes, arrows, queues or code"},
        {"floodstep export map --to txt -o ./map", "is the map itself"},
        {"floodstep export --to txt -o map < map", "is the map itself"},
        {"floodstep export old.svg -o new.svg", "old.svg:"},
        {"floodstep export map -o nowhere/new.svg", "nowhere/new.svg: no such"},
        {"floodstep export map >&-", "<stdout>"},
        {"floodstep export map --to txt -o /dev/stdout >&-", "/dev/stdout: it is closed"},
        {"floodstep export map --to txt -o /dev/stdin < old.svg", "/dev/stdin: it is closed"},
        {"floodstep export map --to txt -o /dev/stdout >> map", "is the map itself"},
        {"ulimit -f 1; floodstep export map -o old.svg", "old.svg: "},
        {"floodstep generate maze --size 51x9 | floodstep export --to worksheet -o old.svg",
         "has room for 50 x 50 cells, but this map has 51 x 9"},
    };

    put_file("map", POND);
    put_file("old.svg", "old\n");
    for (int i = 0; i < COUNT(rows); i++) {
        const Result *result = shell("%s", rows[i][0]);
        assert_contains(result->err, rows[i][1]);
        assert_int_equal(result->status, 2);
        assert_string_equal(shell("ls -A; cat old.svg map")->out, "map\nold.svg\nold\n" POND);
    }
}

TEST(an_exam_has_a_sheet_for_each_case_or_says_what_it_left_out)
{
    put_file("cases", "3\n1 1\nJ\n1 2\nJF\n2 1\nJ\nF\n");
    const Result *result = shell("floodstep export cases --to worksheet | grep -c '<section'");
    assert_string_equal(result->out, "2\n");
    assert_contains(result->err, "only the first of 3 cases");
    assert_contains(shell("floodstep export cases --to svg")->err, "--case N takes another");
    result = shell("floodstep export cases --case all --part student -o a.html && "
                   "floodstep export cases --case all --part key -o b.html && "
                   "grep -c 'Your name' a.html b.html; grep -c 'Answer key' a.html b.html");
    assert_string_equal(result->out, "a.html:3\nb.html:0\na.html:0\nb.html:3\n");
    assert_string_equal(result->err, "");
}

TEST(a_file_needs_no_standard_output)
{
    put_file("map", POND);
    assert_int_equal(shell("floodstep export map -o out.txt >&-")->status, 0);
    assert_int_equal(shell("floodstep export map | cmp - out.txt")->status, 0);
}

TEST(a_descriptor_is_written_where_the_shell_left_it)
{
    static const char *const lines[] = {
        "echo before > log; $run /dev/stdout >> log; echo after >> log",
        "echo before > log; $run /dev/stderr 2>> log; echo after >> log",
        "echo before > log; $run /dev/fd/7 7>> log; echo after >> log",
        "ln -s /dev/stdout link; { echo before; $run link; echo after; } > log",
        "{ echo before; $run /dev/stdout; echo after; } | cat > log",
        "$run 1; { echo before; cat 1; echo after; } > log",
    };

    put_file("map", POND);
    require(shell("{ echo before; floodstep export map; echo after; } > whole")->status == 0);
    for (int i = 0; i < COUNT(lines); i++)
        if (shell("run='floodstep export map --to txt -o'; %s; cmp log whole", lines[i])->status)
            fail_msg("%s", lines[i]);
}

TEST(a_gif_is_never_sent_to_a_terminal)
{
    static const char *const ways[] = {">", "-o"};
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);

    require(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    put_file("map", POND);
    for (int i = 0; i < COUNT(ways); i++) {
        const Result *result =
            shell("floodstep export map --to gif %s %s", ways[i], ptsname(terminal));
        assert_contains(result->err, "would garble the terminal");
        assert_int_equal(result->status, 2);
    }
    assert_int_equal(close(terminal), 0);
}

TEST(the_locale_does_not_change_a_file)
{
    put_file("map", "; 연못\n; @3 고슴도치가 물보다 먼저 비버의 굴에 도착합니다. 물이 먼저 "
                    "움직이므로 동시에 도착하면 집니다.\n" POND);
    assert_int_equal(shell("floodstep export map --lang ko -o a.svg && "
                           "LC_ALL=C floodstep export map --lang ko -o b.svg && cmp a.svg b.svg")
                         ->status,
                     0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_kind_comes_from_the_option_or_else_the_extension),
        scratch_test(options_and_then_notes_choose_the_view),
        scratch_test(a_note_cannot_change_the_tables),
        scratch_test(a_refusal_is_status_2_and_leaves_every_file_as_it_was),
        scratch_test(an_exam_has_a_sheet_for_each_case_or_says_what_it_left_out),
        scratch_test(a_file_needs_no_standard_output),
        scratch_test(a_descriptor_is_written_where_the_shell_left_it),
        scratch_test(a_gif_is_never_sent_to_a_terminal),
        scratch_test(the_locale_does_not_change_a_file),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

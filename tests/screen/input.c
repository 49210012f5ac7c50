/* The bytes that terminals send for clicks, keys and pastes, as the real program reads them. */
#include "support/tmux.h"

#define OPEN_MAP "3 3\nD..\n...\n..S\n"

/* In the middle row of OPEN_MAP at 80 x 24. */
#define PRESS(column) "\033[<0;" #column ";11M"
#define DRAG(column) "\033[<32;" #column ";11M"
#define RELEASE(column) "\033[<0;" #column ";11m"
#define CLICK(column) PRESS(column) RELEASE(column)

static void open_map(const char *line)
{
    put_file("map", OPEN_MAP);
    start(line);
    expect("Minute 0");
}

static void assert_saves(const char *map)
{
    press("w q");
    expect("ended 0");
    assert_string_equal(file_text("map"), map);
}

TEST(a_click_that_comes_in_one_read_is_a_click)
{
    open_map("TERM=xterm-256color stepper map");
    type(CLICK(16));
    expect("(1, 0)");
    type("\033[M I+\033[M#I+");
    expect("(1, 2)");
}

TEST(a_burst_of_reports_is_taken_whole_and_in_order)
{
    open_map("TERM=xterm-256color stepper map");
    type("e" PRESS(16) DRAG(17) DRAG(18) DRAG(19) DRAG(20) DRAG(22) DRAG(24) DRAG(26) DRAG(28)
             RELEASE(28) "3" CLICK(41) CLICK(41));
    assert_saves("3 3\nD..\nXX*\n..S\n");
}

TEST(other_buttons_do_not_paint)
{
    open_map("stepper map");
    type("e" PRESS(16) "\033[<34;41;11M" RELEASE(16) "\033[<2;28;11M\033[<2;28;11m\033[<66;28;11M");
    assert_saves("3 3\nD..\nX..\n..S\n");
}

TEST(the_mouse_stays_off_where_terminfo_has_none_and_a_report_is_never_keys)
{
    open_map("TERM=vt220 stepper map");
    assert_string_equal(tmux("display -p '#{mouse_any_flag}'"), "0\n");
    /* Column 81 is a q, and column 95 a Backspace. */
    type("\033[M q!\033[M#q!\033[M \177q.");
    expect("Minute 1");
}

TEST(end_home_and_f2_work_as_putty_rxvt_and_the_console_send_them)
{
    static const char *const keys[][2] = {
        {"\033Ow", "Minute 4"},  {"\033[1~", "Minute 0"}, {"\033[8~", "Minute 4"},
        {"\033[7~", "Minute 0"}, {"\033[12~", "종료"},    {"\033[[B", "q quit"},
    };

    open_map("TERM=xterm-256color stepper map");
    for (int i = 0; i < COUNT(keys); i++) {
        type(keys[i][0]);
        expect(keys[i][1]);
    }
}

TEST(the_keypad_types_digits_and_unknown_codes_do_nothing)
{
    open_map("stepper map");
    press("g KP3 KPEnter");
    expect("Minute 3");
    type("e\033Oq\033[[D\033[7$");
    press("PageUp");
    assert_contains(expect("Minute 2"), "editing");
    assert_saves(OPEN_MAP);
}

TEST(a_paste_with_no_end_gives_way_to_keys)
{
    open_map("stepper map");
    type("\033[200~1 2\nSD");
    expect("did not arrive whole");
    type("\033[200~1 2\nSD");
    /* The keys come further apart than a paste's bytes, but too close for it to time out. */
    expect_true("sleep 0.3; tmux -S socket send-keys q; "
                "tmux -S socket capture-pane -p | grep -q 'ended 0'");
}

TEST(a_paste_that_stalls_is_still_a_paste)
{
    open_map("stepper map");
    type("\033[200~; A slow");
    shell("sleep 0.3");
    type(" quest\n1 2\nSD\n\033[201~");
    expect("A slow quest");
}

/* The pipe is read slowly, so the export cannot finish first. */
TEST(an_export_shows_progress_and_yields_to_esc)
{
    start("mkfifo out.json; floodstep generate rubble --size 1000x1000 --seed 1 >map; stepper map");
    expect("Minute 0");
    shell("(while [ \"$(head -c 32768 | wc -c)\" -gt 0 ]; do sleep 0.1; done <out.json) "
          ">/dev/null 2>&1 &");
    type("sout.json\ry");
    expect("%. Esc cancels.");
    press("Escape");
    assert_lacks(expect("The export was cancelled."), "Esc cancels");
    press("Right");
    expect("Minute 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        screen_test(a_click_that_comes_in_one_read_is_a_click),
        screen_test(a_burst_of_reports_is_taken_whole_and_in_order),
        screen_test(other_buttons_do_not_paint),
        screen_test(the_mouse_stays_off_where_terminfo_has_none_and_a_report_is_never_keys),
        screen_test(end_home_and_f2_work_as_putty_rxvt_and_the_console_send_them),
        screen_test(the_keypad_types_digits_and_unknown_codes_do_nothing),
        screen_test(a_paste_with_no_end_gives_way_to_keys),
        screen_test(a_paste_that_stalls_is_still_a_paste),
        screen_test(an_export_shows_progress_and_yields_to_esc),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

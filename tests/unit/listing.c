/* The pseudocode: its current line, its faulty lines and its variables. */
#include "scene/listing.h"
#include "support/stage.h"
#include "support/test.h"

static const char *const valley = "D..*\n.X..\n.S..";
static const char *const office = "#####\n#F#..\n#..J#\n#####";
static const char *const dungeon = "#####\n#M#..\n#..A#\n#####";

typedef enum { CURRENT_LINES, FAULTY_LINES } Selection;

static Text lines_in(Scene scene, Selection selection)
{
    const Listing listing = listing_of(&scene);
    Text text = text_new(LANGUAGE_ENGLISH);

    for (const CodeLine *line = listing.lines; line < listing.lines + listing.count; line++)
        if (selection == CURRENT_LINES ? line->is_current : line->is_faulty)
            text_add(&text, "%s%s", text.length ? " | " : "", line->code + strspn(line->code, " "));
    return text;
}

#define assert_current(scene, line) assert_string_equal(lines_in(scene, CURRENT_LINES).bytes, line)

TEST(the_current_line_follows_the_operation)
{
    Stage stage = stage_of(valley, METHOD_LOCKSTEP);

    assert_current(stage_minute(&stage, 0), "waterQ = sources; runQ = [start]");
    assert_current(stage_phase(&stage, 1), "repeat len(waterQ) times:");
    assert_current(stage_operation(&stage, 1, 1), "cell = waterQ.pop()");
    assert_current(stage_operation(&stage, 1, 2), "if outside/wall/den/wet: continue");
    assert_current(stage_operation(&stage, 1, 3), "mark wet; waterQ.push(next)");
    assert_current(stage_operation(&stage, 2, 2), "if outside/wall/wet/seen: continue");
    assert_current(stage_operation(&stage, 2, 4), "mark seen; runQ.push(next)");
    stage_free(&stage);
}

TEST(the_program_returns_as_its_judge_asks)
{
    const char *const endings[][2] = {
        {valley, "if next is den: return t"},
        {office, "if outside: return t"},
        {dungeon, "if next on edge: return t"},
        {"A", "if start on border: return 0"},
        {"SXD", "return KAKTUS"},
        {"###\n#J#\n###", "return IMPOSSIBLE"},
    };

    for (int i = 0; i < COUNT(endings); i++) {
        Stage stage = stage_of(endings[i][0], METHOD_LOCKSTEP);
        assert_current(stage_outcome(&stage), endings[i][1]);
        stage_free(&stage);
    }
}

/* Where the format gives a mistake no line to spoil, none is marked. */
TEST(each_mistake_shows_its_faulty_line)
{
    const struct {
        MistakeId mistake;
        const char *map, *lines;
    } faults[] = {
        {MISTAKE_NEVER_IS_ZERO, office, "fireAt = 0 everywhere"},
        {MISTAKE_TIE_ALLOWED, valley, "if t <= waterAt[next]: mark; push"},
        {MISTAKE_FIRST_SOURCE_ONLY, valley, "waterQ = [sources[0]]; runQ = [start]"},
        {MISTAKE_MARK_ON_POP, valley, "cell = runQ.pop(); mark seen | runQ.push(next)"},
        {MISTAKE_NO_LEVEL_BOUNDARY, dungeon, "while monsterQ:"},
        {MISTAKE_CAUGHT_WHILE_LEAVING, valley, "cell = runQ.pop(); skip it if wet"},
        {MISTAKE_BORDER_START_MISSED, office, "if outside and t > 1: return t"},
        {MISTAKE_BORDER_START_MISSED, dungeon, "# the start is never tested"},
        {MISTAKE_EXIT_NOT_COUNTED, office, "if outside: return t - 1"},
        {MISTAKE_EXIT_NOT_COUNTED, valley, ""},
        {MISTAKE_WALLS_IGNORED, office, "if outside/lit: continue | if lit/seen: continue"},
        {MISTAKE_WATER_CROSSES_DEN, valley, "if outside/wall/wet: continue"},
        {MISTAKE_WATER_CROSSES_DEN, office, ""},
    };

    for (int i = 0; i < COUNT(faults); i++) {
        Stage stage = stage_of_mistake(faults[i].map, faults[i].mistake);
        assert_string_equal(lines_in(stage_minute(&stage, 0), FAULTY_LINES).bytes, faults[i].lines);
        stage_free(&stage);
    }
}

static Text variables_in(Scene scene)
{
    Text text = text_new(LANGUAGE_ENGLISH);

    listing_variables(&scene, &text);
    return text;
}

TEST(variables_have_their_values)
{
    Stage stage = stage_of(valley, METHOD_LOCKSTEP);

    assert_string_equal(variables_in(stage_minute(&stage, 0)).bytes, "t=0");
    assert_string_equal(variables_in(stage_operation(&stage, 3, 1)).bytes, "t=2 len=2 cell=(1, 3)");
    assert_string_equal(variables_in(stage_operation(&stage, 3, 3)).bytes,
                        "t=2 len=2 cell=(1, 3) next=(2, 3)");
    assert_string_equal(variables_in(stage_operation(&stage, 3, 5)).bytes,
                        "t=2 len=2 cell=(1, 3) next=outside");
    stage_free(&stage);
}

static void check_listing(const Scene *scene)
{
    const Listing listing = listing_of(scene);
    int current = 0;

    for (const CodeLine *line = listing.lines; line < listing.lines + listing.count; line++) {
        current += line->is_current;
        /* Only these lines come near the width, past which one would be cut. */
        if (strlen(line->code) == LISTING_WIDTH)
            assert_contains(line->code, ": continue");
    }
    assert_int_equal(current, 1);
}

TEST(every_listing_fits_and_has_one_current_line)
{
    visit_random_scenes(50, check_listing);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_current_line_follows_the_operation),
        cmocka_unit_test(the_program_returns_as_its_judge_asks),
        cmocka_unit_test(each_mistake_shows_its_faulty_line),
        cmocka_unit_test(variables_have_their_values),
        cmocka_unit_test(every_listing_fits_and_has_one_current_line),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

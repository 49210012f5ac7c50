#include "export/specimen.h"
#include "export/xml.h"
#include "support/test.h"

/* In the order of the page. */
enum { MAP, BLANK_HAZARD, BLANK_RUNNER, KEY_HAZARD, KEY_RUNNER, TABLE_COUNT };

static void check_cell(const Specimen *specimen, const Xml *xml, int table, int td, Cell cell)
{
    const Tile tile = map_tile(specimen->map, cell);
    const char symbol[] = {specimen->document.format->symbols[tile], '\0'};
    const bool is_route = table == KEY_RUNNER && specimen->answer != NO_ESCAPE &&
                          bits_has(specimen->run.route.cells, cell);
    const bool has_symbol = xml->elements[td + 1].parent == td;
    char minute[12] = "";

    if (tile == TILE_WALL) {
        assert_string_equal(xml_attribute(xml, td, "class"), "wall");
        return;
    }
    if (table >= KEY_HAZARD && specimen->arrivals[table - KEY_HAZARD][cell] != NEVER)
        snprintf(minute, sizeof minute, "%d", specimen->arrivals[table - KEY_HAZARD][cell]);
    assert_string_equal(xml_text(xml, td), minute);
    assert_string_equal(has_symbol ? xml_text(xml, td + 1) : ".", symbol);
    assert_string_equal(xml_attribute(xml, td, "class"), is_route ? "route" : "");
}

static void check_tables(const Specimen *specimen, const Xml *xml)
{
    const int key = xml_find(xml, "section", xml_find(xml, "section", 0) + 1);
    int td = 0;

    for (int table = 0; table < TABLE_COUNT; table++)
        for (Cell cell = 0; cell < map_cells(specimen->map); cell++) {
            td = xml_find(xml, "td", td + 1);
            require(td < xml->count && (td > key) == (table >= KEY_HAZARD));
            check_cell(specimen, xml, table, td, cell);
        }
    assert_int_equal(xml_find(xml, "td", td + 1), xml->count);
}

/* The key's answer to the question with those words, or NULL. The student's page must have none. */
static const char *answer_to(const Xml *xml, const char *words, const char **question)
{
    int found = 0;

    for (int li = xml_find(xml, "li", 0); li < xml->count; li = xml_find(xml, "li", li + 1)) {
        if (!strstr(xml_text(xml, li + 1), words))
            continue;
        const bool is_answered = li + 2 < xml->count && xml->elements[li + 2].parent == li;
        assert_int_equal(is_answered, found++);
        *question = xml_text(xml, li + 1);
        if (is_answered)
            return xml_text(xml, li + 2);
    }
    return NULL;
}

static Cell take_cell(const Map *map, const char **cursor)
{
    const int row = take_integer(cursor);

    return map_cell(map, row, take_integer(cursor));
}

static void check_frontier(const Specimen *specimen, const Xml *xml)
{
    const char *question = "";
    const char *answer = answer_to(xml, "could first reach", &question);
    int left = 0;

    assert_int_equal(answer != NULL, specimen->outcome_minute > 0);
    if (!answer)
        return;
    const int minute = take_integer(&question);
    for (Cell cell = 0; cell < map_cells(specimen->map); cell++)
        left += specimen->arrivals[RUNNER][cell] == minute;
    for (; strchr(answer, '('); left--)
        assert_int_equal(specimen->arrivals[RUNNER][take_cell(specimen->map, &answer)], minute);
    assert_int_equal(left, 0);
}

static void check_sheet(Specimen *specimen)
{
    Xml xml = xml_exported(EXPORT_WORKSHEET, &specimen->request);
    const char *question = "";
    const char *answer = answer_to(&xml, "What is the answer", &question);

    require(answer);
    if (specimen->answer == NO_ESCAPE)
        assert_contains(answer, specimen->document.format->no_escape);
    else
        assert_int_equal(take_integer(&answer), specimen->answer);
    if (answer_to(&xml, "ever stand on", &question))
        assert_int_equal(specimen->arrivals[RUNNER][take_cell(specimen->map, &question)], NEVER);
    for (int li = xml_find(&xml, "li", 0); li < xml.count; li = xml_find(&xml, "li", li + 1))
        if (!*xml_attribute(&xml, li, "class"))
            assert_string_not_equal(xml_text(&xml, li + 2), "");
    check_frontier(specimen, &xml);
    check_tables(specimen, &xml);
    xml_free(&xml);
}

TEST(the_grids_are_blank_and_the_key_is_true)
{
    for_random_specimens(300, check_sheet);
}

TEST(the_wait_is_asked_about_only_where_there_is_a_hazard)
{
    static const char *const rows[][2] = {{"S.D\n", NULL},
                                          {"*..S.D\n", "after 2 minutes"},
                                          {"*XS.D\n", "for ever"},
                                          {"SXD\n", "Rocks wall"}};

    for (int i = 0; i < COUNT(rows); i++) {
        Specimen *specimen = specimen_from(rows[i][0], algorithm_of(METHOD_LOCKSTEP));
        Xml xml = xml_exported(EXPORT_WORKSHEET, &specimen->request);
        const char *question;
        const char *answer = answer_to(&xml, "have waited", &question);
        require(!answer == !rows[i][1]);
        if (answer)
            assert_contains(answer, rows[i][1]);
        xml_free(&xml);
        specimen_free(specimen);
    }
}

TEST(a_mistake_adds_a_question_and_leaves_the_key_true)
{
    Specimen *specimen =
        specimen_from("3 3\nD.*\n...\n..S\n", mistake_algorithm(&mistakes[MISTAKE_TIE_ALLOWED], 0));
    Xml xml = xml_exported(EXPORT_WORKSHEET, &specimen->request);
    const char *question;
    const char *answers[] = {answer_to(&xml, "push first", &question),
                             answer_to(&xml, "What is the answer", &question),
                             answer_to(&xml, "this mistake", &question)};

    require(answers[0] && answers[1] && answers[2]);
    assert_string_equal(answers[0], "(2, 2), (2, 1), (2, 0)");
    assert_contains(answers[1], "Answer: KAKTUS.");
    assert_contains(answers[2], "Answer: 4.");
    check_tables(specimen, &xml);
    xml_free(&xml);
    specimen_free(specimen);
}

TEST(it_needs_no_other_file_and_its_title_stays_text)
{
    Specimen *specimen = specimen_from("; " HOSTILE_TITLE "\nSD\n", algorithm_of(METHOD_LOCKSTEP));
    Xml xml = xml_exported(EXPORT_WORKSHEET, &specimen->request);

    assert_int_equal(xml_count(&xml, "title", HOSTILE_TITLE), 1);
    assert_int_equal(xml_count(&xml, "h1", HOSTILE_TITLE), 2);
    assert_int_equal(xml_find(&xml, "script", 0), xml.count);
    assert_lacks(xml_text(&xml, xml_find(&xml, "style", 0)), "url(");
    for (int i = 0; i < xml.count; i++)
        assert_false(*xml_attribute(&xml, i, "src") || *xml_attribute(&xml, i, "href"));
    xml_free(&xml);
    specimen_free(specimen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_grids_are_blank_and_the_key_is_true),
        cmocka_unit_test(the_wait_is_asked_about_only_where_there_is_a_hazard),
        cmocka_unit_test(a_mistake_adds_a_question_and_leaves_the_key_true),
        cmocka_unit_test(it_needs_no_other_file_and_its_title_stays_text),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

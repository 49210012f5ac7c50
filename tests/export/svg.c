#include "export/specimen.h"
#include "export/xml.h"
#include "support/test.h"

/* Each of the group's paths is a colour, and each run in it is "M column row h length v1H column".
 */
static void check_panel(const Specimen *specimen, const Xml *xml, int group, int minute)
{
    int painted[NAIVE_SIDE * NAIVE_SIDE] = {0};

    for (int path = group + 1; path < xml->count && xml->elements[path].parent == group; path++) {
        const unsigned long colour = strtoul(xml_attribute(xml, path, "fill") + 1, NULL, 16);
        for (const char *run = xml_attribute(xml, path, "d"); (run = strchr(run, 'M'));) {
            const int column = take_integer(&run);
            const Cell first = map_cell(specimen->map, take_integer(&run), column);
            const Cell end = first + take_integer(&run);
            require(end <= map_cells(specimen->map));
            for (Cell cell = first; cell < end; painted[cell++]++)
                assert_int_equal(colour, expected_colour(specimen, minute, cell));
        }
    }
    for (Cell cell = 0; cell < map_cells(specimen->map); cell++)
        assert_int_equal(painted[cell], 1);
}

static int number_in(const Xml *xml, int index, const char *attribute)
{
    return (int)strtol(xml_attribute(xml, index, attribute), NULL, 10);
}

static void check_all_is_on_the_page(const Xml *xml)
{
    for (int i = 1; i < xml->count; i++) {
        assert_in_range(number_in(xml, i, "x") + number_in(xml, i, "width"), 0,
                        number_in(xml, 0, "width"));
        assert_in_range(number_in(xml, i, "y") + number_in(xml, i, "height"), 0,
                        number_in(xml, 0, "height"));
    }
}

static void check_strip(Specimen *specimen, Strip strip)
{
    specimen->request.strip = strip;
    Xml xml = xml_exported(EXPORT_SVG, &specimen->request);
    int group = 0;

    for (int i = 0; i < max_int(strip.count, 1); i++) {
        const int minute = strip.count ? strip.minutes[i] : specimen->outcome_minute;
        char counter[32];
        snprintf(counter, sizeof counter, "Minute %d", minute);
        assert_int_equal(xml_count(&xml, "text", counter), 1);
        group = xml_find(&xml, "g", group + 1);
        check_panel(specimen, &xml, group, minute);
    }
    assert_int_equal(xml_find(&xml, "g", group + 1), xml.count);
    check_all_is_on_the_page(&xml);
    xml_free(&xml);
}

static void check_outcome_and_strip(Specimen *specimen)
{
    Strip strip = {.count = 0};

    check_strip(specimen, strip);
    for (; strip.count < min_int(specimen->outcome_minute + 1, 6); strip.count++)
        strip.minutes[strip.count] = specimen->outcome_minute - strip.count;
    check_strip(specimen, strip);
}

TEST(every_cell_has_its_true_colour)
{
    for_random_specimens(150, check_outcome_and_strip);
}

static void check_every_view(Specimen *specimen)
{
    for (int i = 0; i < METHOD_COUNT + MISTAKE_START_NOT_COUNTED; i++) {
        const ExportRequest request = {
            .items = &specimen->item,
            .count = 1,
            .theme = &themes[i % THEME_COUNT],
            .language = (Language)(i % LANGUAGE_COUNT),
            .strip = {{i, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, INT_MAX}, i % 3 ? 1 : STRIP_MOST_MINUTES},
        };
        specimen->item.setup = (Setup){
            .lineup = {&methods[i % METHOD_COUNT],
                       .mistake = i < METHOD_COUNT ? NULL : &mistakes[i - METHOD_COUNT]},
            .step_size = STEP_OPERATION,
            .overlays = {true, true},
        };
        Xml xml = xml_exported(EXPORT_SVG, &request);
        check_all_is_on_the_page(&xml);
        xml_free(&xml);
    }
}

TEST(every_method_mistake_and_theme_fits_its_page)
{
    for_random_specimens(15, check_every_view);
}

TEST(the_minutes_overlay_numbers_the_cells)
{
    Specimen *specimen = specimen_of_corridor(20, algorithm_of(METHOD_LOCKSTEP));

    for (int shown = 0; shown <= 1; shown++) {
        specimen->item.setup.overlays.minutes = shown;
        Xml xml = xml_exported(EXPORT_SVG, &specimen->request);
        /* One is the ruler's. */
        assert_int_equal(xml_count(&xml, "text", "17"), 1 + shown);
        assert_int_equal(xml_count(&xml, "text", "rock"), 1);
        xml_free(&xml);
    }
    specimen_free(specimen);
}

TEST(a_title_and_a_caption_stay_text)
{
    Specimen *specimen = specimen_from("; " HOSTILE_TITLE "\n; @1 <g>\x1b[2J\xef\xbf\xbf\nSD\n",
                                       algorithm_of(METHOD_LOCKSTEP));
    Xml xml = xml_exported(EXPORT_SVG, &specimen->request);

    assert_int_equal(xml_count(&xml, "title", HOSTILE_TITLE), 1);
    assert_contains(xml_text(&xml, xml_find(&xml, "desc", 0)), "<g>?[2J?");
    assert_int_equal(xml_find(&xml, "script", 0), xml.count);
    xml_free(&xml);
    specimen_free(specimen);
}

TEST(a_huge_map_makes_a_small_picture_that_shows_start_and_den)
{
    Specimen *specimen = specimen_of_corridor(300000, algorithm_of(METHOD_LOCKSTEP));
    Xml xml = xml_exported(EXPORT_SVG, &specimen->request);

    assert_in_range(xml.file_size, 1, 20000);
    assert_in_range(number_in(&xml, 0, "width"), 800, 1400);
    assert_int_equal(xml_count(&xml, "text", "S"), 1);
    assert_int_equal(xml_count(&xml, "text", "D"), 2);
    check_all_is_on_the_page(&xml);
    xml_free(&xml);
    specimen_free(specimen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_has_its_true_colour),
        cmocka_unit_test(every_method_mistake_and_theme_fits_its_page),
        cmocka_unit_test(the_minutes_overlay_numbers_the_cells),
        cmocka_unit_test(a_title_and_a_caption_stay_text),
        cmocka_unit_test(a_huge_map_makes_a_small_picture_that_shows_start_and_den),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

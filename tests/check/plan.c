#include "check/plan.h"

#include "solve/answer.h"
#include "support/equality.h"
#include "support/maps.h"
#include "support/test.h"

static Document input_of(const Format *format, uint64_t seed, int number)
{
    Document input;

    require(plan_draw(&input, format, seed, number));
    return input;
}

static int answer_to(const Map *map)
{
    int answer;

    require(find_answer(map, &answer));
    return answer;
}

static void assert_loads_as_it_is(const Document *input)
{
    char *text = document_text(input);
    Document loaded = document_from(text);

    assert_ptr_equal(loaded.format, input->format);
    assert_int_equal(loaded.count, input->count);
    for (int i = 0; i < input->count; i++)
        assert_true(map_equals(&loaded.cases[i].map, &input->cases[i].map));
    document_free(&loaded);
    free(text);
}

typedef struct {
    int cases, rows, columns, sources, answer;
} Extremes;

static void stretch(Extremes *most, const Document *input)
{
    most->cases = max_int(most->cases, input->count);
    for (int i = 0; i < input->count; i++) {
        const Map *map = &input->cases[i].map;
        most->rows = max_int(most->rows, map->rows);
        most->columns = max_int(most->columns, map->columns);
        most->sources = max_int(most->sources, bits_count(map->sources, 0, map_cells(map)));
        most->answer = max_int(most->answer, answer_to(map));
    }
}

TEST(inputs_are_valid_and_go_just_up_to_the_judges_limits)
{
    for (const Format *format = formats; format < formats + RACE_FORMAT_COUNT; format++) {
        const int cells = format->judge_side * format->judge_side;
        Extremes most = {0};
        for (int number = 0; number < plan_length(format); number++) {
            Document input = input_of(format, 7, number);
            assert_loads_as_it_is(&input);
            stretch(&most, &input);
            document_free(&input);
        }
        assert_int_equal(most.cases, format->has_count ? 100 : 1);
        assert_int_equal(most.rows, format->judge_side);
        assert_int_equal(most.columns, format->judge_side);
        assert_true(most.sources > cells * 3 / 4);
        assert_true(most.answer > cells * 2 / 5);
    }
}

static bool is_lost_to_the_hazard(Map *map)
{
    if (answer_to(map) != NO_ESCAPE)
        return false;
    for (Cell cell = 0; cell < map_cells(map); cell++)
        if (map_is_source(map, cell))
            map_put(map, cell, TILE_OPEN);
    return answer_to(map) != NO_ESCAPE;
}

/* On a map that is over at once, or that walls alone decide, most wrong programs are right. */
TEST(random_maps_are_mostly_real_races)
{
    for (const Format *format = formats; format < formats + RACE_FORMAT_COUNT; format++) {
        int maps = 0;
        int long_escapes = 0;
        int losses = 0;
        for (int number = 0; number < plan_length(format); number++) {
            if (plan_stage(format, number) != STAGE_RANDOM)
                continue;
            Document input = input_of(format, 1, number);
            maps++;
            long_escapes += answer_to(&input.cases[0].map) >= 3;
            losses += is_lost_to_the_hazard(&input.cases[0].map);
            document_free(&input);
        }
        assert_true(long_escapes > maps / 3);
        assert_true(losses > maps / 4);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inputs_are_valid_and_go_just_up_to_the_judges_limits),
        cmocka_unit_test(random_maps_are_mostly_real_races),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

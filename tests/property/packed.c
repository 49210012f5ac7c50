/* The packed row reader against a reading of one character at a time. */
#include "mapfile/packed.h"
#include "base/random.h"
#include "support/equality.h"
#include "support/test.h"

enum { ROWS = 5, MOST_COLUMNS = 200 };

static Tile random_plain_tile(Random *random)
{
    static const Tile tiles[] = {TILE_OPEN, TILE_WALL, TILE_SOURCE};

    return tiles[random_below(random, COUNT(tiles))];
}

/* Full of bits that a row must replace, and that its neighbours must keep. */
static Map littered_map(Random *random, int columns)
{
    Map map;

    require(map_init(&map, ROWS, columns, &problems[RACE_OFF_MAP]));
    for (Cell cell = 0; cell < map_cells(&map); cell++)
        map_put(&map, cell, random_plain_tile(random));
    return map;
}

static bool read_by_character(const Format *format, const char *bytes, Map *map, int row)
{
    for (int column = 0; column < map->columns; column++) {
        const char *symbol = memchr(format->symbols, bytes[column], TILE_RUNNER);
        if (!symbol)
            return false;
        map_put(map, map_cell(map, row, column), (Tile)(symbol - format->symbols));
    }
    return true;
}

/* Allocated to the byte, so that a sanitizer sees any read beyond it. */
static char *random_row(Random *random, const Format *format, int columns)
{
    char *bytes = malloc((size_t)columns);

    require(bytes);
    for (int column = 0; column < columns; column++)
        bytes[column] = format->symbols[random_plain_tile(random)];
    return bytes;
}

/* A refused row may be left as anything, so both maps then get the same good one over it. */
static bool check(Random *random, const Format *format, const char *bytes, int columns)
{
    const int row = random_below(random, ROWS);
    char *good = random_row(random, format, columns);
    Map before = littered_map(random, columns);
    Map expected;

    require(map_copy(&expected, &before));
    const bool accepted = read_by_character(format, bytes, &expected, row);
    require(accepted || read_by_character(format, good, &expected, row));
    for (Instructions instructions = 0; instructions < INSTRUCTIONS_COUNT; instructions++) {
        Map map;
        require(map_copy(&map, &before));
        assert_int_equal(read_packed_row_with(instructions, format, bytes, &map, row), accepted);
        assert_true(accepted || read_packed_row_with(instructions, format, good, &map, row));
        assert_true(map_equals(&map, &expected));
        map_free(&map);
    }
    map_free(&before);
    map_free(&expected);
    free(good);
    return accepted;
}

TEST(reads_rows_of_every_width_in_every_format)
{
    Random random = {3055};

    for (int columns = 1; columns <= MOST_COLUMNS; columns++)
        for (int round = 0; round < 4 * RACE_FORMAT_COUNT; round++) {
            const Format *format = &formats[round % RACE_FORMAT_COUNT];
            char *bytes = random_row(&random, format, columns);
            assert_true(check(&random, format, bytes, columns));
            free(bytes);
        }
}

TEST(refuses_a_runner_in_any_column)
{
    const Format *format = &formats[BOJ5427];
    Random random = {5427};

    for (int columns = 1; columns <= MOST_COLUMNS; columns += 3)
        for (int column = 0; column < columns; column++) {
            char *bytes = random_row(&random, format, columns);
            bytes[column] = format->symbols[TILE_RUNNER];
            assert_false(check(&random, format, bytes, columns));
            free(bytes);
        }
}

TEST(accepts_three_bytes_and_no_others)
{
    Random random = {4179};

    for (int round = 0; round < 4 * RACE_FORMAT_COUNT; round++) {
        const Format *format = &formats[round % RACE_FORMAT_COUNT];
        int accepted = 0;
        for (int byte = 0; byte < 256; byte++) {
            const int columns = 1 + random_below(&random, MOST_COLUMNS);
            char *bytes = random_row(&random, format, columns);
            bytes[random_below(&random, columns)] = (char)byte;
            accepted += check(&random, format, bytes, columns);
            free(bytes);
        }
        assert_int_equal(accepted, 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_rows_of_every_width_in_every_format),
        cmocka_unit_test(refuses_a_runner_in_any_column),
        cmocka_unit_test(accepts_three_bytes_and_no_others),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}

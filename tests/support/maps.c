#include "support/maps.h"

#include "support/test.h"

Document document_from(const char *text)
{
    const Source source = {.name = "test", .bytes = text, .size = strlen(text)};
    Text error = text_new(LANGUAGE_ENGLISH);
    Document document;

    if (!document_read(&document, &source, &error))
        fail_msg("%s", error.bytes);
    return document;
}

Map map_from(const char *text)
{
    Document document = document_from(text);
    Map map;

    require(map_copy(&map, &document.cases[0].map));
    document_free(&document);
    return map;
}

Map random_map(Random *random, Goal goal, int most_rows, int most_columns)
{
    const int rows = 1 + random_below(random, most_rows);
    const int columns = max_int(1 + random_below(random, most_columns), 1 + (goal == GOAL_DEN));
    const int walls = random_below(random, 45);
    /* Left open, the border would end most races at once. */
    const int border_walls = goal != GOAL_DEN && random_chance(random, 75) ? 88 : walls;
    Map map;

    require(map_init(&map, rows, columns, goal));
    for (Cell cell = 0; cell < map_cells(&map); cell++)
        if (random_chance(random, map_on_border(&map, cell) ? border_walls : walls))
            map_put(&map, cell, TILE_WALL);
    for (int sources = random_below(random, 4); sources > 0; sources--)
        map_put(&map, random_below(random, map_cells(&map)), TILE_SOURCE);
    map_put(&map, random_below(random, map_cells(&map)), TILE_RUNNER);
    if (goal == GOAL_DEN) {
        const int distance = 1 + random_below(random, map_cells(&map) - 1);
        map_put(&map, (map.runner + distance) % map_cells(&map), TILE_DEN);
    }
    return map;
}

Record *complete_record(const Map *map, Algorithm algorithm)
{
    Record *record = record_new(map, algorithm);

    require(record);
    record_to_end(record);
    return record;
}

int sweep_answer(const Record *record, Question question, const Route *route, int slice)
{
    ReverseSweep *sweep = sweep_new(record, question, route);
    int answer;

    require(sweep);
    while (!sweep_advance(sweep, slice, &answer))
        assert_in_range(sweep_percent(sweep), 0, 99);
    sweep_free(sweep);
    return answer;
}

char *document_text(const Document *document)
{
    Text error = text_new(LANGUAGE_ENGLISH);
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    require(out);
    assert_true(document_write(out, document, &error));
    require(fclose(out) == 0);
    return text;
}

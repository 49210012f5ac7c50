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

Map random_map(Random *random, const Problem *problem, int most_rows, int most_columns)
{
    const int rows = 1 + random_below(random, most_rows);
    const int columns =
        max_int(1 + random_below(random, most_columns), 1 + (problem_has_goal(problem)));
    const int walls = random_below(random, 45);
    /* Left open, the border would end most races at once. */
    const int border_walls = !problem_has_goal(problem) && random_chance(random, 75) ? 88 : walls;
    Map map;

    require(map_init(&map, rows, columns, problem));
    for (Cell cell = 0; cell < map_cells(&map); cell++)
        if (random_chance(random, map_on_border(&map, cell) ? border_walls : walls))
            map_put(&map, cell, TILE_WALL);
    for (int sources = random_below(random, 4); sources > 0; sources--)
        map_put(&map, random_below(random, map_cells(&map)), TILE_SOURCE);
    map_put(&map, random_below(random, map_cells(&map)), TILE_RUNNER);
    if (problem_has_goal(problem)) {
        const int distance = 1 + random_below(random, map_cells(&map) - 1);
        map_put(&map, (map.runner + distance) % map_cells(&map), TILE_GOAL);
    }
    return map;
}

Trace *complete_trace(const Map *map, Algorithm algorithm)
{
    Trace *trace = trace_new(map, algorithm);

    require(trace);
    trace_to_end(trace);
    return trace;
}

int sweep_answer(const Trace *trace, Question question, const Route *route, int slice)
{
    ReverseSweep *sweep = sweep_new(trace, question, route);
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

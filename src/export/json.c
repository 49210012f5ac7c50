#include "export/kinds.h"
#include "export/summary.h"

/* Streamed, since 25,000,000 of jansson's values would take a gigabyte. */
static void write_table(FILE *out, const char *key, const Map *map, const Worklist *list)
{
    fprintf(out, ", \"%s\": [", key);
    for (int row = 0; row < map->rows && !ferror(out); row++) {
        fputs(row ? ", [" : "[", out);
        for (int column = 0; column < map->columns; column++) {
            const int minute = worklist_arrival(list, map_cell(map, row, column));
            if (minute == NEVER)
                fputs(column ? ", null" : "null", out);
            else
                fprintf(out, column ? ", %d" : "%d", minute);
        }
        fputc(']', out);
    }
    fputc(']', out);
}

bool write_json(FILE *out, const Exhibit *exhibit, Text *error)
{
    const Scene *scene = &exhibit->scene;
    json_t *summary = summary_to_json(&(Summary){
        .number = max_int(exhibit->case_number, 1),
        .format = scene->format,
        .map = scene->map,
        .answer = scene->record->outcome.answer,
        .route = scene->run->route.letters,
    });
    const bool begun =
        summary && fputc('{', out) != EOF && json_dumpf(summary, out, JSON_EMBED) == 0;

    json_decref(summary);
    if (!begun)
        return ferror(out) || text_fail_memory(error);
    write_table(out, "hazard", scene->map, &scene->record->lists[HAZARD]);
    write_table(out, "runner", scene->map, &scene->record->lists[RUNNER]);
    fputs("}\n", out);
    return true;
}

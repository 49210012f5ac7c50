#include "export/json.h"

#include <jansson.h>

#include "export/kinds.h"

static json_t *sizes_to_json(const Answer *answer)
{
    json_t *sizes = json_array();

    for (int i = 0; i < answer->value; i++)
        if (json_array_append_new(sizes, json_integer(answer->sizes[i])) != 0) {
            json_decref(sizes);
            return NULL;
        }
    return sizes;
}

static json_t *summary_to_json(const Summary *summary)
{
    const Answer *answer = &summary->answer;
    const Map *map = summary->map;
    json_t *object =
        json_pack("{sI ss si si so ss?}", "case", (json_int_t)summary->number, "format",
                  summary->format->name, "rows", map_layer_rows(map), "columns", map->columns,
                  "answer", answer->value == NO_ESCAPE ? json_null() : json_integer(answer->value),
                  "route", answer->route);

    if ((map->problem->has_layers &&
         json_object_set_new(object, "layers", json_integer(map->layers)) != 0) ||
        (answer->sizes && json_object_set_new(object, "sizes", sizes_to_json(answer)) != 0)) {
        json_decref(object);
        return NULL;
    }
    return object;
}

bool write_summary(FILE *out, const Summary *summary)
{
    json_t *object = summary_to_json(summary);
    const bool written = object && json_dumpf(object, out, 0) == 0 && fputc('\n', out) != EOF;

    json_decref(object);
    return written;
}

/* Streamed, since 25,000,000 of jansson's values would take a gigabyte. */
static bool write_table(FILE *out, const ExportRequest *request, const Scene *scene, Side side,
                        Text *error)
{
    const Map *map = scene->map;
    const int rows_before = side == HAZARD ? 0 : map->rows;

    fprintf(out, ", \"%s\": [", side == HAZARD ? "hazard" : "runner");
    for (int row = 0; row < map->rows && !ferror(out); row++) {
        if (!export_goes_on(request->listener, rows_before + row, 2 * map->rows, error))
            return false;
        fputs(row ? ", [" : "[", out);
        for (int column = 0; column < map->columns; column++) {
            const int minute = trace_arrival(scene->trace, side, map_cell(map, row, column));
            if (minute == NEVER)
                fputs(column ? ", null" : "null", out);
            else
                fprintf(out, column ? ", %d" : "%d", minute);
        }
        fputc(']', out);
    }
    fputc(']', out);
    return true;
}

static bool write_object(FILE *out, const ExportRequest *request, const Scene *scene, Text *error)
{
    Summary result = {request->items->case_number, scene->format, scene->map, {0}};
    json_t *summary =
        answer_of_trace(scene->trace, true, &result.answer) ? summary_to_json(&result) : NULL;
    const bool begun =
        summary && fputc('{', out) != EOF && json_dumpf(summary, out, JSON_EMBED) == 0;

    json_decref(summary);
    answer_free(&result.answer);
    if (!begun)
        return ferror(out) || text_fail_memory(error);
    if (!write_table(out, request, scene, HAZARD, error) ||
        !write_table(out, request, scene, RUNNER, error))
        return false;
    fputs("}\n", out);
    return true;
}

bool write_json(FILE *out, const ExportRequest *request, Text *error)
{
    Recording recording;
    bool written = recording_open(&recording, request, 0, error);

    if (written) {
        const Frame frame = recording_lone_still(&recording);
        written = write_object(out, request, &frame.scenes[frame.panes - 1], error);
    }
    recording_close(&recording);
    return written;
}

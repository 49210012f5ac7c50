#include "export/json.h"

#include "export/kinds.h"

/* Nothing here needs escaping, so it is printed as it is: jansson would take longer over a route
 * than the search does, and a gigabyte for the largest table. */
static void write_members(FILE *out, const Summary *summary)
{
    const Answer *answer = &summary->answer;
    const Map *map = summary->map;

    fprintf(out, "{\"case\": %lld, \"format\": \"%s\", \"rows\": %d, \"columns\": %d",
            summary->number, summary->format->name, map_layer_rows(map), map->columns);
    if (answer->value == NO_ESCAPE)
        fputs(", \"answer\": null", out);
    else
        fprintf(out, ", \"answer\": %d", answer->value);
    if (answer->route)
        fprintf(out, ", \"route\": \"%s\"", answer->route);
    else
        fputs(", \"route\": null", out);
    if (map->problem->has_layers)
        fprintf(out, ", \"layers\": %d", map->layers);
    if (!answer->sizes)
        return;
    fputs(", \"sizes\": [", out);
    for (int i = 0; i < answer->value; i++)
        fprintf(out, i ? ", %d" : "%d", answer->sizes[i]);
    fputc(']', out);
}

void write_summary(FILE *out, const Summary *summary)
{
    write_members(out, summary);
    fputs("}\n", out);
}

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
    const bool has_memory = answer_of_trace(scene->trace, true, &result.answer);

    if (has_memory)
        write_members(out, &result);
    answer_free(&result.answer);
    if (!has_memory)
        return text_fail_memory(error);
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

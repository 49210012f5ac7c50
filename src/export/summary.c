#include "export/summary.h"

json_t *summary_to_json(const Summary *summary)
{
    json_t *answer = summary->answer == NO_ESCAPE ? json_null() : json_integer(summary->answer);

    return json_pack("{sI ss si si so ss?}", "case", (json_int_t)summary->number, "format",
                     summary->format->name, "rows", summary->map->rows, "columns",
                     summary->map->columns, "answer", answer, "route", summary->route);
}

bool write_summary(FILE *out, const Summary *summary)
{
    json_t *object = summary_to_json(summary);
    const bool written = object && json_dumpf(object, out, 0) == 0 && fputc('\n', out) != EOF;

    json_decref(object);
    return written;
}

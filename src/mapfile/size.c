#include "mapfile/size.h"

#include "mapfile/line.h"

bool size_from_text(const char *typed, int *rows, int *columns, Text *error)
{
    Buffer scratch = {0};
    Line line;
    const bool parsed = line_parse(&line, (RawLine){typed, strlen(typed), {0}}, &scratch);

    buffer_free(&scratch);
    if (!parsed)
        return text_fail_memory(error);
    if (line.kind != LINE_SIZE || line.numbers[0] == 0 || line.numbers[1] == 0)
        return text_fail(error, "expected rows x columns, such as 12x30, not '%s'",
                         text_foreign(typed).bytes);
    if (line.numbers[0] > MAP_MOST_CELLS / line.numbers[1])
        return text_fail(error, "this map is too large; the limit is %s cells",
                         grouped(MAP_MOST_CELLS).digits);
    *rows = (int)line.numbers[0];
    *columns = (int)line.numbers[1];
    return true;
}

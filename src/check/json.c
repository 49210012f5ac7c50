#include <jansson.h>

#include "base/utf8.h"
#include "check/report.h"

/* More than any right output. */
enum { MOST_QUOTED_BYTES = 1 << 20, DIGITS_OF_SECONDS = 4 };

static const char *const verdicts[FAULT_COUNT] = {
    [FAULT_NONE] = "passed",           [FAULT_WRONG_ANSWER] = "wrong-answer",
    [FAULT_CRASH] = "crash",           [FAULT_TIMEOUT] = "timeout",
    [FAULT_MEMORY] = "runaway-memory", [FAULT_ENDLESS_OUTPUT] = "endless-output",
};

/* JSON holds only UTF-8, and many readers of it refuse NUL. */
static json_t *foreign_string(const Buffer *text)
{
    const char *cursor = buffer_string(text);
    const char *end = cursor + text->length;
    Buffer clean = {0};
    bool has_memory = true;

    while (cursor < end && has_memory && clean.length < MOST_QUOTED_BYTES) {
        const uint32_t character = utf8_next(&cursor, end);
        char bytes[UTF8_MAX];
        const size_t length = utf8_put(character ? character : UTF8_INVALID, bytes);
        has_memory = buffer_append(&clean, bytes, length);
    }
    json_t *string = has_memory ? json_string(buffer_string(&clean)) : NULL;
    buffer_free(&clean);
    return string;
}

static json_t *number_or_null(int number)
{
    return number ? json_integer(number) : json_null();
}

static json_t *suspect_names(const Diagnosis *diagnosis, bool is_proven)
{
    json_t *names = json_array();

    for (int i = 0; i < diagnosis->count; i++)
        if (diagnosis->suspects[i].is_proven == is_proven &&
            json_array_append_new(names, json_string(diagnosis->suspects[i].name)) != 0) {
            json_decref(names);
            return NULL;
        }
    return names;
}

static json_t *finding_to_json(const Check *check)
{
    const Execution *run = &check->failure.run;
    const Format *fitting = check->diagnosis.fitting_format;

    if (!run->fault)
        return json_null();
    return json_pack("{ss ss so so so so so si si sb sb ss?}", "input", check->input.bytes,
                     "expected", check->expected.bytes, "output", foreign_string(&run->output),
                     "stderr", foreign_string(&run->errors), "case",
                     number_or_null(check->failure.grade.case_number), "signal",
                     number_or_null(run->signal), "exit_status", number_or_null(run->exit_status),
                     "cells", cells_in(&check->failure.input), "shrink_runs", check->shrink_runs,
                     "out_of_budget", check->out_of_budget, "erratic", check->is_erratic,
                     "fitting_format", fitting ? fitting->name : NULL);
}

bool report_in_json(FILE *out, const Check *check)
{
    json_t *object = json_pack(
        "{ss ss si si sf sI so so so}", "verdict", verdicts[check->failure.run.fault], "format",
        check->format->name, "inputs", check->inputs, "maps", check->cases, "slowest_seconds",
        check->slowest_seconds, "peak_memory_bytes", (json_int_t)check->peak_memory, "mistakes",
        suspect_names(&check->diagnosis, true), "consistent_with",
        suspect_names(&check->diagnosis, false), "finding", finding_to_json(check));
    const bool dumped =
        object && json_dumpf(object, out, JSON_REAL_PRECISION(DIGITS_OF_SECONDS)) == 0;

    json_decref(object);
    if (dumped)
        fputc('\n', out);
    return dumped || ferror(out);
}

#include "check/transcript.h"

#include "base/atomic.h"
#include "mapfile/writer.h"
#include "solve/answer.h"

static bool write_right_answer(FILE *out, const Format *format, const Map *map)
{
    Route route;
    int answer;

    if (!find_route(map, &answer, &route))
        return false;
    write_answer(out, format, answer, route.letters);
    route_free(&route);
    return true;
}

static bool write_right_answers(FILE *out, const void *document, Text *error)
{
    const Document *input = document;

    for (int i = 0; i < input->count; i++)
        if (!write_right_answer(out, input->format, &input->cases[i].map))
            return text_fail_memory(error);
    return true;
}

static bool transcribe(Buffer *text, Writer *writer, const Document *input)
{
    FILE *out = open_memstream(&text->bytes, &text->length);
    Text error = text_new(LANGUAGE_ENGLISH);

    if (!out)
        return false;
    const bool written = writer(out, input, &error) && !ferror(out);
    return fclose(out) == 0 && written;
}

bool transcribe_input(Buffer *text, const Document *input)
{
    return transcribe(text, document_write, input);
}

bool transcribe_answers(Buffer *text, const Document *input)
{
    return transcribe(text, write_right_answers, input);
}

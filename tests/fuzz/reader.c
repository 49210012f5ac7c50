/* A libFuzzer target. Any bytes must be refused with a message that is safe to show, or load as
 * valid maps that are written and read back unchanged. */
#include <stdlib.h>

#include "base/utf8.h"
#include "mapfile/document.h"
#include "mapfile/notes.h"
#include "support/equality.h"

#define check(condition) ((condition) ? (void)0 : give_up(#condition))

static void give_up(const char *condition)
{
    fprintf(stderr, "does not hold: %s\n", condition);
    abort();
}

static void check_safe_to_show(const Text *text)
{
    const char *end = text->bytes + text->length;

    check(utf8_is_valid(text->bytes, text->length));
    for (const char *cursor = text->bytes; cursor < end;) {
        const uint32_t character = utf8_next(&cursor, end);
        check(character == '\n' || !is_control(character));
    }
}

static void check_message(void *context, const Text *message)
{
    (void)context;
    check(strncmp(message->bytes, "map:", 4) == 0);
    check_safe_to_show(message);
}

static void check_case(const Case *entry, const Format *format)
{
    const Map *map = &entry->map;
    Text shown = text_new(LANGUAGE_KOREAN);

    check(map->problem == format->problem);
    check(map->runner >= 0 && map->runner < map_cells(map) && map->runner != map->goal);
    check(!map_is_wall(map, map->runner) && !map_is_source(map, map->runner));
    check((map->goal != NO_CELL) == (problem_has_goal(map->problem)));
    notes_title(&entry->notes, &shown);
    notes_description(&entry->notes, &shown);
    notes_caption(&entry->notes, 3, &shown);
    check_safe_to_show(&shown);
}

static char *text_of(const Document *document, size_t *size)
{
    Text error = text_new(LANGUAGE_ENGLISH);
    char *text = NULL;
    FILE *out = open_memstream(&text, size);

    check(out && document_write(out, document, &error) && fclose(out) == 0);
    return text;
}

static void refuse_warning(void *context, const Text *warning)
{
    (void)context;
    give_up(warning->bytes);
}

static void check_round_trip(const Document *document)
{
    Source source = {.name = "saved", .format = document->format, .listener.warn = refuse_warning};
    Text error = text_new(LANGUAGE_ENGLISH);
    char *text = text_of(document, &source.size);
    Document again;

    source.bytes = text;
    if (!document_read(&again, &source, &error))
        give_up(error.bytes);
    check(again.count == document->count);
    for (int i = 0; i < again.count; i++) {
        const Case *before = &document->cases[i];
        check(map_equals(&again.cases[i].map, &before->map));
        check(strcmp(buffer_string(&again.cases[i].notes), buffer_string(&before->notes)) == 0);
    }
    check(strcmp(buffer_string(&again.last_notes), buffer_string(&document->last_notes)) == 0);
    document_free(&again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* The size also picks a format to insist on, or more often none. */
    const size_t choice = size % (3 * (size_t)RACE_FORMAT_COUNT);
    const Source source = {"map", (const char *)data, size,
                           choice < RACE_FORMAT_COUNT ? &formats[choice] : NULL,
                           .listener.warn = check_message};
    Text error = text_new(size % 2 ? LANGUAGE_KOREAN : LANGUAGE_ENGLISH);
    Document document;

    if (!document_read(&document, &source, &error)) {
        check_message(NULL, &error);
        return 0;
    }
    check(document.count > 0);
    for (int i = 0; i < document.count; i++)
        check_case(&document.cases[i], document.format);
    check_round_trip(&document);
    document_free(&document);
    return 0;
}

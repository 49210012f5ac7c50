#include "mapfile/document.h"

#include <stdlib.h>

#include "mapfile/writer.h"

/* `solve` streams, but a document is held whole, so endless cases must stop somewhere. */
enum { MOST_DOCUMENT_MEBIBYTES = 256, MOST_DOCUMENT_CASES = 2000000 };

bool document_add(Document *document, Case *entry)
{
    Case *cases =
        grow(document->cases, &document->capacity, (size_t)document->count + 1, sizeof *cases);

    if (!cases) {
        case_free(entry);
        return false;
    }
    document->cases = cases;
    cases[document->count++] = *entry;
    return true;
}

/* Two bits a cell, and the notes. */
static size_t size_of(const Case *entry)
{
    return (size_t)divide_up(map_cells(&entry->map), 4) + entry->notes.length;
}

static bool read_cases(Document *document, Reader *reader, const Source *source, Text *error)
{
    const size_t most = (size_t)MOST_DOCUMENT_MEBIBYTES << 20;

    for (size_t size = 0; size <= most && document->count <= MOST_DOCUMENT_CASES;) {
        Case next;
        const ReadResult result = reader_next(reader, &next);
        if (result != READ_CASE) {
            document->last_notes = next.notes;
            document->format = reader_format(reader);
            return result == READ_END;
        }
        size += size_of(&next);
        if (!document_add(document, &next))
            return text_fail_memory(error);
    }
    return text_fail(
        error,
        "%s: too many cases to open at once; the limits are %s cases, and %d MiB of maps and notes",
        text_foreign(source_label(source)).bytes, grouped(MOST_DOCUMENT_CASES).digits,
        MOST_DOCUMENT_MEBIBYTES);
}

bool document_read(Document *document, const Source *source, Text *error)
{
    Reader *reader = reader_open(source, error);

    *document = (Document){0};
    const bool read = reader && read_cases(document, reader, source, error);
    reader_close(reader);
    if (!read)
        document_free(document);
    return read;
}

void document_free(Document *document)
{
    for (int i = 0; i < document->count; i++)
        case_free(&document->cases[i]);
    free(document->cases);
    buffer_free(&document->last_notes);
    *document = (Document){0};
}

static void write_notes(FILE *out, const Buffer *notes)
{
    for (size_t at = 0; at < notes->length;) {
        const size_t length = strcspn(notes->bytes + at, "\n") + 1;
        fputs("; ", out);
        fwrite(notes->bytes + at, 1, length, out);
        at += length;
    }
}

bool document_write(FILE *out, const void *document, Text *error)
{
    const Document *whole = document;

    (void)error;
    for (int i = 0; i < whole->count; i++) {
        write_notes(out, &whole->cases[i].notes);
        if (i == 0)
            write_count(out, whole->format, whole->count);
        write_map(out, whole->format, &whole->cases[i].map);
    }
    write_ending(out, whole->format);
    write_notes(out, &whole->last_notes);
    return true;
}

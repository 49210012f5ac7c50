#include "mapfile/document.h"

#include <stdlib.h>

#include "mapfile/writer.h"

/* `solve` streams, but a document is held whole, so endless cases must stop somewhere. */
enum { MOST_DOCUMENT_MEBIBYTES = 256, ALLOCATION_OVERHEAD = 64 };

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

static size_t memory_of(const Case *entry)
{
    return sizeof *entry + ALLOCATION_OVERHEAD + entry->notes.capacity +
           2 * bits_words(map_cells(&entry->map)) * sizeof(Bits);
}

static bool read_cases(Document *document, Reader *reader, const Source *source, Text *error)
{
    for (size_t memory = 0; memory >> 20 < MOST_DOCUMENT_MEBIBYTES;) {
        Case next;
        const ReadResult result = reader_next(reader, &next);
        if (result != READ_CASE) {
            document->last_notes = next.notes;
            document->format = reader_format(reader);
            return result == READ_END;
        }
        memory += memory_of(&next);
        if (!document_add(document, &next))
            return text_fail_memory(error);
    }
    return text_fail(error, "%s: too many cases to open at once; the limit is %d MiB of maps",
                     text_foreign(source_label(source)).bytes, MOST_DOCUMENT_MEBIBYTES);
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
    write_notes(out, &whole->last_notes);
    return true;
}

#include "player/shelf.h"

#include <stdlib.h>

#include "base/embedded.h"
#include "search/trace.h"

/* A mistake that leaves the answer right is plain once it costs this many times the pushes. */
enum { PLAIN_BLOW_UP = 1000 };

static int count_of(const EmbeddedFile *files)
{
    int count = 0;

    while (files[count].name)
        count++;
    return count;
}

int shelf_first_map(void)
{
    return count_of(embedded_lessons);
}

int shelf_first_own(void)
{
    return shelf_first_map() + count_of(embedded_maps);
}

Source shelf_built_in(int slot)
{
    const EmbeddedFile *file = slot < shelf_first_map() ? &embedded_lessons[slot]
                                                        : &embedded_maps[slot - shelf_first_map()];

    return (Source){.name = file->name, .bytes = file->bytes, .size = file->size};
}

static bool shows_mistake(const Map *map, const Mistake *mistake)
{
    Trace *right = trace_new(map, algorithm_of(mistake->method));
    Trace *wrong = trace_new(map, mistake_algorithm(mistake, 0));
    bool shows = false;

    if (right && wrong) {
        trace_to_outcome(right);
        trace_to_outcome(wrong);
        shows = trace_outcome(wrong)->kind != OUTCOME_GAVE_UP &&
                (trace_outcome(wrong)->answer != trace_outcome(right)->answer ||
                 trace_totals(wrong, RUNNER).pushes >
                     PLAIN_BLOW_UP * trace_totals(right, RUNNER).pushes);
    }
    trace_free(right);
    trace_free(wrong);
    return shows;
}

int shelf_example_of(const Mistake *mistake)
{
    Text unused = text_new(LANGUAGE_ENGLISH);
    int best = NO_SLOT;
    int fewest_cells = INT_MAX;

    for (int slot = 0; slot < shelf_first_own(); slot++) {
        const Source source = shelf_built_in(slot);
        Document document;
        if (!document_read(&document, &source, &unused))
            continue;
        const Map *map = &document.cases[0].map;
        if (map_cells(map) < fewest_cells && shows_mistake(map, mistake)) {
            best = slot;
            fewest_cells = map_cells(map);
        }
        document_free(&document);
    }
    return best;
}

static Volume *volume_in(const Shelf *shelf, int slot)
{
    return slot < shelf_first_own() ? NULL : &shelf->volumes[slot - shelf_first_own()];
}

int shelf_add(Shelf *shelf, const char *name)
{
    Volume *volumes =
        grow(shelf->volumes, &shelf->capacity, (size_t)shelf->count + 1, sizeof *volumes);

    if (!volumes)
        return NO_SLOT;
    shelf->volumes = volumes;
    volumes[shelf->count] = (Volume){.name = strdup(name)};
    return volumes[shelf->count].name ? shelf_first_own() + shelf->count++ : NO_SLOT;
}

int shelf_add_file(Shelf *shelf, const char *path)
{
    for (int i = 0; i < shelf->count; i++)
        if (strcmp(shelf->volumes[i].name, path) == 0)
            return shelf_first_own() + i;
    return shelf_add(shelf, path);
}

int shelf_rename(Shelf *shelf, int slot, const char *name)
{
    if (slot < shelf_first_own())
        return shelf_add_file(shelf, name);
    Volume *volume = &shelf->volumes[slot - shelf_first_own()];
    char *copy = strdup(name);
    if (!copy)
        return NO_SLOT;
    free(volume->name);
    volume->name = copy;
    return slot;
}

void shelf_drop_last(Shelf *shelf)
{
    Volume *last = &shelf->volumes[--shelf->count];

    free(last->name);
    document_free(&last->kept);
}

void shelf_free(Shelf *shelf)
{
    while (shelf->count > 0)
        shelf_drop_last(shelf);
    free(shelf->volumes);
    *shelf = (Shelf){0};
}

const char *shelf_name(const Shelf *shelf, int slot)
{
    const Volume *volume = volume_in(shelf, slot);

    return volume ? source_label(&(Source){.name = volume->name}) : shelf_built_in(slot).name;
}

const Document *shelf_kept(const Shelf *shelf, int slot)
{
    const Volume *volume = volume_in(shelf, slot);

    return volume && volume->kept.count > 0 ? &volume->kept : NULL;
}

int shelf_neighbour(const Shelf *shelf, int slot, int way)
{
    const int own = shelf_first_own();
    const int next = slot + way;

    return next >= 0 && next < own + shelf->count && (next < own) == (slot < own) ? next : NO_SLOT;
}

bool shelf_take(Shelf *shelf, int slot, Source how, Book *book, Text *error)
{
    Volume *volume = volume_in(shelf, slot);

    if (volume && volume->kept.count > 0) {
        *book = (Book){.document = volume->kept};
        volume->kept = (Document){0};
        return true;
    }
    how.name = volume ? volume->name : NULL;
    const Source source = volume ? how : shelf_built_in(slot);
    return book_read(book, &source, error);
}

void shelf_put_back(Shelf *shelf, int slot, Book *book)
{
    Volume *volume = volume_in(shelf, slot);

    if (volume && !book_has_file(book)) {
        while (history_peek(&book->history, -1) &&
               history_travel(&book->history, &book->document, -1))
            continue;
        document_free(&volume->kept);
        volume->kept = book->document;
        book->document = (Document){0};
    }
    book_free(book);
}

#include "player/recovery.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/atomic.h"

#define FILE_PREFIX "recovered-"
#define FILE_SUFFIX ".txt"
#define NOTE_PREFIX "recovered: "

static bool find_folder(Path *folder)
{
    const char *state = getenv("XDG_STATE_HOME");

    if (state && *state == '/')
        return path_set(folder, state) && path_descend(folder, "floodstep");
    errno = ENOENT;
    return getenv("HOME") && path_set_typed(folder, "~/.local/state/floodstep");
}

static bool write_with_origin(FILE *out, const void *context, Text *error)
{
    const Book *book = context;
    Path origin = {""};

    /* The next start may be in another folder. A name that no note can hold is left out. */
    if (!book_has_file(book) || !getcwd(origin.bytes, sizeof origin.bytes) ||
        !path_descend(&origin, book->path.bytes) || strpbrk(origin.bytes, "\r\n"))
        origin.bytes[0] = '\0';
    fprintf(out, "; " NOTE_PREFIX "%d %s\n", book->shown + 1, origin.bytes);
    return document_write(out, &book->document, error);
}

static bool choose_name(Path *path, Text *error)
{
    Text name = text_new(LANGUAGE_ENGLISH);

    /* Names sort by time. */
    text_add(&name, FILE_PREFIX "%011lld-%ld" FILE_SUFFIX, (long long)time(NULL), (long)getpid());
    if (find_folder(path) && path_make_folders(path) && path_descend(path, name.bytes))
        return true;
    return text_fail_system(error, path->bytes[0] ? path->bytes : "XDG_STATE_HOME", errno);
}

bool recovery_write(Book *book, Text *error)
{
    return (book->recovery.bytes[0] || choose_name(&book->recovery, error)) &&
           write_atomically(book->recovery.bytes, write_with_origin, book, error);
}

static int is_recovery(const struct dirent *entry)
{
    const char *extension = strrchr(entry->d_name, '.');

    return strncmp(entry->d_name, FILE_PREFIX, strlen(FILE_PREFIX)) == 0 && extension &&
           strcmp(extension, FILE_SUFFIX) == 0;
}

bool recovery_find(Path *path)
{
    struct dirent **entries = NULL;
    const int count =
        find_folder(path) ? scandir(path->bytes, &entries, is_recovery, alphasort) : 0;
    const bool found = count > 0 && path_descend(path, entries[count - 1]->d_name);

    for (int i = 0; i < count; i++)
        free(entries[i]);
    free(entries);
    return found;
}

static void take_origin(Book *book)
{
    Buffer *notes = &book->document.cases[0].notes;
    char *origin;

    if (strncmp(buffer_string(notes), NOTE_PREFIX, strlen(NOTE_PREFIX)) != 0)
        return;
    const size_t length = strcspn(notes->bytes, "\n") + 1;
    notes->bytes[length - 1] = '\0';
    const long number = strtol(notes->bytes + strlen(NOTE_PREFIX), &origin, 10);
    book->shown = number >= 1 && number <= book->document.count ? (int)number - 1 : 0;
    if (!path_set(&book->path, origin + (*origin == ' ')))
        book->path.bytes[0] = '\0';
    notes->length -= length;
    memmove(notes->bytes, notes->bytes + length, notes->length + 1);
}

bool recovery_read(Book *book, const Path *path, Text *error)
{
    *book = (Book){.recovery = *path, .history.saved = -1};
    if (!document_read(&book->document, &(Source){.name = path->bytes}, error))
        return false;
    take_origin(book);
    /* The file as it stands now is no news. */
    book_notice_new_version(book);
    return true;
}

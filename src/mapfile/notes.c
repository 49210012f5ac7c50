#include "mapfile/notes.h"

#include <stdlib.h>

#include "base/utf8.h"
#include "mapfile/encoding.h"

enum { LONGEST_MINUTE = 9 };

static void advance(Note *note, size_t count)
{
    note->text += count;
    note->length -= count;
}

static bool take_key(Note *note)
{
    const size_t length = strspn(note->text, "abcdefghijklmnopqrstuvwxyz-");

    if (length == 0 || strncmp(note->text + length, ": ", 2) != 0)
        return false;
    note->key = note->text;
    note->key_length = length;
    advance(note, length + 2);
    return true;
}

static bool take_language(Note *note)
{
    Note rest = *note;

    if (!take_key(&rest))
        return false;
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        if (spells(rest.key, rest.key_length, language_code(language))) {
            advance(note, note->length - rest.length);
            note->language = language;
            return true;
        }
    return false;
}

static bool take_minute(Note *note)
{
    const size_t digits = *note->text == '@' ? strspn(note->text + 1, "0123456789") : 0;

    if (digits == 0 || digits > LONGEST_MINUTE || note->text[1 + digits] != ' ')
        return false;
    note->minute = (int)strtol(note->text + 1, NULL, 10);
    advance(note, digits + 2);
    return true;
}

bool notes_next(NoteCursor *cursor, Note *note)
{
    if (cursor->at >= cursor->notes->length)
        return false;
    *note = (Note){.text = cursor->notes->bytes + cursor->at};
    note->length = strcspn(note->text, "\n");
    cursor->at += note->length + 1;
    note->is_translation = take_language(note);

    bool *has_title = &cursor->has_title[note->is_translation ? note->language : LANGUAGE_COUNT];
    if (take_minute(note)) {
        note->kind = NOTE_CAPTION;
    } else if (take_key(note)) {
        note->kind = NOTE_SETTING;
    } else {
        note->kind = *has_title ? NOTE_DESCRIPTION : NOTE_TITLE;
        *has_title = true;
    }
    return true;
}

void note_text(const Note *note, Text *text)
{
    if (utf8_is_valid(note->text, note->length) || !add_as_cp949(text, note->text, note->length))
        text_add_foreign(text, note->text, note->length);
}

static bool is_in(const Note *note, bool translated, Language language)
{
    return note->is_translation == translated && (!translated || note->language == language);
}

static bool gather_from(const Buffer *notes, NoteKind kind, int minute, bool translated, Text *text)
{
    NoteCursor cursor = {.notes = notes};
    bool found = false;

    for (Note note; notes_next(&cursor, &note);) {
        if (note.kind != kind || note.minute != minute || note.length == 0 ||
            !is_in(&note, translated, text->language))
            continue;
        advance(&note, strspn(note.text, " "));
        text_space(text);
        note_text(&note, text);
        found = true;
    }
    return found;
}

static bool gather(const Buffer *notes, NoteKind kind, int minute, Text *text)
{
    return gather_from(notes, kind, minute, true, text) ||
           gather_from(notes, kind, minute, false, text);
}

bool notes_title(const Buffer *notes, Text *text)
{
    return gather(notes, NOTE_TITLE, 0, text);
}

bool notes_description(const Buffer *notes, Text *text)
{
    return gather(notes, NOTE_DESCRIPTION, 0, text);
}

bool notes_caption(const Buffer *notes, int minute, Text *text)
{
    return gather(notes, NOTE_CAPTION, minute, text);
}

bool notes_have_captions(const Buffer *notes)
{
    NoteCursor cursor = {.notes = notes};

    for (Note note; notes_next(&cursor, &note);)
        if (note.kind == NOTE_CAPTION)
            return true;
    return false;
}

static bool find_title(const Buffer *notes, bool translated, Language language, Note *note)
{
    for (NoteCursor cursor = {.notes = notes}; notes_next(&cursor, note);)
        if (note->kind == NOTE_TITLE && is_in(note, translated, language))
            return true;
    return false;
}

/* A space in front keeps a title such as "maze: easy" from being read as another kind of note. */
static bool append_title(Buffer *notes, const char *title)
{
    Note note = {.text = title, .length = strlen(title)};
    const bool needs_space = take_key(&note) || take_minute(&note);

    return buffer_append(notes, " ", needs_space) &&
           buffer_append(notes, title, strcspn(title, "\r\n")) && buffer_append(notes, "\n", 1);
}

bool notes_retitle(const Buffer *notes, const char *title, Language language, Buffer *result)
{
    const char *old = buffer_string(notes);
    Note note;
    const bool had_title =
        find_title(notes, true, language, &note) || find_title(notes, false, language, &note);
    const size_t start = had_title ? (size_t)(note.text - old) : 0;
    const size_t rest = had_title ? start + note.length + 1 : 0;

    *result = (Buffer){0};
    /* An empty title stays as an empty note, or the description would take its place. */
    if (!*title && start == 0 && rest == notes->length)
        return true;
    if (buffer_append(result, old, start) &&
        ((!*title && !had_title) || append_title(result, title)) &&
        buffer_append(result, old + rest, notes->length - rest))
        return true;
    buffer_free(result);
    return false;
}

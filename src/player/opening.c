#include "player/opening.h"

#include "player/edits.h"
#include "player/modes.h"
#include "player/navigation.h"
#include "player/recovery.h"

static void add_warning(void *context, const Text *warning)
{
    Text *notice = &((Player *)context)->notice.text;

    text_add(notice, notice->length ? "\n%s" : "%s", warning->bytes);
}

static bool pass_pulse(void *context, long long bytes_read)
{
    const Listener *listener = &((Player *)context)->reading.listener;

    return !listener->pulse || listener->pulse(listener->context, bytes_read);
}

/* Warnings gather in the notice. */
static Source begin_reading(Player *player)
{
    player_notice(player);
    return (Source){.format = player->reading.format,
                    .encoding = player->reading.encoding,
                    .listener = {pass_pulse, add_warning, player}};
}

static bool fail(Player *player, const Text *error)
{
    *player_error(player) = *error;
    return false;
}

/* A lesson sets the view for as long as it is on show. */
static Setup setup_for(const Player *player, const Lesson *lesson)
{
    if (lesson->sets_view)
        return lesson->setup;
    return player->lesson.sets_view ? player->own_setup : player->setup;
}

static void start_afresh(Player *player)
{
    if (player->mode != MODE_EDIT || !mode_can_host(player, MODE_EDIT))
        mode_leave(player);
    player->cursor = player_map(player)->runner;
    player->brush = TILE_WALL;
    player->detour_from = NO_SLOT;
    player->playback.way = 0;
    player->failed_slot = NO_SLOT;
    player->maps_shown++;
}

/* A new version of the same map keeps the user's view and mode, unless its notes now set another
 * view. A failure changes nothing. */
static bool show(Player *player, const Document *document, int case_index, bool is_new_version)
{
    const Case *entry = &document->cases[case_index];
    const Lesson lesson = lesson_read(&entry->notes, &player->notice.text);
    const bool carries_on = is_new_version && setup_equals(lesson.setup, player->lesson.setup);
    const Setup setup = carries_on ? player->setup : setup_for(player, &lesson);
    Timeline *timeline = timeline_new(&entry->map, document->format, setup.lineup, setup.grain);

    if (!timeline)
        return text_fail_memory(player_error(player));
    if (!player->lesson.sets_view)
        player->own_setup = player->setup;
    player->lesson = lesson;
    player->setup = setup;
    player->answer_before = NO_GUESS;
    player_install(player, timeline);
    if (!carries_on)
        start_afresh(player);
    return true;
}

bool open_case(Player *player, int case_index)
{
    if (!show(player, &player->book.document, case_index, false))
        return false;
    player->book.shown = case_index;
    return true;
}

static void swap_book(Player *player, int slot, const Book *book)
{
    book_drop_recovery(&player->book);
    shelf_put_back(&player->shelf, player->slot, &player->book);
    player->book = *book;
    player->book.encoding = player->reading.encoding;
    player->slot = slot;
}

/* Takes the book over, whether or not it can be shown. */
static bool adopt(Player *player, int slot, Book *book)
{
    if (slot == NO_SLOT) {
        book_free(book);
        return text_fail_memory(player_error(player));
    }
    if (!show(player, &book->document, book->shown, false)) {
        shelf_put_back(&player->shelf, slot, book);
        return false;
    }
    swap_book(player, slot, book);
    return true;
}

bool open_slot(Player *player, int slot, int case_index)
{
    Text error = text_new(player->language);
    Book book;

    if (!shelf_take(&player->shelf, slot, begin_reading(player), &book, &error))
        return fail(player, &error);
    const int last = book.document.count - 1;
    if (case_index > last) {
        text_fail(player_error(player), "%s: there is no case %d; the last is case %d",
                  text_foreign(shelf_name(&player->shelf, slot)).bytes, case_index + 1, last + 1);
        shelf_put_back(&player->shelf, slot, &book);
        return false;
    }
    book.shown = case_index == LAST_CASE ? last : case_index;
    return adopt(player, slot, &book);
}

bool open_file(Player *player, const char *path)
{
    const int volumes = player->shelf.count;
    /* Standard input is the keyboard by now. */
    const int slot = shelf_add_file(&player->shelf, strcmp(path, "-") == 0 ? "./-" : path);

    if (slot == NO_SLOT)
        return text_fail_memory(player_error(player));
    if (open_slot(player, slot, 0))
        return true;
    if (player->shelf.count > volumes && player->slot != slot)
        shelf_drop_last(&player->shelf);
    return false;
}

bool open_pasted(Player *player, const Buffer *text)
{
    Text error = text_new(player->language);
    Source source = begin_reading(player);
    Book book;

    source.name = translate(player->language, "<pasted>");
    source.bytes = buffer_string(text);
    source.size = text->length;
    source.encoding = NULL; /* the option is for files */
    if (!book_read(&book, &source, &error))
        return fail(player, &error);
    return adopt(player, shelf_add(&player->shelf, source.name), &book);
}

bool open_blank(Player *player, int rows, int columns)
{
    Book book = {0};

    if (!blank_document(&book.document, player->book.document.format, rows, columns,
                        player_error(player)))
        return false;
    return adopt(player, shelf_add(&player->shelf, translate(player->language, "<new map>")),
                 &book);
}

bool open_recovered(Player *player, const Path *path)
{
    Book book;

    if (!recovery_read(&book, path, player_error(player)))
        return false;
    const int slot = book_has_file(&book)
                         ? shelf_add_file(&player->shelf, book.path.bytes)
                         : shelf_add(&player->shelf, translate(player->language, "<new map>"));
    if (!adopt(player, slot, &book))
        return false;
    mode_enter(player, MODE_EDIT);
    return true;
}

void open_example(Player *player)
{
    const Setup setup = player->setup;
    const bool is_detour = player->detour_from != NO_SLOT;
    const int from = is_detour ? player->detour_from : player->slot;
    const int from_case = is_detour ? player->detour_case : player->book.shown;
    const int slot = shelf_example_of(setup.lineup.mistake);

    if (slot == NO_SLOT) {
        text_fail_memory(player_error(player));
    } else if (open_slot(player, slot, 0)) {
        player_set_lineup(player, setup.lineup);
        player->detour_from = from;
        player->detour_case = from_case;
    }
}

void open_origin(Player *player)
{
    player_end_comparison(player);
    /* If the example is a lesson, the saved setup still names the mistake. */
    player->own_setup.lineup.mistake = NULL;
    open_slot(player, player->detour_from, player->detour_case);
}

void open_again(Player *player)
{
    const Seek place = timeline_bookmark(player->timeline);
    Text error = text_new(player->language);
    Source source = begin_reading(player);
    Book book;

    source.name = player->book.path.bytes;
    if (!book_read(&book, &source, &error)) {
        fail(player, &error);
        return;
    }
    book.shown = min_int(player->book.shown, book.document.count - 1);
    if (!show(player, &book.document, book.shown, true)) {
        book_free(&book);
        return;
    }
    swap_book(player, player->slot, &book);
    timeline_seek(player->timeline, place);
    if (player->notice.text.length == 0)
        text_say(player_notice(player), "The file changed on disk, and has been read again.");
}

static int neighbouring_slot(const Player *player, int way)
{
    const bool passes =
        player->failed_slot != NO_SLOT && (player->failed_slot - player->slot) * way > 0;

    return shelf_neighbour(&player->shelf, passes ? player->failed_slot : player->slot, way);
}

static bool has_neighbouring_case(const Player *player, int way)
{
    return player->book.shown + way >= 0 && player->book.shown + way < player->book.document.count;
}

bool neighbour_is_another_file(const Player *player, int way)
{
    return !has_neighbouring_case(player, way) && neighbouring_slot(player, way) != NO_SLOT;
}

void open_neighbour(Player *player, int way)
{
    const int slot = neighbouring_slot(player, way);

    if (has_neighbouring_case(player, way))
        open_case(player, player->book.shown + way);
    else if (slot == NO_SLOT)
        text_tell(player_notice(player), way > 0
                                             ? N_("This is the last map. Press o for others.")
                                             : N_("This is the first map. Press o for others."));
    else if (!open_slot(player, slot, way > 0 ? 0 : LAST_CASE))
        player->failed_slot = slot;
}

#include "player/open_map.h"

#include <sys/stat.h>

#include "player/modes.h"
#include "player/navigation.h"
#include "workspace/convert.h"
#include "workspace/edit_ops.h"
#include "workspace/recovery.h"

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

/* Warnings gather in the notice, and readings to choose from in the question. */
static Source begin_reading(Player *player)
{
    player_notice(player);
    readings_free(&player->question.readings);
    player->question = (FormatQuestion){.slot = NO_SLOT};
    return (Source){.readings = &player->question.readings,
                    .format = player->reading.format,
                    .encoding = player->reading.encoding,
                    .listener = {pass_pulse, add_warning, player}};
}

static bool fail(Player *player, const char *name, const Text *error)
{
    struct stat status;

    player->question.is_file = stat(name, &status) == 0 && S_ISREG(status.st_mode);
    if (!path_set(&player->question.name, name))
        readings_free(&player->question.readings);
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
    player_home_cursor(player);
    player->brush = blank_tile(player_map(player)->problem) == TILE_WALL ? TILE_OPEN : TILE_WALL;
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
    Setup setup = carries_on ? player->setup : setup_for(player, &lesson);

    if (!carries_on && !lesson.sets_view)
        setup.lineup.wait = setup.lineup.trials = 0;
    player_fit_lineup(player, &setup.lineup, document->format);
    Timeline *timeline = timeline_new(&entry->map, document->format, setup.lineup, setup.step_size);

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
    if (!show(player, &player->file.document, case_index, false))
        return false;
    player->file.shown = case_index;
    return true;
}

static void swap_file(Player *player, int slot, const OpenFile *file)
{
    file_drop_recovery(&player->file);
    map_list_put_back(&player->maps, player->slot, &player->file);
    player->file = *file;
    player->file.encoding = player->reading.encoding;
    player->slot = slot;
    if (slot < map_list_first_map())
        player->last_lesson = slot;
}

/* Takes the open file over, whether or not it can be shown. */
static bool adopt(Player *player, int slot, OpenFile *file)
{
    if (slot == NO_SLOT) {
        file_free(file);
        return text_fail_memory(player_error(player));
    }
    if (!show(player, &file->document, file->shown, false)) {
        map_list_put_back(&player->maps, slot, file);
        return false;
    }
    swap_file(player, slot, file);
    return true;
}

/* As adopt, at that case. */
static bool adopt_at(Player *player, int slot, OpenFile *file, int case_index)
{
    Text error = text_new(player->language);

    if (slot != NO_SLOT && !document_has_case(&file->document, case_index + 1,
                                              map_list_name(&player->maps, slot), &error)) {
        *player_error(player) = error;
        map_list_put_back(&player->maps, slot, file);
        return false;
    }
    file->shown = case_index == LAST_CASE ? file->document.count - 1 : case_index;
    return adopt(player, slot, file);
}

bool open_slot(Player *player, int slot, int case_index)
{
    Text error = text_new(player->language);
    OpenFile file;

    if (map_list_take(&player->maps, slot, begin_reading(player), &file, &error))
        return adopt_at(player, slot, &file, case_index);
    player->question.slot = slot;
    player->question.case_index = case_index;
    return fail(player, map_list_name(&player->maps, slot), &error);
}

bool open_answered(Player *player, const Format *format)
{
    FormatQuestion asked = player->question;
    Text error = text_new(player->language);
    OpenFile file;

    player->question.readings = (Readings){0};
    Source source = begin_reading(player);
    source.name = asked.name.bytes;
    source.chosen = format;
    if (!asked.is_file) {
        source.bytes = buffer_string(&asked.readings.text);
        source.size = asked.readings.text.length;
        source.encoding = NULL;
    }
    const bool is_read = file_read(&file, &source, &error);
    readings_free(&asked.readings);
    if (!is_read)
        return fail(player, source.name, &error);
    const int slot = asked.slot != NO_SLOT ? asked.slot : map_list_add(&player->maps, source.name);
    if (!adopt_at(player, slot, &file, asked.case_index))
        return false;
    if (asked.then)
        asked.then(player, asked.context);
    return true;
}

void leave_unanswered(Player *player)
{
    FormatQuestion *question = &player->question;

    text_fail(player_error(player), "%s was not opened.", text_foreign(question->name.bytes).bytes);
    readings_free(&question->readings);
}

bool open_file(Player *player, const char *path)
{
    const int files = player->maps.count;
    /* Standard input is the keyboard by now. */
    const int slot = map_list_add_file(&player->maps, strcmp(path, "-") == 0 ? "./-" : path);

    if (slot == NO_SLOT)
        return text_fail_memory(player_error(player));
    if (open_slot(player, slot, 0))
        return true;
    if (player->maps.count > files && player->slot != slot) {
        map_list_drop_last(&player->maps);
        player->question.slot = NO_SLOT;
    }
    return false;
}

bool open_pasted(Player *player, const Buffer *text)
{
    Text error = text_new(player->language);
    Source source = begin_reading(player);
    OpenFile file;

    source.name = translate(player->language, "<pasted>");
    source.bytes = buffer_string(text);
    source.size = text->length;
    source.encoding = NULL; /* the option is for files */
    if (!file_read(&file, &source, &error))
        return fail(player, source.name, &error);
    return adopt(player, map_list_add(&player->maps, source.name), &file);
}

bool open_blank(Player *player, const Format *format, MapSize size)
{
    OpenFile file = {0};

    if (!blank_document(&file.document, format, size, player_error(player)))
        return false;
    return adopt(player, map_list_add(&player->maps, translate(player->language, "<new map>")),
                 &file);
}

bool open_recovered(Player *player, const Path *path)
{
    OpenFile file;

    if (!recovery_read(&file, path, player_error(player)))
        return false;
    const int slot = file_has_file(&file)
                         ? map_list_add_file(&player->maps, file.path.bytes)
                         : map_list_add(&player->maps, translate(player->language, "<new map>"));
    if (!adopt(player, slot, &file))
        return false;
    mode_enter(player, MODE_EDIT);
    return true;
}

void open_example(Player *player)
{
    const Setup setup = player->setup;
    const bool is_detour = player->detour_from != NO_SLOT;
    const int from = is_detour ? player->detour_from : player->slot;
    const int from_case = is_detour ? player->detour_case : player->file.shown;
    const int slot = map_list_example_of(setup.lineup.mistake, player_map(player)->problem->idea);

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
    OpenFile file;

    source.name = player->file.path.bytes;
    source.chosen = player->file.saved_format;
    if (!file_read(&file, &source, &error)) {
        player->question.slot = player->slot;
        fail(player, source.name, &error);
        return;
    }
    file.shown = min_int(player->file.shown, file.document.count - 1);
    if (!show(player, &file.document, file.shown, true)) {
        file_free(&file);
        return;
    }
    swap_file(player, player->slot, &file);
    timeline_seek(player->timeline, place);
    if (player->notice.text.length == 0)
        text_say(player_notice(player), "The file changed on disk, and has been read again.");
}

static int neighbouring_slot(const Player *player, int way)
{
    const bool passes =
        player->failed_slot != NO_SLOT && (player->failed_slot - player->slot) * way > 0;

    return map_list_neighbour(&player->maps, passes ? player->failed_slot : player->slot, way);
}

static bool has_neighbouring_case(const Player *player, int way)
{
    return player->file.shown + way >= 0 && player->file.shown + way < player->file.document.count;
}

static bool is_on_detour_from_lesson(const Player *player)
{
    return player->detour_from != NO_SLOT && player->detour_from < map_list_first_map();
}

bool neighbour_is_another_file(const Player *player, int way)
{
    return is_on_detour_from_lesson(player) ||
           (!has_neighbouring_case(player, way) && neighbouring_slot(player, way) != NO_SLOT);
}

void open_neighbour(Player *player, int way)
{
    /* A class goes on from its lesson, and not from the example. */
    if (is_on_detour_from_lesson(player))
        open_origin(player);
    const int slot = neighbouring_slot(player, way);

    if (has_neighbouring_case(player, way))
        open_case(player, player->file.shown + way);
    else if (slot == NO_SLOT)
        text_tell(player_notice(player), way > 0
                                             ? N_("This is the last map. Press o for others.")
                                             : N_("This is the first map. Press o for others."));
    else if (!open_slot(player, slot, way > 0 ? 0 : LAST_CASE))
        player->failed_slot = slot;
}

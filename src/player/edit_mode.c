#include "player/edit_mode.h"

#include <stdlib.h>

#include "mapfile/notes.h"
#include "player/open_map.h"
#include "scene/narration.h"
#include "workspace/edit_ops.h"

void editor_begin_stroke(Player *player)
{
    int answer;

    history_end_stroke(&player->file.history);
    if (timeline_answer(player->timeline, &answer))
        player->answer_before = answer;
}

/* Runs the map as it now is. */
static void follow(Player *player)
{
    player_rerun(player, timeline_bookmark(player->timeline));
    player_require(player, timeline_solve(player->timeline));
    player->lesson.guess = NO_GUESS;
}

static void follow_at(Player *player, int row, int column)
{
    follow(player);
    player->cursor = map_cell_near(player_map(player), row, column);
}

/* One move nearer. Lines have no diagonal gaps, so a wall drawn at speed holds water. */
static Cell toward(const Map *map, Cell from, Cell to, int rows, int columns)
{
    const int down = map_row(map, to) - map_row(map, from);
    const int across = map_column(map, to) - map_column(map, from);

    if (down != 0 && llabs((long long)down * columns) >= llabs((long long)across * rows))
        return map_neighbour(map, from, down > 0 ? DOWN : UP);
    return map_neighbour(map, from, across > 0 ? RIGHT : LEFT);
}

void editor_paint_to(Player *player, Cell cell)
{
    const Map *map = player_map(player);
    const long changes = player->file.history.done;
    const int rows = map_row(map, cell) - map_row(map, player->cursor);
    const int columns = map_column(map, cell) - map_column(map, player->cursor);
    Text *error = player_error(player);

    /* The runner and the den are carried, and leave no trail. */
    if (player->brush >= TILE_RUNNER)
        player->cursor = cell;
    do {
        if (player->cursor != cell)
            player->cursor = toward(map, player->cursor, cell, rows, columns);
        edit_paint(&player->file, player->cursor, player->brush, error);
    } while (player->cursor != cell);
    if (player->file.history.done != changes)
        follow(player);
}

static Lane lane_at_cursor(const Player *player, bool is_row)
{
    const Map *map = player_map(player);

    return (Lane){is_row, is_row ? map_row(map, player->cursor) : map_column(map, player->cursor)};
}

void editor_insert_lane(Player *player, Direction side)
{
    Lane lane = lane_at_cursor(player, side == UP || side == DOWN);
    const int other = lane_at_cursor(player, !lane.is_row).index;

    lane.index += side == DOWN || side == RIGHT;
    editor_begin_stroke(player);
    if (edit_insert_lane(&player->file, lane, player_error(player)))
        follow_at(player, lane.is_row ? lane.index : other, lane.is_row ? other : lane.index);
}

void editor_remove_lane(Player *player, bool is_row)
{
    editor_begin_stroke(player);
    if (edit_remove_lane(&player->file, lane_at_cursor(player, is_row), player_error(player)))
        follow(player);
}

void editor_set_title(Player *player, const char *title)
{
    Text old = text_new(player->language);

    notes_title(&file_case(&player->file)->notes, &old);
    if (strcmp(old.bytes, title) == 0)
        return;
    editor_begin_stroke(player);
    edit_title(&player->file, title, player_error(player));
}

void editor_set_format(Player *player, const Format *format)
{
    editor_begin_stroke(player);
    if (edit_format(&player->file, format, player_error(player)))
        follow(player);
}

void editor_generate(Player *player, const Recipe *recipe, Random *random)
{
    Map map;

    editor_begin_stroke(player);
    if (!generate_map(recipe, random, &map, player_error(player)) ||
        !edit_replace_map(&player->file, map, player_error(player)))
        return;
    follow_at(player, map_row(&map, map.runner), map_column(&map, map.runner));
    player->maps_shown++;
}

void editor_travel(Player *player, int way)
{
    OpenFile *file = &player->file;

    if (!history_peek(&file->history, way)) {
        text_tell(player_notice(player),
                  way < 0 ? N_("There is nothing to undo.") : N_("There is nothing to redo."));
        return;
    }
    const Change change = *history_peek(&file->history, way);
    if (change.case_index != file->shown && !open_case(player, change.case_index))
        return;
    editor_begin_stroke(player);
    if (!history_travel(&file->history, &file->document, way))
        text_fail_memory(player_error(player));
    if (change.kind == CHANGE_TILE)
        player->cursor = change.put.cell;
    follow(player);
}

bool editor_save(Player *player, const char *path)
{
    if (!file_save(&player->file, path, player_error(player)))
        return false;
    const int slot = map_list_rename(&player->maps, player->slot, player->file.path.bytes);
    if (player_require(player, slot != NO_SLOT))
        player->slot = slot;
    text_say(player_notice(player), "Saved %s.", text_foreign(player->file.path.bytes).bytes);
    return true;
}

void editor_describe(const Player *player, Text *text)
{
    const Format *format = player->timeline->format;
    int answer;
    const bool is_known = timeline_answer(player->timeline, &answer);
    const Grouped now = answer_name(format, answer);

    text_add(text, "%s  ", cell_name(player_map(player), player->cursor).bytes);
    if (!is_known)
        text_say(text, "Answer: working on it.");
    else if (player->answer_before == NO_GUESS)
        text_say(text, "Answer: %s.", now.digits);
    else if (player->answer_before == answer)
        text_say(text, "Answer: %s, as before.", now.digits);
    else
        text_say(text, "Answer: %s. It was %s.", now.digits,
                 answer_name(format, player->answer_before).digits);
}

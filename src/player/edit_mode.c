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

/* The cursor keeps its place in its layer, as far as the new size allows. */
static void follow_at(Player *player, int row, int column, int layer)
{
    follow(player);

    const Map *map = player_map(player);
    player->cursor = cell_at_point(map, (Point){min_int(layer, map->layers - 1),
                                                min_int(row, map_layer_rows(map) - 1),
                                                min_int(column, map->columns - 1)});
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

    /* The runner and the den are carried, and leave no trail. Nor does a jump to another layer. */
    if (player->brush >= TILE_RUNNER || map_layer(map, cell) != map_layer(map, player->cursor))
        player->cursor = cell;
    do {
        if (player->cursor != cell)
            player->cursor = toward(map, player->cursor, cell, rows, columns);
        edit_paint(&player->file, player->cursor, player->brush, error);
    } while (player->cursor != cell);
    if (player->file.history.done != changes)
        follow(player);
}

static int cursor_in(const Player *player, LaneKind kind)
{
    return lane_through(player_map(player), kind, player->cursor).index;
}

void editor_insert_lane(Player *player, LaneKind kind, bool after)
{
    int place[] = {cursor_in(player, LANE_ROW), cursor_in(player, LANE_COLUMN),
                   cursor_in(player, LANE_LAYER)};

    place[kind] += after;
    editor_begin_stroke(player);
    if (edit_insert_lane(&player->file, kind, player->cursor, after, player_error(player)))
        follow_at(player, place[LANE_ROW], place[LANE_COLUMN], place[LANE_LAYER]);
}

void editor_remove_lane(Player *player, LaneKind kind)
{
    editor_begin_stroke(player);
    if (edit_remove_lane(&player->file, kind, player->cursor, player_error(player)))
        follow_at(player, cursor_in(player, LANE_ROW), cursor_in(player, LANE_COLUMN),
                  cursor_in(player, LANE_LAYER));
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
    follow(player);
    player_home_cursor(player);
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
    if (!document_tells_format(&player->file.document)) {
        text_space(&player->notice.text);
        text_say(&player->notice.text,
                 "It is exact judge input, so it does not name its problem. Open it with --format "
                 "%s, or give it a title (t) and it will.",
                 player->file.document.format->name);
    }
    return true;
}

Text editor_brush_name(const Player *player, Tile tile)
{
    const Format *format = player->timeline->format;
    Text name = text_new(player->language);

    if (format_has_digits(format))
        text_add(&name, "%s ", format_symbol(format, tile).text);
    else
        text_add(&name, "%d ", (int)tile + 1);
    text_tell(&name, tile_name(format, tile));
    return name;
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

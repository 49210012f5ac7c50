/* Edits at the player's cursor. The run follows each one, at the minute on show. */
#pragma once

#include "generate/generate.h"
#include "player/player.h"

/* A stroke is what one undo takes back. Painting adds to the present one; the rest make their own.
 */
void editor_begin_stroke(Player *player);

/* From the cursor, which then moves there. */
void editor_paint_to(Player *player, Cell cell);

void editor_insert_lane(Player *player, LaneKind kind, bool after);
void editor_remove_lane(Player *player, LaneKind kind);
void editor_set_title(Player *player, const char *title);
void editor_set_format(Player *player, const Format *format);
void editor_generate(Player *player, const Recipe *recipe, Random *random);

/* Undoes with a `way` of -1, and redoes with 1. */
void editor_travel(Player *player, int way);

bool editor_save(Player *player, const char *path);

/* After its key, which is its symbol where the symbols are digits. */
Text editor_brush_name(const Player *player, Tile tile);

/* Appends the answer, and how the latest stroke changed it. */
void editor_describe(const Player *player, Text *text);

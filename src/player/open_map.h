/* Putting another map on show. One that fails to load leaves its error as the notice, and the
 * present map in place. One that loads gives up any unsaved edits, so the caller asks first. */
#pragma once

#include "player/player.h"

enum { LAST_CASE = -1 };

bool open_slot(Player *player, int slot, int case_index);
bool open_file(Player *player, const char *path);
bool open_pasted(Player *player, const Buffer *text);
bool open_blank(Player *player, const Format *format, MapSize size);
bool open_recovered(Player *player, const Path *path);

/* A text that does not tell its format fails to load, and leaves player->question. These settle it.
 */
bool open_answered(Player *player, const Format *format);
void leave_unanswered(Player *player);

/* A built-in map that does not hide the mistake on show, and the way back from it. */
void open_example(Player *player);
void open_origin(Player *player);

/* Keeps the case, the minute, the view and the mode. */
void open_again(Player *player);

/* Another case of the same document. Edits are kept. */
bool open_case(Player *player, int case_index);

/* The next case that way, or else the next file. */
bool neighbour_is_another_file(const Player *player, int way);
void open_neighbour(Player *player, int way);

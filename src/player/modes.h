/* Going into the player's modes, and what they make of its ordinary moves. */
#pragma once

#include "player/player.h"

void mode_enter(Player *player, Mode mode);

/* Works out what the mode shows, as soon as the run is done. Until then the mode is not ready. */
void mode_catch_up(Player *player);
bool mode_is_ready(const Player *player);

bool mode_has_cursor(const Player *player);
void mode_move_cursor(Player *player, Direction direction);

/* These return true where the mode has dealt with the move in place of the timeline. */
bool mode_takes_step(Player *player, int way);
bool mode_takes_seek(Player *player, Seek seek);

/* While steering. */
void mode_steer(Player *player, Direction direction);
void mode_give_up(Player *player);

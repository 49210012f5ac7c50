/* Going into and out of the player's modes, and what they make of its ordinary moves. */
#pragma once

#include "player/player.h"

/* Inspecting, predicting and steering are about the true race, and switch to it if need be. */
void mode_enter(Player *player, Mode mode);
void mode_leave(Player *player);

/* Drops what the modes have worked out about a run. */
void mode_forget(Player *player);

/* Works it out again, as soon as the run is done. Until then the mode is not ready. */
void mode_catch_up(Player *player);
bool mode_is_ready(const Player *player);

bool mode_has_cursor(const Player *player);
void mode_move_cursor(Player *player, Direction direction);

/* These return true where the mode has dealt with the move in place of the timeline. */
bool mode_takes_step(Player *player, int way);
bool mode_takes_seek(Player *player, Seek seek);
bool mode_pose_lesson_question(Player *player, Position next);

/* While predicting. Once the truth is revealed, marking goes to the next slip instead. */
void mode_mark(Player *player);
void mode_type_digit(Player *player, int digit);
void mode_next_topic(Player *player);

/* While steering. */
void mode_steer(Player *player, Direction direction);
void mode_give_up(Player *player);

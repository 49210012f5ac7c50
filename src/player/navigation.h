/* Choosing what runs, and moving through it: by steps, by jumps, or by playing. */
#pragma once

#include "player/player.h"

void player_set_lineup(Player *player, Lineup lineup);
void player_end_comparison(Player *player);

/* `way` is 1 or -1. These pause play. */
void player_step(Player *player, int way);
void player_seek(Player *player, Seek seek);
void player_find_difference(Player *player); /* that the mistake on show makes */

/* `own` must outlive the player. Finding its fault also brings it back on show. */
void player_show_own_run(Player *player, const OwnRun *own);
void player_find_own_fault(Player *player);

/* These show how the race ends at a longer or shorter wait, or at the binary search's next. */
void player_shift_wait(Player *player, int way);
void player_try_next_wait(Player *player);
void player_toggle_walk(Player *player);
void player_toggle_play(Player *player, int way);

/* Does a slice of what is waiting to be done, and plays on. Call it before drawing. */
void player_advance(Player *player, double now);

/* Until player_advance has more to do; negative if it never will. */
double player_seconds_to_wait(const Player *player, double now);

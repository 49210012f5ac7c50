/* What the table of actions calls. Those that ask a question first are in questions.c
 * and exporting.c. */
#pragma once

#include "tui/actions.h"

typedef void Verb(Press press);

Verb verb_step_on, verb_step_back, verb_play, verb_play_back, verb_speed, verb_end, verb_grain;
Verb verb_walk, verb_difference, verb_example;
Verb verb_minutes, verb_arrows, verb_queues, verb_code;
Verb verb_zoom, verb_fit, verb_pan, verb_follow, verb_theme, verb_language;
Verb verb_inspect, verb_predict, verb_steer, verb_edit, verb_leave;
Verb verb_pick, verb_neighbour, verb_help, verb_quit;
Verb verb_cursor, verb_mark, verb_digit, verb_erase, verb_topic, verb_move, verb_give_up;
Verb verb_symbol, verb_brush, verb_paint, verb_undo, verb_insert, verb_remove, verb_save;

Verb ask_minute, ask_method, ask_rival, ask_mistake;
Verb ask_title, ask_format, ask_terrain, ask_new_map, ask_export;

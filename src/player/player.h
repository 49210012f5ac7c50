/* What the user is doing, with no terminal: which map is open, where in its run, and in which mode.
 * What cannot be done leaves a notice. The other files of player/ act on it. */
#pragma once

#include "player/grading.h"
#include "player/inspect_mode.h"
#include "player/playback.h"
#include "player/steer_mode.h"
#include "workspace/map_list.h"

typedef enum { MODE_WATCH, MODE_INSPECT, MODE_PREDICT, MODE_STEER, MODE_EDIT, MODE_COUNT } Mode;

typedef struct {
    Text text;
    bool is_error;
} Notice;

typedef struct Player Player;

/* A text that was to be opened, and waits for the user to say which problem it is. */
typedef struct {
    Readings readings; /* none while there is no such text */
    Path name;
    bool is_file; /* or else only the readings have its text */
    int slot;     /* or NO_SLOT, for one that has none yet */
    int case_index;
    void (*then)(Player *player, const void *context); /* or NULL; called once it is open */
    const void *context;
} FormatQuestion;

struct Player {
    Language language;
    Notice notice;
    bool out_of_memory; /* and so unable to go on */

    Source reading; /* the format and the pulse with which files are read */
    MapList maps;
    OpenFile file;
    FormatQuestion question;
    int slot;
    int last_lesson; /* its slot, at which the list of lessons opens */
    int failed_slot; /* which `[` and `]` now pass over */
    int detour_from; /* the slot that an example of a mistake was opened from, or NO_SLOT */
    int detour_case;
    int maps_shown; /* goes up whenever the map is another one */

    Lesson lesson;
    Setup setup;
    Setup own_setup;   /* to go back to after a lesson */
    CodeLanguage code; /* the user's choice, for which a lesson may put its own */
    const OwnRun *own; /* the student's program that is being traced, or NULL */
    Timeline *timeline;
    Playback playback;

    Mode mode;
    Cell cursor;
    Inspection inspection;
    Prediction prediction;
    Steering steering;
    Tile brush;
    int answer_before; /* the latest edit, or NO_GUESS */
};

/* It has no map until one is opened, and until then may only be opened or freed. */
Player player_new(Language language);
void player_free(Player *player);

/* Both return the notice, emptied, for the caller to fill. */
Text *player_notice(Player *player);
Text *player_error(Player *player);

/* Notes a failure that the player cannot go on from. Returns `has_memory`. */
bool player_require(Player *player, bool has_memory);

static inline const Map *player_map(const Player *player)
{
    return &player->timeline->map;
}

/* Of two runs, the first. */
static inline const Trace *player_trace(const Player *player)
{
    return player->timeline->runs[0].trace;
}

/* Takes the timeline over, in place of the one on show. Modes keep only their cursor. */
void player_install(Player *player, Timeline *fresh);

/* The map that the cursor is on: where a search has states, only the editor's has one layer. */
const Map *player_cursor_map(const Player *player);
void player_home_cursor(Player *player);

/* Takes out what has no meaning for the format, and adds that to the notice. */
void player_fit_lineup(Player *player, Lineup *lineup, const Format *format);

/* Runs the case on show afresh. */
void player_rerun(Player *player, Seek place);
void player_set_step_size(Player *player, StepSize step_size);

/* Shows the code in that language, whatever the lesson says. */
void player_set_code(Player *player, CodeLanguage code);

/* The modes are about the true race, and switch to it if what is running cannot host them. */
bool mode_can_host(const Player *player, Mode mode);
void mode_set(Player *player, Mode mode);
void mode_leave(Player *player);

Scene player_scene(const Player *player, int pane);

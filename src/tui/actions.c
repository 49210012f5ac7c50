#include "tui/verbs.h"

enum {
    WATCH = 1 << MODE_WATCH,
    INSPECT = 1 << MODE_INSPECT,
    PREDICT = 1 << MODE_PREDICT,
    STEER = 1 << MODE_STEER,
    EDIT = 1 << MODE_EDIT,
    ESCAPED = 1 << CONTEXT_ESCAPED,
    WALKING = 1 << CONTEXT_WALKING,
    SERIES = 1 << CONTEXT_SERIES,
    MISTAKE = 1 << CONTEXT_MISTAKE,
    GUESSING = 1 << CONTEXT_GUESSING,
    COMPARING = 1 << CONTEXT_RIVALS | MISTAKE,
    WATCHING = WATCH | ESCAPED | SERIES | COMPARING,
    IN_A_MODE = INSPECT | PREDICT | STEER | EDIT | WALKING | GUESSING,
    ALL = WATCHING | IN_A_MODE,
};

// clang-format off
#define NO_HINT {NULL, NULL}, 0, 0

static const Action time_actions[] = {
    {"Right PageDown .", N_("one step on"), verb_step_on,
     {"Left Right", N_("step")}, WATCHING | WALKING, 0},
    {"Left PageUp ,", N_("one step back"), verb_step_back, {", .", N_("step")}, INSPECT, 0},
    {"Space", N_("play or pause"), verb_play, {NULL, N_("play")},
     (WATCHING & ~ESCAPED & ~MISTAKE) | WALKING, WATCHING},
    {"r", N_("play backwards"), verb_play_back, NO_HINT},
    {"+ - =", N_("faster, slower; = is also faster"), verb_speed,
     {"+ -", N_("speed")}, WALKING, WATCHING},
    {"Home End", N_("go to minute 0, to the outcome"), verb_end, NO_HINT},
    {"g", N_("go to a minute"), ask_minute, NO_HINT},
    {"Tab", N_("step size: minute, phase, queue operation"), verb_grain,
     {NULL, N_("step size")}, WATCHING, 0},
    {"w", N_("watch the route being walked"), verb_walk, {NULL, N_("walk it")}, ESCAPED, 0},
};

static const Action teaching_actions[] = {
    {"n", N_("show the minutes of arrival"), verb_minutes, {NULL, N_("minutes")}, 0, WATCHING | INSPECT},
    {"a", N_("show an arrow to each cell's parent"), verb_arrows, NO_HINT},
    {"u", N_("show the queues"), verb_queues, {NULL, N_("queues")}, 0, WATCHING},
    {"c", N_("show the code"), verb_code, {NULL, N_("code")}, 0, WATCHING},
    {"m", N_("choose the method"), ask_method, NO_HINT},
    {"v", N_("compare it with another, side by side"), ask_rival, NO_HINT},
    {"b", N_("run a classic mistake beside the correct code"), ask_mistake,
     {NULL, N_("mistakes")}, 0, WATCHING},
    {"d", N_("go to where the mistake first makes a difference"), verb_difference,
     {NULL, N_("difference")}, MISTAKE, 0},
    {"D", N_("open a map that shows the mistake; Esc comes back"), verb_example, NO_HINT},
    {"i", N_("why this cell? (or click on it)"), verb_inspect, {NULL, N_("why")}, 0, WATCHING},
    {"p", N_("predict the next frontier, or the outcome"), verb_predict,
     {NULL, N_("predict")}, 0, WATCHING},
    {"y", N_("steer the runner yourself"), verb_steer, {NULL, N_("steer")}, 0, WATCHING},
};

static const Action view_actions[] = {
    {"z Z", N_("zoom in, out (or turn the wheel)"), verb_zoom, {"z Z", N_("zoom")}, 0, ALL},
    {"0", N_("fit the whole map"), verb_fit, NO_HINT},
    {"k j h l Up Down", N_("pan up, down, left, right (or drag)"), verb_pan, NO_HINT},
    {"f", N_("follow the frontier"), verb_follow, NO_HINT},
    {"t", N_("next theme"), verb_theme, NO_HINT},
    {"L F2", N_("English or Korean"), verb_language, NO_HINT},
};

static const Action map_actions[] = {
    {"o", N_("open a lesson, a map or a file (or paste a map)"), verb_pick,
     {NULL, N_("open")}, WATCHING & ~COMPARING, WATCHING},
    {"[ ]", N_("previous, next case or map"), verb_neighbour, {"]", N_("next")},
     SERIES, WATCHING},
    {"e", N_("edit the map"), verb_edit, {NULL, N_("edit")}, WATCH | ESCAPED, WATCHING},
    {"s", N_("export the view: txt, svg, gif, json or html"), ask_export, NO_HINT},
    {"Esc", N_("leave a dialog, a mode or a comparison"), verb_leave, {NULL, N_("leave")},
     IN_A_MODE | COMPARING, 0},
    {"?", N_("this help"), verb_help, {NULL, N_("help")}, ALL, 0},
    {"q", N_("quit"), verb_quit, {NULL, N_("quit")}, WATCHING, IN_A_MODE},
};

static const Action cursor_actions[] = {
    {"Up Down Left Right", N_("move the cursor; the other step keys still step"), verb_cursor,
     {N_("Arrows"), N_("cursor")}, INSPECT | PREDICT, EDIT},
};

static const Action predicting_actions[] = {
    {"Enter x", N_("mark a cell (or click); afterwards, the next error"), verb_mark,
     {NULL, N_("mark")}, PREDICT, 0},
    {"p", N_("reveal, and then go on; so does a step on"), verb_step_on,
     {NULL, N_("reveal, next")}, PREDICT, 0},
    {"Tab", N_("ask about the runner, the hazard or the outcome"), verb_topic,
     {NULL, N_("topic")}, PREDICT | GUESSING, 0},
    {"0-9", N_("type the minute of the escape; x is no escape"), verb_digit,
     {NULL, N_("minute")}, GUESSING, 0},
    {"Backspace", N_("take a digit off"), verb_erase, NO_HINT},
};

static const Action steering_actions[] = {
    {"Up Down Left Right", N_("move; the hazard moves first"), verb_move,
     {N_("Arrows"), N_("move")}, STEER, 0},
    {"u Backspace", N_("take a move back; so does a step back"), verb_step_back,
     {NULL, N_("take back")}, STEER, 0},
    {"Enter", N_("give up, and see where the escape was lost"), verb_give_up,
     {NULL, N_("give up")}, STEER, 0},
};

static const Action editing_actions[] = {
    {"SYMBOL", N_("paint with one of the map's symbols, such as . or #"), verb_symbol, NO_HINT},
    {"1-5", N_("choose the brush (or click on the palette)"), verb_brush,
     {NULL, N_("brush")}, EDIT, 0},
    {"Enter", N_("paint with the brush (or click, and drag)"), verb_paint,
     {NULL, N_("paint")}, EDIT, 0},
    {"u U Ctrl-R", N_("undo, redo; Ctrl-R also redoes"), verb_undo, {NULL, N_("undo")}, EDIT, 0},
    {"r c i I", N_("add: row below, column right, row above, column left"), verb_insert,
     {"r c", N_("add")}, EDIT, 0},
    {"R C", N_("remove this row, this column"), verb_remove, {"R C", N_("remove")}, 0, EDIT},
    {"t", N_("edit the title"), ask_title, {NULL, N_("title")}, 0, EDIT},
    {"v", N_("convert to another judge's format"), ask_format, {NULL, N_("format")}, 0, EDIT},
    {"G", N_("generate a map in place of this one"), ask_terrain, {NULL, N_("generate")}, 0, EDIT},
    {"N", N_("start a new map"), ask_new_map, {NULL, N_("new")}, 0, EDIT},
    {"w W", N_("write the file, write it under another name"), verb_save,
     {NULL, N_("write")}, EDIT, 0},
};

#define ALL_OF(actions) actions, COUNT(actions)

const ActionGroup action_groups[] = {
    {N_("Time"), ALL, ALL_OF(time_actions)},
    {N_("Maps"), ALL, ALL_OF(map_actions)},
    {N_("Teaching"), ALL, ALL_OF(teaching_actions)},
    {N_("View"), ALL, ALL_OF(view_actions)},
    {N_("With a cursor"), INSPECT | PREDICT | EDIT, ALL_OF(cursor_actions)},
    {N_("Predicting"), PREDICT, ALL_OF(predicting_actions)},
    {N_("Steering"), STEER, ALL_OF(steering_actions)},
    {N_("Editing"), EDIT, ALL_OF(editing_actions)},
};
// clang-format on

const int action_group_count = COUNT(action_groups);

static int which_key(const Action *action, const Event *event, const Format *format)
{
    if (strcmp(action->keys, "SYMBOL") != 0)
        return event_among(event, action->keys);
    const bool is_ascii = event->character > ' ' && event->character <= '~';
    const Tile tile = is_ascii ? format_tile(format, (char)event->character) : TILE_COUNT;
    return tile == TILE_COUNT ? -1 : (int)tile;
}

void run_action(App *app, Event event)
{
    for (int i = action_group_count - 1; i >= 0; i--) {
        const ActionGroup *group = &action_groups[i];
        for (int j = 0; group->modes & 1U << app->player.mode && j < group->count; j++) {
            const int which = which_key(&group->actions[j], &event, app->player.timeline->format);
            if (which >= 0) {
                group->actions[j].run((Press){app, &app->player, which});
                return;
            }
        }
    }
}

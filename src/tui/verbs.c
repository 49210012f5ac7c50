#include "tui/verbs.h"

#include "player/editor.h"
#include "player/modes.h"
#include "player/predicting.h"
#include "tui/errands.h"
#include "tui/files.h"

enum { PANS_ACROSS_THE_VIEW = 4 };

/* Where keys come in pairs, the first of each is 1 and the second -1. */
static int way_of(Press press)
{
    return press.which % 2 ? -1 : 1;
}

static void flip(bool *flag)
{
    *flag = !*flag;
}

static void follow_closely(App *app)
{
    app->camera = (Camera){.is_zoomed = true, .zoom = 1, .follows = true};
    app->kept_in_sight = NO_CELL;
}

/* Where a panel would shrink the cells to dots, they keep their glyphs and the view follows. */
static void toggle_panel(App *app, bool *panel)
{
    const bool had_glyphs = app_viewport(app, 0).fitting_zoom >= 0;

    flip(panel);
    const bool has_glyphs = app_viewport(app, 0).fitting_zoom >= 0;
    if (had_glyphs && !has_glyphs)
        follow_closely(app);
    else if (has_glyphs && !had_glyphs)
        app->camera = (Camera){0};
}

static void toggle_mode(Player *player, Mode mode)
{
    if (player->mode == mode)
        mode_leave(player);
    else
        mode_enter(player, mode);
}

static bool has_mistake(Player *player)
{
    if (!player->setup.lineup.mistake)
        text_say(player_notice(player), "Press b to choose a mistake first.");
    return player->setup.lineup.mistake;
}

void verb_step_on(Press press)
{
    player_step(press.player, 1);
}

void verb_step_back(Press press)
{
    player_step(press.player, -1);
}

void verb_play(Press press)
{
    player_toggle_play(press.player, 1);
}

void verb_play_back(Press press)
{
    player_toggle_play(press.player, -1);
}

void verb_speed(Press press)
{
    Playback *playback = &press.player->playback;

    playback_shift(playback, way_of(press));
    if (!playback->way)
        text_say(player_notice(press.player), "Steps a second: %s. Space plays.",
                 grouped(playback_steps_a_second(playback)).digits);
}

void verb_end(Press press)
{
    player_seek(press.player, press.which ? (Seek){.kind = SEEK_OUTCOME} : seek_minute(0));
}

void verb_grain(Press press)
{
    player_set_grain(press.player, (press.player->setup.grain + 1) % GRAIN_COUNT);
}

void verb_walk(Press press)
{
    player_toggle_walk(press.player);
}

void verb_difference(Press press)
{
    if (has_mistake(press.player))
        player_find_difference(press.player);
}

void verb_example(Press press)
{
    if (has_mistake(press.player))
        errand_open_example(press.app);
}

void verb_minutes(Press press)
{
    flip(&press.player->setup.overlays.minutes);
}

void verb_arrows(Press press)
{
    flip(&press.player->setup.overlays.arrows);
}

void verb_queues(Press press)
{
    toggle_panel(press.app, &press.player->setup.queues);
}

void verb_code(Press press)
{
    toggle_panel(press.app, &press.player->setup.code);
}

void verb_zoom(Press press)
{
    const Viewport viewport = app_viewport(press.app, 0);
    const Scene scene = player_scene(press.player, 0);
    Camera *camera = &press.app->camera;
    /* From the whole map, the place to close in on is where something is happening. */
    const Cell subject = camera->is_zoomed && !camera->follows ? NO_CELL : scene_focus(&scene);

    camera_zoom(camera, &viewport, way_of(press),
                mode_has_cursor(press.player) ? press.player->cursor : subject);
}

void verb_fit(Press press)
{
    press.app->camera = (Camera){0};
}

void verb_pan(Press press)
{
    static const int downs[DIRECTION_COUNT] = {-1, 1, 0, 0};
    static const int rights[DIRECTION_COUNT] = {0, 0, -1, 1};
    const Viewport viewport = app_viewport(press.app, 0);
    const int rows = max_int(viewport.cells.rows / PANS_ACROSS_THE_VIEW, viewport.dot_rows);
    const int columns =
        max_int(viewport.cells.columns / PANS_ACROSS_THE_VIEW, viewport.dot_columns);
    const int direction = press.which % DIRECTION_COUNT;

    press.app->camera.follows = false;
    camera_pan(&press.app->camera, &viewport, downs[direction] * rows, rights[direction] * columns);
}

void verb_follow(Press press)
{
    Camera *camera = &press.app->camera;

    flip(&camera->follows);
    if (camera->follows)
        press.app->kept_in_sight = NO_CELL;
    /* With the whole map in sight there would be nothing to follow. */
    if (camera->follows && !camera->is_zoomed && app_viewport(press.app, 0).zoom < 0)
        follow_closely(press.app);
}

void verb_theme(Press press)
{
    App *app = press.app;
    const Theme *theme = app->canvas.theme;

    do
        theme = &themes[(theme - themes + 1) % THEME_COUNT];
    while (theme->colours > app->colours);
    app_set_theme(app, theme);
}

void verb_language(Press press)
{
    if (press.app->shows_utf8)
        press.player->language = (press.player->language + 1) % LANGUAGE_COUNT;
    else
        text_say(player_error(press.player), "Korean needs a UTF-8 locale, such as C.UTF-8.");
}

void verb_inspect(Press press)
{
    toggle_mode(press.player, MODE_INSPECT);
}

void verb_predict(Press press)
{
    toggle_mode(press.player, MODE_PREDICT);
}

void verb_steer(Press press)
{
    toggle_mode(press.player, MODE_STEER);
}

void verb_edit(Press press)
{
    toggle_mode(press.player, MODE_EDIT);
}

void verb_leave(Press press)
{
    Player *player = press.player;

    if (player->mode != MODE_WATCH)
        mode_leave(player);
    else if (player->timeline->axis == AXIS_MOVES)
        player_toggle_walk(player);
    else if (player->detour_from != NO_SLOT)
        errand_open_origin(press.app);
    else if (player->timeline->panes > 1)
        player_end_comparison(player);
}

void verb_pick(Press press)
{
    show_picker(press.app);
}

void verb_neighbour(Press press)
{
    errand_open_neighbour(press.app, -way_of(press));
}

void verb_help(Press press)
{
    show_help(press.app);
}

void verb_quit(Press press)
{
    errand_quit(press.app);
}

void verb_cursor(Press press)
{
    mode_move_cursor(press.player, (Direction)press.which);
}

/* Enter is also the natural end of a typed guess. */
void verb_mark(Press press)
{
    if (press.which == 0 && !mode_has_cursor(press.player))
        player_step(press.player, 1);
    else
        predicting_mark(press.player);
}

void verb_digit(Press press)
{
    predicting_type_digit(press.player, press.which);
}

void verb_erase(Press press)
{
    predicting_type_digit(press.player, -1);
}

void verb_topic(Press press)
{
    predicting_next_topic(press.player);
}

void verb_move(Press press)
{
    mode_steer(press.player, (Direction)press.which);
}

void verb_give_up(Press press)
{
    mode_give_up(press.player);
}

void verb_brush(Press press)
{
    if (press.player->timeline->format->symbols[press.which])
        press.player->brush = (Tile)press.which;
}

void verb_paint(Press press)
{
    editor_begin_stroke(press.player);
    editor_paint_to(press.player, press.player->cursor);
}

void verb_symbol(Press press)
{
    verb_brush(press);
    verb_paint(press);
}

void verb_undo(Press press)
{
    editor_travel(press.player, press.which ? 1 : -1);
}

void verb_insert(Press press)
{
    static const Direction sides[] = {DOWN, RIGHT, UP, LEFT};

    editor_insert_lane(press.player, sides[press.which]);
}

void verb_remove(Press press)
{
    editor_remove_lane(press.player, press.which == 0);
}

void verb_save(Press press)
{
    if (press.which)
        files_save_as(press.app);
    else
        files_save(press.app);
}

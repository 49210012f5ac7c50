#include "player/player.h"

Player player_new(Language language)
{
    return (Player){
        .language = language,
        .notice.text = text_new(language),
        .slot = NO_SLOT,
        .failed_slot = NO_SLOT,
        .setup = setup_plain(),
        .playback = playback_new(),
    };
}

/* Drops what the modes have worked out about a run. */
static void mode_forget(Player *player)
{
    inspection_free(&player->inspection);
    prediction_close(&player->prediction);
    steering_free(&player->steering);
}

void player_free(Player *player)
{
    readings_free(&player->question.readings);
    mode_forget(player);
    timeline_free(player->timeline);
    file_free(&player->file);
    map_list_free(&player->maps);
}

Text *player_notice(Player *player)
{
    player->notice = (Notice){text_new(player->language), false};
    return &player->notice.text;
}

Text *player_error(Player *player)
{
    player->notice = (Notice){text_new(player->language), true};
    return &player->notice.text;
}

bool player_require(Player *player, bool has_memory)
{
    player->out_of_memory |= !has_memory;
    return has_memory;
}

void player_install(Player *player, Timeline *fresh)
{
    if (player->timeline) {
        const Map *old = player_cursor_map(player);
        player->cursor = map_cell_near(&fresh->map, map_row(old, player->cursor),
                                       map_column(old, player->cursor));
    }
    if (!fresh->format->symbols[player->brush])
        player->brush = TILE_WALL;
    mode_forget(player);
    timeline_free(player->timeline);
    player->timeline = fresh;
    player_require(player, timeline_work(fresh));
}

void player_fit_lineup(Player *player, Lineup *lineup, const Format *format)
{
    const char *dropped = lineup_fit(lineup, format->problem);

    if (!dropped)
        return;
    text_space(&player->notice.text);
    text_say(&player->notice.text, "%s has no meaning for %s.", dropped, format->name);
}

const Map *player_cursor_map(const Player *player)
{
    const bool is_on_search = player->mode == MODE_INSPECT || player->mode == MODE_PREDICT;

    return is_on_search ? trace_map(player_trace(player)) : player_map(player);
}

void player_home_cursor(Player *player)
{
    player->cursor = max_int(player_map(player)->runner, 0);
}

void player_rerun(Player *player, Seek place)
{
    const OpenFile *file = &player->file;

    player_fit_lineup(player, &player->setup.lineup, file->document.format);
    Timeline *fresh = timeline_new(&file_case(file)->map, file->document.format,
                                   player->setup.lineup, player->setup.step_size);

    if (!player_require(player, fresh))
        return;
    timeline_seek(fresh, place);
    player_install(player, fresh);
}

void player_set_step_size(Player *player, StepSize step_size)
{
    player->setup.step_size = player->timeline->step_size = step_size;
}

void player_set_code(Player *player, CodeLanguage code)
{
    player->code = code;
    player->lesson.sets_code = false;
    player->setup.code = true;
}

bool mode_can_host(const Player *player, Mode mode)
{
    const Traits *traits = trace_traits(player_trace(player));
    const bool is_single = player->timeline->panes == 1;

    if (mode == MODE_PREDICT)
        return is_single && !traits->counts_pops &&
               (!traits->has_passes || player_map(player)->problem->idea == IDEA_WAIT);
    return mode == MODE_WATCH || (traits->is_right && (is_single || mode == MODE_EDIT));
}

void mode_leave(Player *player)
{
    mode_forget(player);
    player->mode = MODE_WATCH;
}

void mode_set(Player *player, Mode mode)
{
    const int minute = timeline_scene(player->timeline, 0).moment.minute;

    mode_leave(player);
    player->playback.way = 0;
    if (player->timeline->axis == AXIS_MOVES)
        timeline_set_walking(player->timeline, false);
    if (!mode_can_host(player, mode)) {
        const int wait = player->setup.lineup.wait;
        player->setup.lineup = setup_plain().lineup;
        player->setup.lineup.wait = wait;
        player_rerun(player, seek_minute(minute));
    }
    player->mode = mode;
    player_home_cursor(player);
    player->answer_before = NO_GUESS;
}

Scene player_scene(const Player *player, int pane)
{
    const Timeline *timeline = player->timeline;
    Scene scene = player->steering.route.cells
                      ? steering_scene(&player->steering, &timeline->runs[0], timeline->format)
                      : timeline_scene(timeline, pane);

    scene.overlays = player->setup.overlays;
    if (!scene.code.source)
        scene.code.language = player->lesson.sets_code ? player->lesson.code : player->code;
    if (player->inspection.is_ready)
        inspection_show(&player->inspection, &scene);
    if (player->prediction.cells) {
        scene.guess = prediction_guess(&player->prediction);
        scene.step_size = STEP_PHASE;
    }
    return scene;
}

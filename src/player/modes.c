#include "player/modes.h"

static const Run *run_of(const Player *player)
{
    return &player->timeline->runs[0];
}

static bool runs_minute_by_minute(const Player *player)
{
    return player->timeline->panes == 1 && !player->setup.lineup.method->hazard_first;
}

static bool can_host(const Player *player, Mode mode)
{
    if (mode == MODE_WATCH || mode == MODE_EDIT)
        return true;
    if (mode == MODE_PREDICT)
        return runs_minute_by_minute(player);
    return player->timeline->panes == 1 && algorithm_is_sound(run_of(player)->record->algorithm);
}

void mode_forget(Player *player)
{
    inspection_free(&player->inspection);
    prediction_close(&player->prediction);
    steering_free(&player->steering);
}

void mode_leave(Player *player)
{
    mode_forget(player);
    player->mode = MODE_WATCH;
}

void mode_enter(Player *player, Mode mode)
{
    const int minute = timeline_scene(player->timeline, 0).moment.minute;

    mode_leave(player);
    player->playback.way = 0;
    if (player->timeline->axis == AXIS_MOVES)
        timeline_set_walking(player->timeline, false);
    if (!can_host(player, mode)) {
        player->setup.lineup = setup_plain().lineup;
        player_rerun(player, (Seek){SEEK_MINUTE, .minute = minute});
    }
    player->mode = mode;
    player->cursor = player_map(player)->runner;
    player->answer_before = NO_GUESS;
    mode_catch_up(player);
}

/* Asks about the first frontier of that side that is not yet on show in full. */
static void pose(Player *player, Topic topic)
{
    Timeline *timeline = player->timeline;
    const Record *record = run_of(player)->record;
    const int last = record->outcome.position.phase;
    int phase = timeline->at.phase - (timeline->at.operations != WHOLE_PHASE);

    if (topic == TOPIC_HAZARD)
        phase += phase % 2;
    if (phase >= last)
        phase = 0;
    timeline_go(timeline, (Position){phase, WHOLE_PHASE});
    const Ask ask = {last == 0 ? TOPIC_OUTCOME : topic, phase / 2 + 1, true};
    player_require(player, prediction_pose(&player->prediction, &timeline->map, ask, timeline->at));
}

bool mode_is_ready(const Player *player)
{
    return player->mode == MODE_WATCH || player->mode == MODE_EDIT || player->inspection.is_ready ||
           player->prediction.cells || player->steering.route.cells;
}

void mode_catch_up(Player *player)
{
    if (run_of(player)->stage != RUN_DONE)
        return;
    if (player->mode == MODE_INSPECT) {
        const Scene scene = timeline_scene(player->timeline, 0);
        player_require(player,
                       inspect(&player->inspection, &scene, player->cursor, player->language));
    } else if (player->mode == MODE_PREDICT && !mode_is_ready(player)) {
        pose(player, TOPIC_RUNNER);
    } else if (player->mode == MODE_STEER && !mode_is_ready(player)) {
        player_require(player, steering_start(&player->steering, run_of(player)));
    }
}

bool mode_has_cursor(const Player *player)
{
    if (player->mode == MODE_PREDICT)
        return player->prediction.ask.topic != TOPIC_OUTCOME;
    return player->mode == MODE_INSPECT || player->mode == MODE_EDIT;
}

void mode_move_cursor(Player *player, Direction direction)
{
    const Cell next = map_neighbour(player_map(player), player->cursor, direction);

    if (next != NO_CELL)
        player->cursor = next;
}

static void go_to_slip(Player *player, Cell after)
{
    const Cell slip = prediction_next_error(&player->prediction, run_of(player)->record, after);

    if (slip != NO_CELL)
        player->cursor = slip;
}

static void reveal(Player *player)
{
    timeline_go(player->timeline, prediction_reveal(&player->prediction, run_of(player)->record));
    go_to_slip(player, NO_CELL);
}

/* A step on reveals the truth, and the next one asks again. Returns false to go on with a lesson.
 */
static bool step_prediction(Player *player, int way)
{
    const Prediction prediction = player->prediction;
    const Position posed = prediction.posed_at;
    const bool waits = prediction.from_lesson && prediction.ask.topic == TOPIC_OUTCOME;

    if (way > 0 && !prediction.revealed && !waits) {
        reveal(player);
    } else if (prediction.from_lesson) {
        player->lesson.guess = waits ? prediction.answer : player->lesson.guess;
        mode_leave(player);
        timeline_go(player->timeline, posed);
        return way < 0;
    } else if (way > 0 && timeline_has_outcome(player->timeline)) {
        mode_leave(player);
    } else {
        const int back = prediction.revealed ? posed.phase : max_int(posed.phase - 1, 0) / 2 * 2;
        if (way < 0)
            timeline_go(player->timeline, (Position){back, WHOLE_PHASE});
        pose(player, prediction.ask.topic);
    }
    return true;
}

bool mode_takes_step(Player *player, int way)
{
    Steering *steering = &player->steering;

    if (player->prediction.cells)
        return step_prediction(player, way);
    if (steering->route.cells)
        player_require(player, steering_go(steering, run_of(player), steering->route.length + way));
    return player->mode == MODE_STEER;
}

bool mode_takes_seek(Player *player, Seek seek)
{
    if (player->mode == MODE_PREDICT)
        mode_leave(player);
    if (!player->steering.route.cells)
        return player->mode == MODE_STEER;
    const int moves = seek.kind == SEEK_POSITION ? timeline_tick(player->timeline, seek.position)
                      : seek.kind == SEEK_MINUTE ? seek.minute
                                                 : INT_MAX;
    player_require(player, steering_go(&player->steering, run_of(player), moves));
    return true;
}

bool mode_pose_lesson_question(Player *player, Position next)
{
    const Timeline *timeline = player->timeline;

    if (player->lesson.ask_count == 0 || player->mode != MODE_WATCH ||
        timeline->axis != AXIS_PHASES || !runs_minute_by_minute(player) ||
        timeline_is_busy(timeline) || timeline_has_outcome(timeline))
        return false;
    for (Ask *ask = player->lesson.asks; ask < player->lesson.asks + player->lesson.ask_count;
         ask++)
        if (!ask->was_posed && timeline_tick(timeline, timeline->at) < ask->minute &&
            timeline_tick(timeline, next) == ask->minute) {
            ask->was_posed = true;
            mode_enter(player, MODE_PREDICT);
            player_require(
                player, prediction_pose(&player->prediction, &timeline->map, *ask, timeline->at));
            player->prediction.from_lesson = true;
            return true;
        }
    return false;
}

void mode_mark(Player *player)
{
    Prediction *prediction = &player->prediction;

    if (prediction->revealed)
        go_to_slip(player, player->cursor);
    else if (prediction->cells)
        prediction_toggle(prediction, player->cursor);
}

void mode_type_digit(Player *player, int digit)
{
    if (player->prediction.cells && !player->prediction.revealed)
        prediction_type(&player->prediction, digit);
}

void mode_next_topic(Player *player)
{
    static const Topic after[TOPIC_COUNT] = {[TOPIC_RUNNER] = TOPIC_HAZARD,
                                             [TOPIC_HAZARD] = TOPIC_OUTCOME,
                                             [TOPIC_OUTCOME] = TOPIC_RUNNER};

    if (player->prediction.cells)
        pose(player, after[player->prediction.ask.topic]);
}

void mode_steer(Player *player, Direction direction)
{
    if (mode_is_ready(player))
        steering_move(&player->steering, run_of(player), direction, player_notice(player));
}

void mode_give_up(Player *player)
{
    if (mode_is_ready(player))
        player_require(player, steering_give_up(&player->steering, run_of(player)));
}

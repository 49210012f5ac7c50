#include "player/predict_mode.h"

static void pose(Player *player, Ask ask, bool from_lesson)
{
    player_require(player, prediction_pose(&player->prediction, trace_map(player_trace(player)),
                                           ask, player->timeline->at));
    player->prediction.from_lesson = from_lesson;
}

/* Where the sides take turns, either can be asked about; elsewhere, only the one that is next. */
static bool sides_take_turns(const Player *player)
{
    return trace_traits(player_trace(player))->phases_a_minute > 1;
}

void predict_pose(Player *player, Topic topic)
{
    Timeline *timeline = player->timeline;
    const Trace *trace = player_trace(player);
    const int last = trace_outcome(trace)->position.phase;
    int phase = timeline->at.phase - (timeline->at.operations != WHOLE_PHASE);

    if (sides_take_turns(player) && topic == TOPIC_HAZARD)
        phase += phase % 2;
    /* Nothing happens in the runner's minute 0. */
    phase += phase + 1 == trace_phase_of(trace, 0);
    if (phase >= last)
        phase = 0;
    if (!sides_take_turns(player) && topic != TOPIC_OUTCOME)
        topic = (Topic)trace_side_of(trace, phase + 1);
    if (last == 0 || phase + 1 == trace_phase_of(trace, 0))
        topic = TOPIC_OUTCOME;
    timeline_go(timeline, (Position){phase, WHOLE_PHASE});
    pose(player, (Ask){topic, trace_minute_of(trace, phase + 1), true},
         player->prediction.from_lesson);
}

static bool lesson_may_ask(const Player *player, Ask ask)
{
    const Timeline *timeline = player->timeline;

    return (ask.topic == TOPIC_OUTCOME ||
            problem_has_side(timeline->map.problem, (Side)ask.topic)) &&
           player->mode == MODE_WATCH && mode_can_host(player, MODE_PREDICT) &&
           timeline->axis == AXIS_PHASES && !timeline_is_busy(timeline) &&
           !timeline_has_outcome(timeline) && !file_map_is_edited(&player->file);
}

bool predict_pose_for_lesson(Player *player, Position next)
{
    const Timeline *timeline = player->timeline;

    for (int i = 0; i < player->lesson.ask_count; i++) {
        Ask *ask = &player->lesson.asks[i];
        const int tick = timeline_tick(timeline, ask_position(*ask, player_trace(player)));
        if (!ask->was_posed && timeline_tick(timeline, timeline->at) < tick &&
            timeline_tick(timeline, next) == tick && lesson_may_ask(player, *ask)) {
            ask->was_posed = true;
            mode_set(player, MODE_PREDICT);
            predict_pose(player, TOPIC_RUNNER);
            pose(player, *ask, true);
            return true;
        }
    }
    return false;
}

static void go_to_error(Player *player, Cell after)
{
    const Cell slip = prediction_next_error(&player->prediction, player_trace(player), after);

    if (slip != NO_CELL)
        player->cursor = slip;
}

static void reveal(Player *player)
{
    timeline_go(player->timeline, prediction_reveal(&player->prediction, player_trace(player)));
    go_to_error(player, NO_CELL);
}

static bool is_in_last_minute(const Timeline *timeline)
{
    return timeline_tick(timeline, timeline->at) >=
           timeline_tick(timeline, timeline_outcome(timeline));
}

bool predict_takes_step(Player *player, int way)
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
    } else if (way > 0 && is_in_last_minute(player->timeline)) {
        mode_leave(player);
        timeline_go(player->timeline, timeline_outcome(player->timeline));
    } else {
        const int stride = trace_traits(player_trace(player))->phases_a_minute;
        const int skipped =
            posed.phase > 0 && posed.phase == trace_phase_of(player_trace(player), 0);
        const int back = prediction.revealed
                             ? posed.phase
                             : max_int(posed.phase - 1 - skipped, 0) / stride * stride;
        if (way < 0)
            timeline_go(player->timeline, (Position){back, WHOLE_PHASE});
        predict_pose(player, prediction.ask.topic);
    }
    return true;
}

void predict_mark(Player *player)
{
    Prediction *prediction = &player->prediction;

    if (prediction->revealed)
        go_to_error(player, player->cursor);
    else if (prediction->cells &&
             (prediction->ask.topic != TOPIC_OUTCOME || *player->timeline->format->no_escape))
        prediction_toggle(prediction, player->cursor);
}

void predict_type_digit(Player *player, int digit)
{
    if (player->prediction.cells && !player->prediction.revealed)
        prediction_type(&player->prediction, digit);
}

void predict_next_topic(Player *player)
{
    static const Topic after[TOPIC_COUNT] = {[TOPIC_RUNNER] = TOPIC_HAZARD,
                                             [TOPIC_HAZARD] = TOPIC_OUTCOME,
                                             [TOPIC_OUTCOME] = TOPIC_RUNNER};

    const Topic topic = player->prediction.ask.topic;

    if (player->prediction.cells)
        predict_pose(player, sides_take_turns(player) || topic == TOPIC_OUTCOME ? after[topic]
                                                                                : TOPIC_OUTCOME);
}

#include "player/navigation.h"

#include "player/modes.h"
#include "player/predict_mode.h"
#include "search/replay.h"

void player_set_lineup(Player *player, Lineup lineup)
{
    mode_leave(player);
    player->playback.way = 0;
    lineup.wait = player->setup.lineup.wait;
    player->setup.lineup = lineup;
    player_rerun(player, seek_minute(0));
    if (player->setup.lineup.mistake)
        player_find_difference(player);
}

void player_end_comparison(Player *player)
{
    const Timeline *timeline = player->timeline;
    const Lineup single = {.method = player->setup.lineup.method};
    const bool keeps_minute = !timeline_counts_pops(timeline);
    const int minute = timeline_scene(timeline, 0).moment.minute;

    player_set_lineup(player, single);
    player_seek(player,
                seek_minute(keeps_minute && !timeline_counts_pops(player->timeline) ? minute : 0));
}

static bool has_waits(Player *player)
{
    const bool is_so = player_map(player)->problem->idea == IDEA_WAIT;

    if (!is_so)
        text_say(player_notice(player), "Nobody waits in this problem.");
    return is_so;
}

static void race_after(Player *player, int wait, int trials)
{
    player->playback.way = 0;
    player->setup.lineup.wait = wait;
    player->setup.lineup.trials = trials;
    player_rerun(player, (Seek){.kind = SEEK_OUTCOME});
}

void player_shift_wait(Player *player, int way)
{
    if (has_waits(player))
        race_after(player, clamp(player->setup.lineup.wait + way, 0, map_cells(player_map(player))),
                   0);
}

void player_try_next_wait(Player *player)
{
    const int shown = player->setup.lineup.trials;
    int count;

    if (!has_waits(player))
        return;
    const WaitTrial *trials = trace_wait_trials(player_trace(player), &count);
    if (!trace_is_settled(player_trace(player)))
        text_say(player_notice(player), "The search is still being recorded.");
    else if (count > 0)
        race_after(player, trials[shown % count].wait, shown % count + 1);
}

void player_find_difference(Player *player)
{
    player_set_step_size(player, STEP_OPERATION);
    player_seek(player, (Seek){.kind = SEEK_DIFFERENCE});
}

void player_show_own_run(Player *player, const OwnRun *own)
{
    player->own = own;
    player->setup.step_size = STEP_OPERATION;
    player_set_lineup(player, (Lineup){.method = &methods[METHOD_LOCKSTEP], .own = own});
}

void player_find_own_fault(Player *player)
{
    const Blame *blame = player->own->blame;

    player_show_own_run(player, player->own);
    if (!player->timeline->lineup.own)
        text_say(player_notice(player), "Your program was traced on another map.");
    else if (!blame)
        text_say(player_notice(player), "Its output is right, so there is no fault to go to.");
    else
        timeline_go(player->timeline,
                    replay_position_of(player->timeline->runs[1].trace, blame->event));
}

/* Returns false if there was nowhere to go, or a question came first. */
static bool move(Player *player, int way)
{
    Timeline *timeline = player->timeline;
    const Position next = timeline_next(timeline, way);

    if (way > 0 ? timeline_is_at_end(timeline) : timeline->at.phase == 0 && timeline->has_arrived)
        return false;
    if (way > 0 && predict_pose_for_lesson(player, next))
        return false;
    timeline_go(timeline, next);
    return true;
}

void player_step(Player *player, int way)
{
    player->playback.way = 0;
    if (!mode_takes_step(player, way))
        move(player, way);
}

void player_seek(Player *player, Seek seek)
{
    player->playback.way = 0;
    if (!mode_takes_seek(player, seek))
        timeline_seek(player->timeline, seek);
}

void player_toggle_walk(Player *player)
{
    Timeline *timeline = player->timeline;

    if (timeline->axis == AXIS_MOVES) {
        player->playback.way = 0;
        timeline_set_walking(timeline, false);
    } else if (!problem_has_start(timeline->map.problem)) {
        text_say(player_notice(player), "This problem has no route to walk.");
    } else if (timeline->panes > 1) {
        text_say(player_notice(player),
                 "The route can be walked in a single run; Esc goes to one.");
    } else if (!timeline_has_outcome(timeline) || !timeline->runs[0].route.letters) {
        text_say(player_notice(player), "There is a route to walk only once an escape is found.");
    } else {
        mode_leave(player);
        timeline_set_walking(timeline, true);
        playback_start(&player->playback, 1);
    }
}

void player_toggle_play(Player *player, int way)
{
    const bool pauses = player->playback.way == way || (way > 0 && player->playback.way);

    if (player->mode == MODE_PREDICT || player->mode == MODE_STEER)
        mode_leave(player);
    if (!pauses && way > 0 && timeline_is_at_end(player->timeline))
        timeline_seek(player->timeline, seek_minute(0));
    playback_start(&player->playback, pauses ? 0 : way);
}

static void play_on(Player *player, double now)
{
    Playback *playback = &player->playback;
    const Timeline *timeline = player->timeline;

    for (int due = playback_take_due_steps(playback, now);
         due > 0 && playback->way && timeline->has_arrived; due--) {
        const bool had_outcome = timeline_has_outcome(timeline);
        /* Ahead of the recording, play could pass the outcome before that is known. */
        if (timeline_is_busy(timeline) && playback->way > 0 &&
            position_before(timeline_end(timeline), timeline_next(timeline, 1)) &&
            !timeline_is_at_end(timeline))
            return;
        if (!move(player, playback->way) || (!had_outcome && timeline_has_outcome(timeline)))
            playback->way = 0;
    }
}

void player_advance(Player *player, double now)
{
    if (timeline_is_busy(player->timeline))
        player_require(player, timeline_work(player->timeline));
    steering_work(&player->steering);
    play_on(player, now);
    mode_catch_up(player);
}

double player_seconds_to_wait(const Player *player, double now)
{
    if (timeline_is_busy(player->timeline) || player->steering.sweep)
        return 0;
    return player->playback.way ? playback_seconds_to_wait(&player->playback, now) : -1;
}

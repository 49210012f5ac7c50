#include "player/modes.h"

#include "player/predict_mode.h"

static const Run *run_of(const Player *player)
{
    return &player->timeline->runs[0];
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
        predict_pose(player, TOPIC_RUNNER);
    } else if (player->mode == MODE_STEER && !mode_is_ready(player)) {
        player_require(player, steering_start(&player->steering, run_of(player)));
    }
}

void mode_enter(Player *player, Mode mode)
{
    if (mode == MODE_STEER && !problem_has_start(player_map(player)->problem)) {
        text_say(player_notice(player),
                 "Nobody walks in this problem, so there is nobody to steer.");
        return;
    }
    mode_set(player, mode);
    mode_catch_up(player);
}

bool mode_has_cursor(const Player *player)
{
    if (player->mode == MODE_PREDICT)
        return player->prediction.ask.topic != TOPIC_OUTCOME;
    return player->mode == MODE_INSPECT || player->mode == MODE_EDIT;
}

void mode_move_cursor(Player *player, Direction direction)
{
    const Map *map = player_cursor_map(player);
    Cell next = map_neighbour(map, player->cursor, direction);

    /* Layers are drawn side by side. */
    if (next == NO_CELL && direction >= LEFT) {
        next = map_neighbour(map, player->cursor, direction == LEFT ? LAYER_BEFORE : LAYER_AFTER);
        next -= next == NO_CELL ? 0 : map_offset(map, direction) * (map->columns - 1);
    }
    if (next != NO_CELL)
        player->cursor = next;
}

bool mode_takes_step(Player *player, int way)
{
    Steering *steering = &player->steering;

    if (player->prediction.cells)
        return predict_takes_step(player, way);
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

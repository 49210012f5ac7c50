#include "search/backtrack.h"

#include <stdlib.h>

#include "base/common.h"

typedef struct {
    Cell cell;
    Direction untried;
} Frame;

static void note_escape(Backtracking *result, int minute)
{
    result->answer = result->answer == NO_ESCAPE ? minute : min_int(result->answer, minute);
}

static bool can_enter(const Record *record, const Bits *on_route, Cell cell, int minute)
{
    return cell != NO_CELL && !map_is_wall(record->map, cell) && !bits_has(on_route, cell) &&
           minute < worklist_arrival(&record->lists[HAZARD], cell);
}

static void explore(const Record *record, Frame *frames, Bits *on_route, Backtracking *result)
{
    const Map *map = record->map;

    frames[0] = (Frame){map->runner, 0};
    for (int depth = 1; depth > 0 && result->visits < BACKTRACK_MOST_VISITS;) {
        Frame *frame = &frames[depth - 1];
        bits_put(on_route, frame->cell, frame->untried < DIRECTION_COUNT);
        if (frame->untried == DIRECTION_COUNT) {
            depth--;
            continue;
        }
        const Cell next = map_neighbour(map, frame->cell, frame->untried++);
        const bool enters = can_enter(record, on_route, next, depth);
        result->visits += enters;
        if ((enters || next == NO_CELL) && map_is_goal(map, next))
            note_escape(result, depth);
        else if (enters)
            frames[depth++] = (Frame){next, 0};
    }
}

bool backtrack(const Record *record, Backtracking *result)
{
    const Map *map = record->map;
    Frame *frames = malloc((size_t)min_int(map_cells(map), BACKTRACK_MOST_VISITS) * sizeof *frames);
    Bits *on_route = bits_new(map_cells(map));
    const bool has_memory = frames && on_route;

    *result = (Backtracking){.visits = 1, .answer = NO_ESCAPE};
    if (map_is_goal(map, map->runner))
        result->answer = 0;
    else if (has_memory)
        explore(record, frames, on_route, result);
    free(frames);
    free(on_route);
    return has_memory;
}

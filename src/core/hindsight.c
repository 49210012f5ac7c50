#include "core/hindsight.h"

#include <stdlib.h>

#include "base/common.h"

enum { SMALL_RING = 1024 };

struct Hindsight {
    const Record *record;
    Question question;
    const Route *route;
    int minute; /* `safe` is being grown for this minute; -1 is before even the sources */
    Bits *safe;
    Cell *queue; /* safe cells whose neighbours are still to be tried */
    int head, tail, ring_end;
    int wet;    /* how many of the hazard's entries are there by this minute */
    int fronts; /* how many of the runner's */
    int moves;  /* of the route, to reach `walker` */
    Cell walker;
    long long work;
};

static const Worklist *hazard_of(const Hindsight *hindsight)
{
    return &hindsight->record->lists[HAZARD];
}

static void admit(Hindsight *hindsight, Cell cell)
{
    if (cell == NO_CELL || bits_has(hindsight->safe, cell) ||
        map_is_wall(hindsight->record->map, cell) ||
        worklist_entry_of(hazard_of(hindsight), cell) < hindsight->wet)
        return;
    bits_put(hindsight->safe, cell, true);
    hindsight->queue[hindsight->tail++] = cell;
}

static bool is_exit(const Map *map, Cell cell)
{
    return map->goal == GOAL_DEN ? cell == map->den : map_on_border(map, cell);
}

static void admit_exits(Hindsight *hindsight)
{
    const Map *map = hindsight->record->map;

    admit(hindsight, map->den);
    if (map->goal == GOAL_DEN)
        return;
    for (int row = 0; row < map->rows; row++) {
        admit(hindsight, map_cell(map, row, 0));
        admit(hindsight, map_cell(map, row, map->columns - 1));
    }
    for (int column = 0; column < map->columns; column++) {
        admit(hindsight, map_cell(map, 0, column));
        admit(hindsight, map_cell(map, map->rows - 1, column));
    }
}

Hindsight *hindsight_new(const Record *record, Question question, const Route *route)
{
    const Map *map = record->map;
    const int last_event = max_int(record->lists[HAZARD].last_minute, record->outcome.minute);
    Hindsight *hindsight = malloc(sizeof *hindsight);

    if (!hindsight)
        return NULL;
    *hindsight = (Hindsight){
        .record = record,
        .question = question,
        .route = route,
        .minute = max_int(last_event, route ? route->length : 0) + 1,
        .safe = bits_new(map_cells(map)),
        .queue = malloc((size_t)map_cells(map) * sizeof(Cell)),
        .ring_end = INT_MAX, /* once the hazard has stopped, there is no hurry */
        .wet = record->lists[HAZARD].done.pushes,
        .fronts = record->lists[RUNNER].done.pushes,
        .moves = route ? route->length : 0,
        .walker = route ? route_cell_after(route, map, route->length) : map->runner,
    };
    if (!hindsight->safe || !hindsight->queue) {
        hindsight_free(hindsight);
        return NULL;
    }
    admit_exits(hindsight);
    return hindsight;
}

void hindsight_free(Hindsight *hindsight)
{
    if (!hindsight)
        return;
    free(hindsight->safe);
    free(hindsight->queue);
    free(hindsight);
}

static bool borders_safety(const Hindsight *hindsight, Cell cell)
{
    const Neighbours around = map_neighbours(hindsight->record->map, cell);

    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
        if (around.at[direction] != NO_CELL && bits_has(hindsight->safe, around.at[direction]))
            return true;
    return is_exit(hindsight->record->map, cell);
}

/* Slides the waiting cells to the front, so that the queue's far pages are never touched. */
static void compact(Hindsight *hindsight)
{
    const int waiting = hindsight->tail - hindsight->head;

    if (hindsight->head < max_int(waiting, SMALL_RING))
        return;
    memmove(hindsight->queue, hindsight->queue + hindsight->head, (size_t)waiting * sizeof(Cell));
    if (hindsight->ring_end != INT_MAX)
        hindsight->ring_end -= hindsight->head;
    hindsight->head = 0;
    hindsight->tail = waiting;
}

/* Goes back a minute, and admits the cells that the hazard gives up. Returns the work done. */
static int recede(Hindsight *hindsight)
{
    const Worklist *hazard = hazard_of(hindsight);
    const int was_wet = hindsight->wet;
    const int first = hindsight->tail;

    /* A way that is merely open may be any length; one that is walked gains a cell a minute. */
    hindsight->ring_end = hindsight->question == ASK_CUT_OFF ? INT_MAX : first;
    hindsight->minute--;
    while (hindsight->wet > 0 && worklist_minute(hazard, hindsight->wet - 1) > hindsight->minute)
        hindsight->wet--;
    for (int entry = hindsight->wet; entry < was_wet; entry++)
        if (borders_safety(hindsight, worklist_cell(hazard, entry)))
            hindsight->queue[hindsight->tail++] = worklist_cell(hazard, entry);
    /* Marked only now, or one of them would vouch for the next. */
    for (int i = first; i < hindsight->tail; i++)
        bits_put(hindsight->safe, hindsight->queue[i], true);
    hindsight->work += was_wet - hindsight->wet;
    return 1 + was_wet - hindsight->wet;
}

static bool frontier_is_safe(Hindsight *hindsight)
{
    const Worklist *runner = &hindsight->record->lists[RUNNER];

    for (; hindsight->fronts > 0; hindsight->fronts--) {
        if (worklist_minute(runner, hindsight->fronts - 1) < hindsight->minute)
            return false;
        if (bits_has(hindsight->safe, worklist_cell(runner, hindsight->fronts - 1)))
            return true;
    }
    return bits_has(hindsight->safe, hindsight->record->map->runner);
}

static bool walker_is_safe(Hindsight *hindsight)
{
    if (hindsight->route && hindsight->minute > hindsight->moves)
        return false;
    if (hindsight->route && hindsight->minute < hindsight->moves) {
        const Direction came = route_direction(hindsight->route, --hindsight->moves);
        hindsight->walker =
            map_neighbour(hindsight->record->map, hindsight->walker, opposite(came));
    }
    return bits_has(hindsight->safe, hindsight->walker);
}

static bool conclude(Hindsight *hindsight, int *answer)
{
    const int minute = hindsight->minute;

    if (hindsight->question == ASK_CUT_OFF) {
        const bool open = frontier_is_safe(hindsight);
        *answer = open ? minute + 1 : NEVER;
        return open || minute < 0;
    }
    const bool unhurried =
        hindsight->question == ASK_LONGEST_WAIT && hindsight->ring_end == INT_MAX;
    *answer = unhurried ? NEVER : minute;
    return minute < 0 || walker_is_safe(hindsight);
}

bool hindsight_advance(Hindsight *hindsight, int most_cells, int *answer)
{
    while (most_cells > 0) {
        compact(hindsight);
        if (hindsight->head < min_int(hindsight->tail, hindsight->ring_end)) {
            const Cell cell = hindsight->queue[hindsight->head++];
            const Neighbours around = map_neighbours(hindsight->record->map, cell);
            for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
                admit(hindsight, around.at[direction]);
            most_cells--;
            hindsight->work++;
        } else if (conclude(hindsight, answer)) {
            return true;
        } else {
            most_cells -= recede(hindsight);
        }
    }
    return false;
}

int hindsight_percent(const Hindsight *hindsight)
{
    /* Each cell is given up by the hazard at most once, and tried at most once. */
    return (int)(50 * hindsight->work / (map_cells(hindsight->record->map) + 1LL));
}

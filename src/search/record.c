#include "search/record.h"

#include <stdlib.h>

#include "base/common.h"
#include "base/cpu.h"
#include "search/judge.h"

static int waiting(const Record *record, Side side)
{
    return record->lists[side].done.pushes - record->lists[side].done.pops;
}

static bool is_searching(const Record *record)
{
    return record->outcome.kind == OUTCOME_UNKNOWN;
}

static void note_peak(Record *record)
{
    if (is_searching(record))
        record->outcome.peak =
            max_int(record->outcome.peak, waiting(record, HAZARD) + waiting(record, RUNNER));
}

static void settle(Record *record, OutcomeKind kind, int minute, Position position)
{
    const bool uncounted =
        has_flaw(record, FLAW_EXIT_NOT_COUNTED) && record->map->goal == GOAL_OFF_MAP;

    record->outcome.kind = kind;
    record->outcome.minute = minute;
    record->outcome.answer = kind == OUTCOME_ESCAPED ? minute - uncounted : NO_ESCAPE;
    record->outcome.position = position;
}

static void start_runner(Record *record)
{
    const Map *map = record->map;

    record->start_phase = record->phases;
    if (map_is_goal(map, map->runner) && !has_flaw(record, FLAW_BORDER_START_MISSED)) {
        settle(record, OUTCOME_ESCAPED, 0, (Position){record->phases, 0});
        record->outcome.last_cell = map->runner;
    }
}

static bool is_queued(const Record *record, Cell source)
{
    const Map *map = record->map;

    if (!has_flaw(record, FLAW_FIRST_SOURCE_ONLY))
        return true;
    if (has_flaw(record, FLAW_LAST_SOURCE_INSTEAD))
        return map_next_source(map, source + 1) == map_cells(map);
    if (has_flaw(record, FLAW_FIRST_OF_EACH_ROW))
        return map_next_source(map, source - map_column(map, source)) == source;
    return record->lists[HAZARD].done.pushes == 0;
}

static void seed(Record *record)
{
    const Map *map = record->map;

    for (Cell cell = map_next_source(map, 0); cell < map_cells(map);
         cell = map_next_source(map, cell + 1))
        if (is_queued(record, cell))
            worklist_push(&record->lists[HAZARD], cell, UP, 0);
    worklist_push(&record->lists[RUNNER], map->runner, UP, 0);
    note_peak(record);
    if (!record->algorithm.method->hazard_first)
        start_runner(record);
}

static int runner_capacity(Algorithm algorithm, int cells)
{
    if (algorithm.flaws & FLAW_MARK_ON_POP)
        return cells + RECORD_MOST_UNRULY_PUSHES;
    if (algorithm.method->uses_stack)
        cells = min_int(cells, RECORD_MOST_UNRULY_PUSHES);
    return cells + DIRECTION_COUNT;
}

static void check_completion(Record *record)
{
    record->complete = !is_searching(record) && waiting(record, HAZARD) == 0 &&
                       record_side_of(record, record->phases) == RUNNER;
}

Record *record_new(const Map *map, Algorithm algorithm)
{
    const int cells = map_cells(map);
    Record *record = malloc(sizeof *record);

    if (!record)
        return NULL;
    *record = (Record){.map = map, .algorithm = algorithm, .start_phase = NEVER};
    record->outcome = (Outcome){.answer = NO_ESCAPE, .last_cell = NO_CELL};
    if (!worklist_init(&record->lists[HAZARD], cells, cells, false) ||
        !worklist_init(&record->lists[RUNNER], cells, runner_capacity(algorithm, cells),
                       algorithm.method->uses_stack)) {
        record_free(record);
        return NULL;
    }
    seed(record);
    check_completion(record);
    return record;
}

void record_free(Record *record)
{
    if (!record)
        return;
    for (Side side = 0; side < SIDE_COUNT; side++)
        worklist_free(&record->lists[side]);
    free(record);
}

Side record_side_of(const Record *record, int phase)
{
    if (record->algorithm.method->hazard_first)
        return phase < record->start_phase ? HAZARD : RUNNER;
    return phase % 2 ? HAZARD : RUNNER;
}

int record_minute_of(const Record *record, int phase)
{
    if (record->algorithm.method->hazard_first)
        return phase < record->start_phase ? phase : phase - record->start_phase;
    return phase / 2 + phase % 2;
}

int record_phase_of(const Record *record, int minute)
{
    const int phases_a_minute = record->algorithm.method->hazard_first ? 1 : 2;
    const long long phase = record->start_phase + (long long)minute * phases_a_minute;

    return phase < NEVER ? (int)phase : NEVER;
}

static void note_escape(Record *record, Move move, Direction direction)
{
    const Worklist *list = &record->lists[RUNNER];
    const int first_pop =
        list->stack ? list->done.pops - 1 : worklist_count_before(list, move.minute - 1);
    const int earlier_pops = list->done.pops - 1 - first_pop;

    settle(record, OUTCOME_ESCAPED, move.minute,
           (Position){record->phases + 1, earlier_pops * OPERATIONS_PER_POP + 2 + (int)direction});
    record->outcome.last_cell = move.next == NO_CELL ? move.cell : move.next;
    record->outcome.exit = direction;
}

/* A frontier runs across the rows, so each pop would otherwise wait for memory. Unless this is
 * inlined, gcc drops the call as having no effect. */
static ALWAYS_INLINE void prefetch_a_later_pop(const Record *record, Side side, int entry)
{
    enum { POPS_AHEAD = 6 };
    const Worklist *list = &record->lists[side];

    if (entry + POPS_AHEAD >= list->done.pushes)
        return;
    const Cell cell = worklist_cell(list, entry + POPS_AHEAD);
    const Cell above = max_int(cell - record->map->columns, 0);
    const Cell below = min_int(cell + record->map->columns, map_cells(record->map) - 1);
    for (Side owner = HAZARD; owner <= side; owner++) {
        __builtin_prefetch(&record->lists[owner].stamps[above]);
        __builtin_prefetch(&record->lists[owner].stamps[below]);
    }
}

static inline void expand(Record *record, Side side, int minute)
{
    Worklist *list = &record->lists[side];
    const int entry = worklist_pop(list);
    const Cell cell = worklist_cell(list, entry);
    const Neighbours around = map_neighbours(record->map, cell);
    unsigned pushed = 0;

    prefetch_a_later_pop(record, side, entry);
    if (list->stack)
        minute = worklist_minute(list, entry) + 1;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        const Move move = {cell, around.at[direction], minute, list->done};
        const Verdict verdict = judge(record, side, move);
        if (verdict_pushes(verdict, move.next)) {
            worklist_push(list, move.next, direction, minute);
            note_peak(record);
            pushed |= 1U << direction;
        }
        if (verdict == VERDICT_ESCAPES && is_searching(record))
            note_escape(record, move, direction);
    }
    list->entries[entry].pushed = pushed & 0xFU;
}

static int level_size(const Record *record, Side side)
{
    if (side == HAZARD)
        return has_flaw(record, FLAW_NO_LEVEL_BOUNDARY) ? INT_MAX : waiting(record, HAZARD);
    if (!is_searching(record))
        return 0;
    return record->lists[RUNNER].stack ? 1 : waiting(record, RUNNER);
}

static bool runner_is_out_of_room(const Record *record)
{
    return record->lists[RUNNER].done.pushes + DIRECTION_COUNT > record->lists[RUNNER].capacity;
}

static void close_phase(Record *record, Side side, int minute)
{
    const Worklist *list = &record->lists[RUNNER];
    const Position end = {++record->phases, WHOLE_PHASE};

    record->mid_phase = false;
    if (side == RUNNER && is_searching(record)) {
        if (list->stack)
            minute = worklist_minute(list, worklist_popped(list, list->done.pops - 1)) + 1;
        if (waiting(record, RUNNER) == 0)
            settle(record, OUTCOME_TRAPPED, minute, end);
        else if (runner_is_out_of_room(record))
            settle(record, OUTCOME_GAVE_UP, minute, end);
    }
    check_completion(record);
}

/* Returns the pops made; the phase is left open if they ran out. */
static int advance_phase(Record *record, int most_pops)
{
    const Side side = record_side_of(record, record->phases + 1);
    const int minute = record_minute_of(record, record->phases + 1);
    int pops = 0;

    if (!record->mid_phase)
        record->pops_left = level_size(record, side);
    record->mid_phase = true;
    for (; record->pops_left > 0 && waiting(record, side) > 0; record->pops_left--, pops++) {
        if (pops == most_pops)
            return pops;
        if (side == HAZARD)
            expand(record, HAZARD, minute);
        else if (runner_is_out_of_room(record))
            break;
        else
            expand(record, RUNNER, minute);
    }
    close_phase(record, side, minute);
    return pops;
}

int record_advance(Record *record, int most_pops)
{
    const bool alternates = !record->algorithm.method->hazard_first;

    if (record->complete)
        return 0;
    if (record->start_phase == NEVER && waiting(record, HAZARD) == 0) {
        record->phases++;
        start_runner(record);
        check_completion(record);
        return 1;
    }
    int pops = advance_phase(record, most_pops);
    if (alternates && !record->mid_phase && record->phases % 2)
        pops += advance_phase(record, most_pops - pops);
    return max_int(pops, 1);
}

bool record_is_settled(const Record *record)
{
    return !is_searching(record) && record->phases >= record->outcome.position.phase;
}

void record_to_outcome(Record *record)
{
    while (!record_is_settled(record))
        record_advance(record, INT_MAX);
}

void record_to_end(Record *record)
{
    while (!record->complete)
        record_advance(record, INT_MAX);
}

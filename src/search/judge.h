/* What becomes of one neighbour. The search asks as it records, and a rewound view asks again to
 * explain it, so the two cannot disagree. Inline, because this is the search's inner loop. */
#pragma once

#include "search/record.h"

typedef enum {
    VERDICT_NONE,
    VERDICT_POPPED,
    VERDICT_PUSHED,
    VERDICT_PUSHED_AGAIN,
    VERDICT_ESCAPES, /* pushed too, unless it is off the map */
    VERDICT_OFF_MAP,
    VERDICT_WALL,
    VERDICT_DEN,
    VERDICT_SEEN,
    VERDICT_TAKEN,
    VERDICT_TIE,
    VERDICT_READS_AS_ZERO,
    VERDICT_CAUGHT,
    VERDICT_COUNT,
} Verdict;

typedef struct {
    Cell cell, next;
    int minute; /* of arrival at `next` */
    Progress at;
} Move;

static inline bool has_flaw(const Record *record, Flaw flaw)
{
    return record->algorithm.flaws & flaw;
}

static inline bool is_idle_source(const Record *record, Cell cell)
{
    return has_flaw(record, FLAW_FIRST_SOURCE_ONLY) &&
           !has_flaw(record, FLAW_IDLE_SOURCES_ARE_OPEN) && map_is_source(record->map, cell);
}

static inline bool hazard_skips(const Record *record, Cell cell)
{
    return (has_flaw(record, FLAW_HAZARD_SPARES_START) && cell == record->map->runner) ||
           (is_idle_source(record, cell) && !has_flaw(record, FLAW_IDLE_SOURCES_CONDUCT));
}

static inline Verdict judge_hazard(const Record *record, Move move)
{
    if (move.next == NO_CELL)
        return VERDICT_OFF_MAP;
    if (map_is_wall(record->map, move.next) && !has_flaw(record, FLAW_HAZARD_CROSSES_WALLS))
        return VERDICT_WALL;
    if (move.next == record->map->den && !has_flaw(record, FLAW_HAZARD_ENTERS_DEN))
        return VERDICT_DEN;
    if (worklist_entry_of(&record->lists[HAZARD], move.next) < move.at.pushes ||
        hazard_skips(record, move.next))
        return VERDICT_SEEN;
    return VERDICT_PUSHED;
}

static inline Verdict judge_race(const Record *record, Move move)
{
    const int hazard = worklist_arrival(&record->lists[HAZARD], move.next);

    if (move.next == record->map->den && !has_flaw(record, FLAW_FLOODED_DEN_IS_SHUT))
        return VERDICT_PUSHED;
    if (hazard == NEVER && has_flaw(record, FLAW_NEVER_IS_ZERO))
        return VERDICT_READS_AS_ZERO;
    if (hazard < move.minute || is_idle_source(record, move.next))
        return VERDICT_TAKEN;
    if (hazard == move.minute && !has_flaw(record, FLAW_TIE_ALLOWED))
        return VERDICT_TIE;
    return VERDICT_PUSHED;
}

static inline Verdict judge_runner(const Record *record, Move move)
{
    const Map *map = record->map;

    if (has_flaw(record, FLAW_CAUGHT_WHILE_LEAVING) &&
        worklist_arrival(&record->lists[HAZARD], move.cell) <= move.minute)
        return VERDICT_CAUGHT;
    if (move.next == NO_CELL) {
        const bool missed = move.cell == map->runner && has_flaw(record, FLAW_BORDER_START_MISSED);
        return map_is_goal(map, NO_CELL) && !missed ? VERDICT_ESCAPES : VERDICT_OFF_MAP;
    }
    if (map_is_wall(map, move.next) && !has_flaw(record, FLAW_RUNNER_CROSSES_WALLS))
        return VERDICT_WALL;
    const int entry = worklist_entry_of(&record->lists[RUNNER], move.next);
    if (entry < (has_flaw(record, FLAW_MARK_ON_POP) ? move.at.pops : move.at.pushes))
        return VERDICT_SEEN;
    if (entry < move.at.pushes)
        return VERDICT_PUSHED_AGAIN;
    const Verdict race = judge_race(record, move);
    return race == VERDICT_PUSHED && map_is_goal(map, move.next) ? VERDICT_ESCAPES : race;
}

static inline Verdict judge(const Record *record, Side side, Move move)
{
    return side == HAZARD ? judge_hazard(record, move) : judge_runner(record, move);
}

static inline bool verdict_pushes(Verdict verdict, Cell next)
{
    return verdict >= VERDICT_PUSHED && verdict <= VERDICT_ESCAPES && next != NO_CELL;
}

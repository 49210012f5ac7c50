/* What becomes of one neighbour: the rules, as the algorithm's flaws bend them. A packed trace
 * keeps no verdicts, and asks again when it is rewound. Private to search/. */
#pragma once

#include "search/trace_private.h"

typedef struct {
    Cell cell, next;
    int minute; /* of arrival at `next` */
    Progress at;
} Move;

static inline bool is_idle_source(const Trace *trace, Cell cell)
{
    return has_flaw(trace, FLAW_FIRST_SOURCE_ONLY) &&
           !has_flaw(trace, FLAW_IDLE_SOURCES_ARE_OPEN) && map_is_source(trace->map, cell);
}

static inline bool hazard_skips(const Trace *trace, Cell cell)
{
    return (has_flaw(trace, FLAW_HAZARD_SPARES_START) && cell == trace->map->runner) ||
           (is_idle_source(trace, cell) && !has_flaw(trace, FLAW_IDLE_SOURCES_CONDUCT));
}

static inline Verdict judge_hazard(const Trace *trace, Move move)
{
    const Verdict ground = rule_ground(trace->map, HAZARD, move.next);

    if (ground != VERDICT_PUSHED &&
        !(ground == VERDICT_WALL && has_flaw(trace, FLAW_HAZARD_CROSSES_WALLS)) &&
        !(ground == VERDICT_GOAL && has_flaw(trace, FLAW_HAZARD_ENTERS_GOAL)))
        return ground;
    if (worklist_entry_of(&trace->lists[HAZARD], move.next) < move.at.pushes ||
        hazard_skips(trace, move.next))
        return VERDICT_SEEN;
    return VERDICT_PUSHED;
}

static inline Verdict judge_race(const Trace *trace, Move move)
{
    const int hazard = worklist_arrival(&trace->lists[HAZARD], move.next);
    const Verdict race = rule_race(move.minute, hazard);

    if (!trace->flaws)
        return race;
    if (move.next == trace->map->goal && !has_flaw(trace, FLAW_FLOODED_GOAL_IS_SHUT))
        return VERDICT_PUSHED;
    if (hazard == NEVER && has_flaw(trace, FLAW_NEVER_IS_ZERO))
        return VERDICT_READS_AS_ZERO;
    if (is_idle_source(trace, move.next))
        return VERDICT_TAKEN;
    return race == VERDICT_TIE && has_flaw(trace, FLAW_TIE_ALLOWED) ? VERDICT_PUSHED : race;
}

static inline Verdict judge_runner(const Trace *trace, Move move)
{
    const Map *map = trace->map;
    const Verdict ground = rule_ground(map, RUNNER, move.next);

    if (has_flaw(trace, FLAW_CAUGHT_WHILE_LEAVING) &&
        verdict_loses_race(rule_race(move.minute, trace_arrival(trace, HAZARD, move.cell))))
        return VERDICT_CAUGHT;
    if (ground == VERDICT_ESCAPES && move.cell == map->runner &&
        has_flaw(trace, FLAW_BORDER_START_MISSED))
        return VERDICT_OFF_MAP;
    if (ground != VERDICT_PUSHED &&
        !(ground == VERDICT_WALL && has_flaw(trace, FLAW_RUNNER_CROSSES_WALLS)))
        return ground;
    const int entry = worklist_entry_of(&trace->lists[RUNNER], move.next);
    if (entry < (has_flaw(trace, FLAW_MARK_ON_POP) ? move.at.pops : move.at.pushes))
        return VERDICT_SEEN;
    if (entry < move.at.pushes)
        return VERDICT_PUSHED_AGAIN;
    const Verdict race = judge_race(trace, move);
    return race == VERDICT_PUSHED && rule_escapes_at(map, move.next) ? VERDICT_ESCAPES : race;
}

static inline Verdict judge(const Trace *trace, Side side, Move move)
{
    return side == HAZARD ? judge_hazard(trace, move) : judge_runner(trace, move);
}

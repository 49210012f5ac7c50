/* Questions about a trace as a whole. */
#include "search/judge.h"

const Map *trace_map(const Trace *trace)
{
    return trace->map;
}

const Traits *trace_traits(const Trace *trace)
{
    return &trace->traits;
}

const Outcome *trace_outcome(const Trace *trace)
{
    return &trace->outcome;
}

Progress trace_totals(const Trace *trace, Side side)
{
    return trace->lists[side].done;
}

int trace_phases(const Trace *trace)
{
    return trace->phases;
}

bool trace_is_settled(const Trace *trace)
{
    return trace->outcome.kind != OUTCOME_UNKNOWN && trace->phases >= trace->outcome.position.phase;
}

bool trace_is_complete(const Trace *trace)
{
    return trace->complete;
}

Side trace_side_of(const Trace *trace, int phase)
{
    if (trace->traits.has_passes)
        return phase < trace->start_phase ? HAZARD : RUNNER;
    return phase % 2 ? HAZARD : RUNNER;
}

int trace_minute_of(const Trace *trace, int phase)
{
    if (trace->traits.has_passes)
        return phase < trace->start_phase ? phase : phase - trace->start_phase;
    return phase / 2 + phase % 2;
}

int trace_phase_of(const Trace *trace, int minute)
{
    const long long phase = trace->start_phase + (long long)minute * trace->traits.phases_a_minute;

    return phase < NEVER ? (int)phase : NEVER;
}

int trace_entry_of(const Trace *trace, Side side, Cell cell)
{
    return worklist_entry_of(&trace->lists[side], cell);
}

int trace_arrival(const Trace *trace, Side side, Cell cell)
{
    return worklist_arrival(&trace->lists[side], cell);
}

Entry trace_entry(const Trace *trace, Side side, int entry)
{
    const Worklist *list = &trace->lists[side];

    return (Entry){worklist_cell(list, entry), worklist_minute(list, entry),
                   list->entries[entry].came};
}

Range trace_level(const Trace *trace, Side side, int minute)
{
    const Worklist *list = &trace->lists[side];

    return (Range){worklist_count_before(list, minute), worklist_count_before(list, minute + 1)};
}

bool trace_holds(const Trace *trace, Side side, Progress at, int entry)
{
    const LoggedEntry *logged = trace->lists[side].log.entries;

    return entry < at.pushes && (logged ? logged[entry].popped_as : entry) >= at.pops;
}

Range trace_waiting(const Trace *trace, Side side, Progress at)
{
    return (Range){trace->lists[side].backing == LOGGED_STACK ? 0 : at.pops, at.pushes};
}

Verdict trace_judge(const Trace *trace, Side side, Cell cell, int minute)
{
    const Progress before =
        worklist_after(&trace->lists[side], trace_level(trace, side, minute - 1).begin);

    return judge(trace, side, (Move){cell, cell, minute, before});
}

Verdict trace_judge_step(const Trace *trace, Cell next, int minute)
{
    Verdict verdict = rule_ground(trace->map, RUNNER, next);

    if (verdict == VERDICT_PUSHED)
        verdict = rule_race(minute, trace_arrival(trace, HAZARD, next));
    return verdict == VERDICT_PUSHED && rule_escapes_at(trace->map, next) ? VERDICT_ESCAPES
                                                                          : verdict;
}

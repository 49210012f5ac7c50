/* A queue, or a stack, that forgets nothing: after the search it can say what it held at any time.
 *
 * Entries are numbered in push order. A queue pops them in the same order, so "the queue after P
 * pops and Q pushes" is simply entries P to Q. Minutes never fall along a queue, so they cost one
 * bit an entry. That makes 8.25 bytes a cell. A stack also logs its pops and minutes. */
#pragma once

#include <limits.h>

#include "problem/map.h"

enum { NO_ENTRY = INT_MAX, NEVER = INT_MAX };

typedef struct {
    unsigned cell : 25;
    unsigned came : 2;   /* the Direction of the move that led here */
    unsigned pushed : 4; /* one bit for each neighbour that its pop pushed */
} Entry;

/* Running totals, kept for every 64 entries and pops. */
typedef struct {
    uint64_t later; /* the entries whose minute is one more than the one before */
    int32_t minute; /* before the first of these entries */
    int32_t pushes; /* before the first of these pops */
} Milestone;

typedef struct {
    int32_t minute;
    int32_t popped_as; /* which pop took this entry, or NEVER */
    int32_t below;     /* the entry under it */
    int32_t pop;       /* indexed by pop instead: the entry that it took */
} StackLog;

typedef struct {
    int pops, pushes;
} Progress;

typedef struct {
    Progress done;
    int capacity;
    int last_minute;
    int top;
    uint32_t *stamps; /* by cell: its first entry + 1, so that untouched memory means none */
    Entry *entries;
    Milestone *milestones;
    StackLog *stack; /* NULL for a queue */
} Worklist;

bool worklist_init(Worklist *list, int cells, int capacity, bool is_stack);
void worklist_free(Worklist *list);

/* There must be room, and an entry to pop. */
void worklist_push(Worklist *list, Cell cell, Direction came, int minute);
int worklist_pop(Worklist *list);

/* The first entry for that cell, or NO_ENTRY. */
static inline int worklist_entry_of(const Worklist *list, Cell cell)
{
    return (int)((list->stamps[cell] - 1) & INT_MAX);
}

static inline Cell worklist_cell(const Worklist *list, int entry)
{
    return (Cell)list->entries[entry].cell;
}

static inline int worklist_popped(const Worklist *list, int pop)
{
    return list->stack ? list->stack[pop].pop : pop;
}

static inline bool worklist_holds(const Worklist *list, Progress at, int entry)
{
    return entry < at.pushes && (list->stack ? list->stack[entry].popped_as : entry) >= at.pops;
}

int worklist_minute(const Worklist *list, int entry);

/* The minute in which this side first reaches the cell, or NEVER. */
int worklist_arrival(const Worklist *list, Cell cell);

/* How many entries of a queue have a minute before that one. */
int worklist_count_before(const Worklist *list, int minute);

/* The totals once that many pops, and all their pushes, are done. */
Progress worklist_after(const Worklist *list, int pops);

#include "search/worklist.h"

#include <stdlib.h>

_Static_assert(MAP_MOST_CELLS <= 1 << 25, "a cell must fit in an Entry");

bool worklist_init(Worklist *list, int cells, int capacity, bool is_stack)
{
    /* All memory is claimed here, so recording cannot fail; pages never reached stay unused. */
    *list = (Worklist){
        .capacity = capacity,
        .top = NO_ENTRY,
        .stamps = calloc((size_t)cells, sizeof *list->stamps),
        .entries = malloc((size_t)capacity * sizeof *list->entries),
        .milestones = calloc((size_t)capacity / 64 + 1, sizeof *list->milestones),
        .stack = is_stack ? malloc((size_t)capacity * sizeof *list->stack) : NULL,
    };
    return list->stamps && list->entries && list->milestones && (list->stack || !is_stack);
}

void worklist_free(Worklist *list)
{
    free(list->stamps);
    free(list->entries);
    free(list->milestones);
    free(list->stack);
}

void worklist_push(Worklist *list, Cell cell, Direction came, int minute)
{
    const int entry = list->done.pushes++;
    Milestone *milestone = &list->milestones[entry / 64];

    list->entries[entry] = (Entry){.cell = (unsigned)cell & 0x1FFFFFFU, .came = came & 3U};
    if (!list->stamps[cell])
        list->stamps[cell] = (uint32_t)entry + 1;
    if (list->stack) {
        list->stack[entry].minute = minute;
        list->stack[entry].popped_as = NEVER;
        list->stack[entry].below = list->top;
        list->top = entry;
        return;
    }
    if (entry % 64 == 0)
        milestone->minute = list->last_minute;
    milestone->later |= (uint64_t)(minute > list->last_minute) << entry % 64;
    list->last_minute = minute;
}

int worklist_pop(Worklist *list)
{
    const int pop = list->done.pops++;

    if (pop % 64 == 0)
        list->milestones[pop / 64].pushes = list->done.pushes;
    if (list->stack) {
        list->stack[pop].pop = list->top;
        list->stack[list->top].popped_as = pop;
        list->top = list->stack[list->top].below;
    }
    return worklist_popped(list, pop);
}

int worklist_minute(const Worklist *list, int entry)
{
    const Milestone *milestone = &list->milestones[entry / 64];

    if (list->stack)
        return list->stack[entry].minute;
    return milestone->minute + __builtin_popcountll(milestone->later << (63 - entry % 64));
}

int worklist_arrival(const Worklist *list, Cell cell)
{
    const int entry = worklist_entry_of(list, cell);

    return entry == NO_ENTRY ? NEVER : worklist_minute(list, entry);
}

int worklist_count_before(const Worklist *list, int minute)
{
    int low = 0;

    for (int high = list->done.pushes; low < high;) {
        const int middle = (low + high) / 2;
        if (worklist_minute(list, middle) < minute)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Progress worklist_after(const Worklist *list, int pops)
{
    if (pops >= list->done.pops)
        return list->done;
    Progress at = {pops, list->milestones[pops / 64].pushes};
    for (int pop = pops - pops % 64; pop < pops; pop++)
        at.pushes += __builtin_popcount(list->entries[worklist_popped(list, pop)].pushed);
    return at;
}

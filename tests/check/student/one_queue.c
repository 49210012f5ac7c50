/* The sources and then the runner share one queue, and one mark for a cell that is taken. */
#include "student.h"

static Queue queue;
static bool taken[SIDE][SIDE];

static void take(Point p)
{
    AT(taken, p) = true;
    push(&queue, p);
}

static void take_all(int symbol)
{
    for (Point p = {.is_fire = symbol == judge->fire}; p.row < rows; p.row++)
        for (p.column = 0; p.column < columns; p.column++)
            if (AT(grid, p) == symbol)
                take(p);
}

static bool may_enter(Point p)
{
    if (!inside(p) || AT(taken, p) || (has("bounds-off-by-one") && p.row == 0))
        return false;
    if (AT(grid, p) == 'D')
        return !p.is_fire || has("den-like-any-cell");
    return AT(grid, p) != (has("other-wall-symbol") ? '#' + 'X' - judge->wall : judge->wall);
}

int one_queue(void)
{
    queue.head = queue.tail = 0;
    for (int row = 0; row < rows; row++)
        memset(taken[row], 0, (size_t)columns);
    take_all(has("runner-queued-first") ? judge->start : judge->fire);
    take_all(has("runner-queued-first") ? judge->fire : judge->start);
    while (queue.head < queue.tail) {
        const Point p = queue.items[queue.head++];
        if (!p.is_fire && is_goal(p))
            return has("counts-from-one")   ? escape(p) + 1
                   : has("time-in-a-short") ? (short)escape(p)
                                            : escape(p);
        for (int direction = 0; direction < 4; direction++) {
            const Point next = step(p, direction);
            if (!may_enter(next))
                continue;
            AT(came, next) = (char)direction;
            take(next);
        }
    }
    return TRAPPED;
}

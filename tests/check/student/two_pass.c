/* One search fills a table of the fire's times, and a second one races it. */
#include <stdio.h>

#include "student.h"

static int fire_time[SIDE][SIDE];
static bool burnt[SIDE][SIDE], visited[SIDE][SIDE];
static Queue queue;

static int infinity(void)
{
    if (has("zero-table"))
        return 0;
    if (has("minus-one-table"))
        return -1;
    return has("small-infinity") ? 100 : 1 << 30;
}

static void ignite(Point p)
{
    AT(fire_time, p) = p.time;
    AT(burnt, p) = !has("fire-marks-on-pop");
    push(&queue, p);
}

static bool burns(char symbol)
{
    if (has("minus-one-table"))
        return symbol == '.';
    if (has("fire-checks-only-den"))
        return symbol != 'D';
    return symbol != judge->wall && (symbol != 'D' || has("fire-checks-only-walls"));
}

static void drain_fire(void)
{
    while (queue.head < queue.tail) {
        const Point p = queue.items[queue.head++];
        AT(burnt, p) = true;
        for (int direction = 0; direction < (has("diagonal-fire") ? 8 : 4); direction++) {
            const Point next = step(p, direction);
            if (next.row == 0 && has("fire-misses-row-zero"))
                continue;
            if (inside(next) && !AT(burnt, next) && burns(AT(grid, next)))
                ignite(next);
        }
    }
}

static void clear_tables(void)
{
    for (Point p = {0}; p.row < rows; p.row++)
        for (p.column = 0; p.column < columns; p.column++) {
            if (!has("stale-table"))
                AT(burnt, p) = false;
            AT(fire_time, p) = infinity();
            AT(visited, p) = false;
        }
}

static void find_sources(void)
{
    Point last = {-1, -1, 0, true};

    for (Point p = {0}; p.row < rows; p.row++)
        for (p.column = 0; p.column < columns; p.column++) {
            if (AT(grid, p) != judge->fire || (has("first-in-row") && last.row == p.row))
                continue;
            last = p;
            if (!has("one-variable"))
                ignite(p);
            if (has("search-per-source"))
                drain_fire();
        }
    if (has("one-variable") && inside(last))
        ignite(last);
}

static void spread_fire(void)
{
    queue.head = queue.tail = 0;
    clear_tables();
    find_sources();
    drain_fire();
}

static bool may_enter(Point p)
{
    if (!inside(p) || AT(visited, p) || AT(grid, p) == judge->wall)
        return false;
    if (AT(grid, p) == 'D')
        return true;
    if (has("less-or-equal") || has("two-mistakes"))
        return p.time <= AT(fire_time, p);
    return p.time < AT(fire_time, p);
}

static void visit(Point p, int direction)
{
    AT(visited, p) = !has("marks-on-pop");
    AT(came, p) = (char)direction;
    push(&queue, p);
}

int two_pass(void)
{
    spread_fire();
    queue.head = queue.tail = 0;
    visit(find(judge->start), 0);
    while (queue.head < queue.tail) {
        const Point p = queue.items[queue.head++];
        AT(visited, p) = true;
        if (has("trace"))
            printf("%d %d\n", p.row, p.column);
        if (has("burnt-on-pop") && AT(fire_time, p) <= p.time + 1 && !is_goal(p))
            continue;
        if (is_goal(p) && has("no-return"))
            printf("%d\n", escape(p));
        else if (is_goal(p) && !(has("needs-a-move") && p.time == 0))
            return escape(p) - (has("prints-distance") || has("two-mistakes"));
        for (int direction = 0; direction < 4; direction++)
            if (may_enter(step(p, direction)))
                visit(step(p, direction), direction);
    }
    return TRAPPED;
}

static bool dive(Point p)
{
    AT(visited, p) = true;
    finish = p;
    if (is_goal(p))
        return true;
    for (int direction = 0; direction < 4; direction++) {
        const Point next = step(p, direction);
        if (!may_enter(next))
            continue;
        AT(came, next) = (char)direction;
        if (dive(next))
            return true;
    }
    return false;
}

/* Finds some route, or none: wrong in every format. */
int depth_first(void)
{
    spread_fire();
    return dive(find(judge->start)) ? escape(finish) : TRAPPED;
}

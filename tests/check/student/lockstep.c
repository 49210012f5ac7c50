/* Two queues take turns, and the fire is painted on the map itself. */
#include <stdlib.h>

#include "student.h"

enum { STILL_RUNNING = -2 };

static Queue fires, runners;
static bool visited[SIDE][SIDE];

static bool burns(char symbol)
{
    if (has("fire-skips-only-walls"))
        return symbol != judge->wall && symbol != judge->fire;
    return symbol == '.' || (symbol == judge->start && !has("drains-open-cells"));
}

static void spread_fire(void)
{
    const int end = fires.tail;
    const bool drains = has("drains") || has("drains-open-cells");

    while (fires.head < (drains ? fires.tail : end)) {
        const Point p = fires.items[fires.head++];
        if (has("stale-queue-checked") && !inside(p))
            abort(); /* as Python and Java do */
        if (has("stale-queue-checked") && AT(grid, p) != judge->fire)
            continue;
        for (int direction = 0; direction < 4; direction++) {
            const Point next = step(p, direction);
            if (!inside(next) || !burns(AT(grid, next)))
                continue;
            AT(grid, next) = judge->fire;
            push(&fires, next);
        }
    }
}

static bool may_enter(Point p)
{
    return inside(p) && !AT(visited, p) && AT(grid, p) != judge->fire &&
           (AT(grid, p) != judge->wall || has("runner-checks-only-fire"));
}

static int move_runner(void)
{
    for (const int end = runners.tail; runners.head < end;) {
        const Point p = runners.items[runners.head++];
        if (has("checks-own-cell") && AT(grid, p) == judge->fire)
            continue;
        if (is_goal(p) && !has("tests-on-push"))
            return has("returns-level") ? p.time : escape(p);
        for (int direction = 0; direction < (has("three-directions") ? 3 : 4); direction++) {
            const Point next = step(p, direction);
            if (!may_enter(next))
                continue;
            AT(visited, next) = true;
            AT(came, next) = (char)direction;
            if (is_goal(next) && has("tests-on-push"))
                return escape(next);
            push(&runners, next);
        }
    }
    return runners.head < runners.tail ? STILL_RUNNING : TRAPPED;
}

static void prepare(void)
{
    runners.head = runners.tail = 0;
    if (!has("stale-queue") && !has("stale-queue-checked"))
        fires.head = fires.tail = 0;
    for (Point p = {0}; p.row < rows; p.row++)
        for (p.column = 0; p.column < columns; p.column++) {
            AT(visited, p) = AT(grid, p) == judge->start;
            if (AT(visited, p))
                push(&runners, p);
            if (AT(grid, p) == judge->fire && !(has("stops-at-first") && fires.tail > 0))
                push(&fires, p);
        }
}

int lockstep(void)
{
    int answer = STILL_RUNNING;

    prepare();
    while (answer == STILL_RUNNING) {
        if (has("ends-with-the-fire") && fires.head == fires.tail)
            return TRAPPED;
        if (!has("runner-first"))
            spread_fire();
        answer = move_runner();
        if (has("runner-first"))
            spread_fire();
    }
    return answer;
}

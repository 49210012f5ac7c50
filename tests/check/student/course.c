/* The problems beyond the races, by one search over three coordinates. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "student.h"

enum { CELLS = 2 * SIDE * SIDE, OPEN = '.', WALL = '#', SOURCE = '*', ANY_WAIT = 1000000000 };

static const char *name;
static int layers, cells;
static bool wraps, has_layers;
static char map[CELLS];
static int distance[CELLS], fire[CELLS], queue[CELLS], head, tail;
static char letters[CELLS];

static bool is(const char *format)
{
    return strcmp(name, format) == 0;
}

/* Digits are read one by one, so that it does not matter what stands between them. */
static void read_cells(const char *symbols, bool is_array)
{
    static const char meanings[] = {OPEN, WALL, SOURCE, 'A', 'B'};

    cells = 0;
    for (int c; (is_array || cells < rows * columns * layers) && (c = getchar_unlocked()) != EOF;) {
        if (strchr(symbols, c))
            map[cells++] = meanings[strchr(symbols, c) - symbols];
        if (c == '-')
            getchar_unlocked();
        if (is_array && c == ']' && !columns)
            columns = cells;
    }
    if (is_array && columns > 0)
        rows = cells / columns;
}

static bool read_case(const char *symbols)
{
    const bool width_first = (strstr(name, "75") || is("boj4963")) != has("size-swapped");

    layers = 1;
    if (*name != 'l' && (scanf("%d", width_first ? &columns : &rows) != 1 ||
                         (!is("boj2667") && scanf("%d", width_first ? &rows : &columns) != 1) ||
                         (is("boj7569") && scanf("%d", &layers) != 1) || rows == 0))
        return false;
    if (is("boj2667"))
        columns = rows;
    if (has("hundred-rows") && rows > 101)
        abort();
    read_cells(symbols, *name == 'l');
    return true;
}

/* Down, right, up, left, and then the diagonals or the layers. Returns -1 off the map. */
static int neighbour(int cell, int direction)
{
    if (rows < 1 || columns < 1)
        abort();
    const int area = rows * columns;
    const bool climbs = direction >= 4 && has_layers;
    const Point at = {cell % area / columns, cell % columns, 0, false};
    Point to = climbs ? at : step(at, direction);
    const int layer = cell / area + (climbs ? 2 * direction - 9 : 0);

    if (wraps)
        to = (Point){to.row < 0 ? rows - 1 : to.row, to.column < 0 ? columns - 1 : to.column, 0,
                     false};
    if (!inside(to) || (climbs && (layer < 0 || layer >= layers)))
        return -1;
    return layer * area + to.row * columns + to.column;
}

static void begin(void)
{
    head = tail = 0;
    memset(distance, -1, sizeof *distance * 2 * (size_t)cells);
}

static void visit(int cell, int minute)
{
    distance[cell] = minute;
    queue[tail++] = cell;
}

/* Returns how many cells it popped. The second state of a cell is `cells` further on. */
static int search(int directions, bool races)
{
    const bool breaks = is("boj2206");
    const bool uses_stack = has("pops-last");
    const bool shares_marks = has("one-table");
    const bool ties_at_goal = !has("strict-at-goal");
    int popped = 0;

    for (; head < tail; popped++) {
        const int cell = uses_stack ? queue[--tail] : queue[head++];
        for (int direction = 0; direction < directions; direction++) {
            int next = neighbour(cell, direction);
            if (next >= 0 && map[next % cells] == WALL)
                next = breaks && next < cells ? next + cells : -1;
            if (next < 0 || distance[next] >= 0 ||
                (shares_marks && distance[(next + cells) % (2 * cells)] >= 0) ||
                (races && fire[next] >= 0 &&
                 distance[cell] + 1 >= fire[next] + (next == cells - 1 && ties_at_goal)))
                continue;
            letters[next] = (char)direction;
            visit(next, distance[cell] + 1);
        }
    }
    return popped;
}

static int moves(int usual)
{
    return has("four-moves") ? 4 : has("three-moves") ? 3 : has("eight-moves") ? 8 : usual;
}

static void cross(void)
{
    begin();
    visit(0, !has("counts-moves"));
    search(moves(4), false);
    const int plain = distance[cells - 1];
    const int broken = distance[2 * cells - 1];
    printf("%d\n", plain < 0 || (broken >= 0 && broken < plain) ? broken : plain);
}

static void walk(void)
{
    static char route[CELLS];
    int at = (int)((char *)memchr(map, 'B', (size_t)cells) - map);

    begin();
    visit((int)((char *)memchr(map, 'A', (size_t)cells) - map), 0);
    search(4, false);
    const int length = distance[at];
    for (int move = length - 1; move >= 0; move--, at = neighbour(at, letters[at] ^ 2))
        route[move] = "DRUL"[(int)letters[at]];
    if (length < 0)
        puts("NO");
    else
        printf("YES\n%d\n%s\n", length, route);
}

static void spread(void)
{
    const int directions = moves(is("boj7569") ? 6 : 4);

    begin();
    for (int cell = 0; cell < cells; cell++)
        if (map[cell] == SOURCE)
            distance[cell] = 0;
    for (int cell = 0; cell < cells; cell++)
        if (map[cell] == SOURCE) {
            visit(cell, 0);
            if (has("search-per-source"))
                search(directions, false);
        }
    search(directions, false);
}

static void ripen(void)
{
    int days = has("all-ripe-forgotten") ? -1 : 0;
    bool is_ripe = true;

    spread();
    for (int cell = 0; cell < cells; cell++)
        if (map[cell] == OPEN) {
            is_ripe &= distance[cell] >= 0;
            days = distance[cell] > days ? distance[cell] : days;
        }
    const bool is_careless = has("no-last-look") || has("two-mistakes");
    printf("%d\n",
           is_ripe || is_careless ? days + (has("counts-from-one") || has("two-mistakes")) : -1);
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* The same on any machine, however busy. What would take long takes no processor at all. */
static void spend(double seconds)
{
    const clock_t start = clock();

    if (seconds > 1)
        pause();
    while ((double)(clock() - start) < seconds * CLOCKS_PER_SEC)
        continue;
}

static void count_regions(void)
{
    static int areas[CELLS];
    const int directions = moves(is("boj4963") ? 8 : 4);
    const bool leaves_unmarked = has("seed-unmarked");
    const bool leaves_uncounted = has("seed-uncounted");
    int count = 0;

    begin();
    for (int cell = 0; cell < cells; cell++)
        if (map[cell] == OPEN && distance[cell] < 0) {
            visit(cell, 0);
            const int area = search(directions, false);
            areas[count++] = area + (leaves_unmarked && area > 1) - leaves_uncounted;
        }
    if (has("table-per-region"))
        spend(2e-6 * count * cells);
    if (!has("unsorted"))
        qsort(areas, (size_t)count, sizeof *areas, ascending);
    printf("%d\n", count);
    if (is("boj1926"))
        printf("%d\n", count ? areas[count - 1] : 0);
    for (int i = 0; is("boj2667") && i < count; i++)
        printf("%d\n", areas[i]);
}

static void wait_longest(void)
{
    int low = 0;
    int high = cells;

    spread();
    memcpy(fire, distance, sizeof *fire * (size_t)cells);
    while (low <= high) {
        const int wait = (low + high) / 2;
        begin();
        if (fire[0] < 0 || wait < fire[0])
            visit(0, wait);
        search(4, true);
        *(distance[cells - 1] >= 0 ? &low : &high) = distance[cells - 1] >= 0 ? wait + 1 : wait - 1;
    }
    printf("%d\n", high == cells ? ANY_WAIT : high);
}

int course(const char *format)
{
    static const struct {
        const char *name, *symbols;
        void (*solve)(void);
    } problems[] = {
        {"boj2178", "10", cross},          {"cses1193", ".#*AB", walk},
        {"boj7576", "0-1", ripen},         {"boj7569", "0-1", ripen},
        {"lc994", "102", ripen},           {"boj1926", "10", count_regions},
        {"boj2667", "10", count_regions},  {"boj4963", "10", count_regions},
        {"cses1192", ".#", count_regions}, {"lc200", "10", count_regions},
        {"boj2206", "01", cross},          {"lc2258", "021", wait_longest},
    };
    int problem = 0;

    for (name = format; !is(problems[problem].name);)
        problem++;
    wraps = has("no-lower-bound");
    has_layers = is("boj7569");
    while (read_case(problems[problem].symbols)) {
        problems[problem].solve();
        if (!is("boj4963"))
            break;
    }
    return 0;
}

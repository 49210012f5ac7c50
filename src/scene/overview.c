#include "scene/overview.h"

#include "base/random.h"
#include "base/rect.h"

static Rect block_at(const Map *map, Window window, int row, int column)
{
    const int top = (window.top + row) * window.block_rows;
    const int left = (window.left + column) * window.block_columns;

    return (Rect){top, left, min_int(window.block_rows, map->rows - top),
                  min_int(window.block_columns, map->columns - left)};
}

/* A block as wide as the map is one run of bits, however tall. */
static Rect as_runs(const Map *map, Rect block)
{
    if (block.columns == map->columns)
        return (Rect){block.top, 0, 1, block.rows * block.columns};
    return block;
}

static int count_in(const Map *map, const Bits *bits, Rect block)
{
    const Rect runs = as_runs(map, block);
    int count = 0;

    for (int row = 0; row < runs.rows; row++) {
        const Cell first = map_cell(map, runs.top + row, runs.left);
        count += bits_count(bits, first, first + runs.columns);
    }
    return count;
}

static Cell first_in(const Map *map, const Bits *bits, Rect block,
                     int (*search)(const Bits *, int, int))
{
    const Rect runs = as_runs(map, block);

    for (int row = 0; row < runs.rows; row++) {
        const Cell first = map_cell(map, runs.top + row, runs.left);
        const Cell found = search(bits, first, first + runs.columns);
        if (found < first + runs.columns)
            return found;
    }
    return NO_CELL;
}

static Cell sample_of(const Map *map, Rect block)
{
    Random random = {(uint64_t)map_cell(map, block.top, block.left)};
    const uint64_t chance = random_next(&random);

    return map_cell(map, block.top + (int)((chance >> 32) * (uint64_t)block.rows >> 32),
                    block.left + (int)((chance & UINT32_MAX) * (uint64_t)block.columns >> 32));
}

static Look ground_of(const Scene *scene, Rect block, int scale)
{
    const Map *map = scene->map;
    const int cells = block.rows * block.columns;
    const int walls = count_in(map, map->walls, block);
    const Cell sample = sample_of(map, block);
    const bool on_wall = map_is_wall(map, sample);

    if (walls == cells)
        return look_of_role(ROLE_WALL);
    Look look =
        scene_look(scene, on_wall ? first_in(map, map->walls, block, bits_next_clear) : sample);
    look.age = look.role == ROLE_OPEN ? 0 : divide_up(look.age, 2 * scale);
    if (walls > 0)
        look.rock = clamp((int)(3LL * walls / cells) + on_wall, 1, SOLID_ROCK - 1);
    return look;
}

static void add_exit(const Scene *scene, Rect edge, Look *look)
{
    const Cell open = first_in(scene->map, scene->map->walls, edge, bits_next_clear);

    if (open != NO_CELL && scene_look(scene, open).role == ROLE_EXIT)
        *look = scene_look(scene, open);
}

static void add_exits(const Scene *scene, Rect block, Look *look)
{
    const int bottom = block.top + block.rows - 1;
    const int right = block.left + block.columns - 1;

    if (block.top == 0)
        add_exit(scene, (Rect){0, block.left, 1, block.columns}, look);
    if (bottom == scene->map->rows - 1)
        add_exit(scene, (Rect){bottom, block.left, 1, block.columns}, look);
    if (block.left == 0)
        add_exit(scene, (Rect){block.top, 0, block.rows, 1}, look);
    if (right == scene->map->columns - 1)
        add_exit(scene, (Rect){block.top, right, block.rows, 1}, look);
}

static void add_any_of(const Scene *scene, const Bits *cells, Rect block, Look *look)
{
    const Cell found = cells ? first_in(scene->map, cells, block, bits_next_set) : NO_CELL;

    if (found == NO_CELL)
        return;
    const Look there = scene_look(scene, found);
    if (there.role >= ROLE_HAZARD_ROUTE)
        *look = there;
}

static Look *look_over(const Scene *scene, Window window, Look *looks, Cell cell)
{
    const int row = map_row(scene->map, cell) / window.block_rows - window.top;
    const int column = map_column(scene->map, cell) / window.block_columns - window.left;

    if (row < 0 || row >= window.rows || column < 0 || column >= window.columns)
        return NULL;
    return &looks[row * window.columns + column];
}

static void add_frontier(const Scene *scene, Window window, Look *looks, Side side)
{
    const Worklist *list = &scene->record->lists[side];
    const Role role = side == HAZARD ? ROLE_HAZARD_FRONT : ROLE_RUNNER_FRONT;

    for (int entry = list->stack ? 0 : scene->fronts[side].begin; entry < scene->fronts[side].end;
         entry++) {
        if (!scene_in_frontier(scene, side, entry))
            continue;
        Look *look = look_over(scene, window, looks, worklist_cell(list, entry));
        /* Over a route too, which in a maze may pass through every block. */
        if (look && look->role <= ROLE_ROUTE)
            *look = look_of_role(role);
    }
}

static bool shows_role(Window window, const Look *looks, Role role)
{
    for (int i = 0; i < window.rows * window.columns; i++)
        if (looks[i].role == role)
            return true;
    return false;
}

/* In a close chase the runner's frontier can cover all of the hazard's, which then takes the next
 * block: the one that it came from, or failing that, any. */
static void uncover_hazard(const Scene *scene, Window window, Look *looks)
{
    const Worklist *list = &scene->record->lists[HAZARD];
    const int entry = scene->fronts[HAZARD].begin;

    if (scene_frontier_size(scene, HAZARD) == 0 || shows_role(window, looks, ROLE_HAZARD_FRONT))
        return;
    const Look *covering = look_over(scene, window, looks, worklist_cell(list, entry));
    if (!covering || covering->role != ROLE_RUNNER_FRONT || window.block_rows == 1)
        return;
    const Map blocks = {.rows = window.rows, .columns = window.columns};
    const Neighbours around = map_neighbours(&blocks, (Cell)(covering - looks));
    for (unsigned turn = 0; turn < DIRECTION_COUNT; turn++) {
        const Cell block = around.at[opposite(list->entries[entry].came) ^ turn];
        if (block != NO_CELL && looks[block].role != ROLE_RUNNER_FRONT) {
            looks[block] = look_of_role(ROLE_HAZARD_FRONT);
            return;
        }
    }
}

static void add_landmark(const Scene *scene, Window window, Look *looks, Cell cell)
{
    Look *look = cell == NO_CELL ? NULL : look_over(scene, window, looks, cell);

    if (look)
        *look = scene_look(scene, cell);
}

void overview(const Scene *scene, Window window, Look *looks)
{
    for (int row = 0; row < window.rows; row++)
        for (int column = 0; column < window.columns; column++) {
            const Rect block = block_at(scene->map, window, row, column);
            Look *look = &looks[row * window.columns + column];
            *look = ground_of(scene, block, window.block_columns);
            if (scene->map->goal != GOAL_DEN)
                add_exits(scene, block, look);
            for (Side side = 0; side < SIDE_COUNT; side++)
                add_any_of(scene, scene->routes[side] ? scene->routes[side]->cells : NULL, block,
                           look);
            add_any_of(scene, scene->guess.cells, block, look);
        }
    for (Side side = 0; side < SIDE_COUNT; side++)
        add_frontier(scene, window, looks, side);
    uncover_hazard(scene, window, looks);
    add_landmark(scene, window, looks, scene->map->den);
    add_landmark(scene, window, looks, scene->walker);
    if (scene_shows_operation(scene))
        add_landmark(scene, window, looks, scene->moment.operation.cell);
}

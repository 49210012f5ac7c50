/* The values of a listing's variables. listing.h declares it. */
#include "scene/listing.h"
#include "scene/listing_file.h"
#include "scene/status.h"

static void add_name(Text *text, const char *name)
{
    text_add(text, "%s%s = ", text->length ? VARIABLE_GAP : "", name);
}

static void add_number(Text *text, const char *name, int number)
{
    add_name(text, name);
    if (number == NEVER)
        text_add(text, "INF");
    else
        text_add(text, "%d", number);
}

/* A cell as a program holds it, which may be off the map. */
typedef struct {
    int layer, row, column;
} Indices;

static Indices indices_of(const Map *map, Cell cell)
{
    return (Indices){map_layer(map, cell), map_row(map, cell) % map_layer_rows(map),
                     map_column(map, cell)};
}

static Indices indices_tried(const Map *map, const Operation *operation)
{
    static const Indices steps[ALL_DIRECTIONS] = {
        [UP] = {0, -1, 0},         [DOWN] = {0, 1, 0},       [LEFT] = {0, 0, -1},
        [RIGHT] = {0, 0, 1},       [UP_LEFT] = {0, -1, -1},  [UP_RIGHT] = {0, -1, 1},
        [DOWN_LEFT] = {0, 1, -1},  [DOWN_RIGHT] = {0, 1, 1}, [LAYER_BEFORE] = {-1, 0, 0},
        [LAYER_AFTER] = {1, 0, 0},
    };
    const Indices from = indices_of(map, operation->cell);
    const Indices step = steps[operation->direction];

    if (operation->next != NO_CELL)
        return indices_of(map, operation->next);
    return (Indices){from.layer + step.layer, from.row + step.row, from.column + step.column};
}

/* The names of a cell's variables: in pseudocode, on one layer, and on several. */
typedef struct {
    const char *pseudo, *flat, *layered;
} CellNames;

static void add_cell(const Scene *scene, Text *text, CellNames names, Indices at)
{
    const bool is_pseudo = scene->code.language == CODE_PSEUDO;
    const bool has_layers = scene->map->problem->has_layers;

    add_name(text, is_pseudo ? names.pseudo : has_layers ? names.layered : names.flat);
    text_add(text, "%s", is_pseudo ? "(" : "");
    if (has_layers)
        text_add(text, "%d, ", at.layer);
    text_add(text, "%d, %d%s", at.row, at.column, is_pseudo ? ")" : "");
}

static bool tries_neighbour(const Scene *scene)
{
    return scene->step_size == STEP_OPERATION && !scene->by_pops &&
           scene->moment.operation.verdict != VERDICT_POPPED;
}

static void add_cells(const Scene *scene, Text *text)
{
    const Operation *operation = &scene->moment.operation;
    const bool has_states = rule_states(scene->map->problem) > 1;
    const Indices popped = indices_of(scene->map, operation->cell);
    const Indices tried = indices_tried(scene->map, operation);

    add_cell(scene, text, (CellNames){"cell", "r, c", "z, r, c"}, popped);
    if (has_states)
        add_number(text, "used", popped.layer);
    if (!tries_neighbour(scene))
        return;
    add_cell(scene, text, (CellNames){"next", "nr, nc", "nz, nr, nc"}, tried);
    if (has_states && operation->next != NO_CELL && operation->verdict != VERDICT_WALL)
        add_number(text, "nused", tried.layer);
}

/* The entry of the hazard's table that the runner has just been held against. */
static void add_table_entry(const Scene *scene, Text *text)
{
    const Operation *operation = &scene->moment.operation;
    const char *const indices = scene->code.language == CODE_PSEUDO ? "[next]" : "[nr][nc]";
    Text name = text_new(LANGUAGE_ENGLISH);

    if (!scene->forecasts || !tries_neighbour(scene) ||
        (scene_counts_pops(scene) && !scene_has_hazard(scene)) ||
        (operation->verdict != VERDICT_PUSHED && !verdict_loses_race(operation->verdict)))
        return;
    const int arrival = trace_arrival(scene->trace, HAZARD, operation->next);
    text_add(&name, "%s%s%s", scene->skin->code_names[0],
             scene->code.language == CODE_JAVA ? "At" : "_at", indices);
    add_number(text, name.bytes,
               arrival == NEVER ? trace_traits(scene->trace)->unreached_minute : arrival);
}

static void add_areas(const Scene *scene, Text *text)
{
    enum { MOST_SHOWN = 4 };
    const int pushes = scene->moment.progress[RUNNER].pushes;
    const int region = scene_regions(scene);
    const int done = scene->moment.has_outcome ? region : max_int(region - 1, 0);
    const int first = max_int(done - MOST_SHOWN, 0) + 1;

    add_name(text, "areas");
    text_add(text, "[%s", first > 1 ? "..." : "");
    for (int each = first; each <= done; each++)
        text_add(text, "%s%d", each > 1 ? ", " : "", trace_region_area(scene->trace, each, pushes));
    text_add(text, "]");
    if (region > done)
        add_number(text, "area", trace_region_area(scene->trace, region, pushes));
}

/* With a search from each source, t starts again for each. */
static int minute_in_code(const Scene *scene)
{
    const Moment *moment = &scene->moment;
    const int pops = moment->progress[moment->side].pops;

    if (!trace_traits(scene->trace)->scans || scene->walking)
        return moment->minute;
    return pops ? trace_distance(scene->trace, moment->side, pops - 1) + 1 : 0;
}

static void add_wait(const Scene *scene, Text *text)
{
    int count;
    const WaitTrial *trials = trace_wait_trials(scene->trace, &count);

    if (scene->trials > 0 && scene->trials <= count) {
        add_number(text, "low", trials[scene->trials - 1].low);
        add_number(text, "high", trials[scene->trials - 1].high);
    }
    add_number(text, "wait", trace_traits(scene->trace)->wait);
}

static void add_search(const Scene *scene, Text *text)
{
    const Idea idea = scene->map->problem->idea;
    const Operation *operation = &scene->moment.operation;

    if (idea == IDEA_WAIT && scene->moment.side == RUNNER)
        add_wait(scene, text);
    if (idea == IDEA_REGIONS)
        add_areas(scene, text);
    else
        add_number(text, "t", minute_in_code(scene));
    if (idea == IDEA_SPREAD)
        add_number(text, "left", scene_cells_left(scene));
    if (operation->verdict == VERDICT_FOUND && idea == IDEA_REGIONS)
        add_cell(scene, text, (CellNames){"start", "sr, sc", ""},
                 indices_of(scene->map, operation->cell));
    if (!scene_shows_operation(scene) || scene_has_scanned(scene))
        return;
    add_cells(scene, text);
    add_table_entry(scene, text);
}

void listing_variables(const Scene *scene, Text *text)
{
    if (scene->code.source)
        return;
    if (scene->moves_back != NO_MINUTE && edition_prints_route(scene))
        add_cell(scene, text, (CellNames){"cell", "r, c", ""},
                 indices_of(scene->map, scene->walker));
    else
        add_search(scene, text);
}

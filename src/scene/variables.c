/* The values of a listing's variables. listing.h declares it. */
#include "scene/listing.h"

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

static void add_cells(const Scene *scene, Text *text)
{
    const Operation *operation = &scene->moment.operation;
    const bool is_pseudo = scene->code.language == CODE_PSEUDO;
    const int row = map_row(scene->map, operation->cell);
    const int column = map_column(scene->map, operation->cell);
    const Direction way = operation->direction;

    add_name(text, is_pseudo ? "cell" : "r, c");
    text_add(text, is_pseudo ? "(%d, %d)" : "%d, %d", row, column);
    if (scene->step_size != STEP_OPERATION || scene->by_pops ||
        operation->verdict == VERDICT_POPPED)
        return;
    add_name(text, is_pseudo ? "next" : "nr, nc");
    text_add(text, is_pseudo ? "(%d, %d)" : "%d, %d", row + (way == DOWN) - (way == UP),
             column + (way == RIGHT) - (way == LEFT));
}

/* The entry of the hazard's table that the runner has just been held against. */
static void add_table_entry(const Scene *scene, Text *text)
{
    const Operation *operation = &scene->moment.operation;
    const char *const indices = scene->code.language == CODE_PSEUDO ? "[next]" : "[nr][nc]";
    Text name = text_new(LANGUAGE_ENGLISH);

    if (!scene->forecasts || scene->step_size != STEP_OPERATION || scene->by_pops ||
        (operation->verdict != VERDICT_PUSHED && !verdict_loses_race(operation->verdict)))
        return;
    const int arrival = trace_arrival(scene->trace, HAZARD, operation->next);
    text_add(&name, "%s%s%s", scene->skin->code_names[0],
             scene->code.language == CODE_JAVA ? "At" : "_at", indices);
    add_number(text, name.bytes,
               arrival == NEVER ? trace_traits(scene->trace)->unreached_minute : arrival);
}

void listing_variables(const Scene *scene, Text *text)
{
    if (scene->code.source)
        return;
    add_number(text, "t", scene->moment.minute);
    if (!scene_shows_operation(scene))
        return;
    add_cells(scene, text);
    add_table_entry(scene, text);
}

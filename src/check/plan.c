#include "check/plan.h"

#include "check/probes.h"
#include "check/sample.h"
#include "check/shapes.h"

/* Every input costs a start of the program, which takes Java a tenth of a second or more. */
enum { RANDOM_INPUTS = 160, BATCH_INPUTS = 12, BATCH_SIDE = 9, FULL = 0 };

typedef struct {
    Painter *paint;
    int rows, columns; /* or FULL, the judge's limit */
    int cases;         /* in a format that has a count */
} Blueprint;

static const Blueprint controls[] = {
    {paint_room, 6, 6, 1}, {paint_vault, 8, 8, 1}, {paint_chase, 33, 33, 1}};

/* Some 10^10 shortest routes cross each: too many for any program that queues them all. */
static const Blueprint rooms[] = {{paint_room, 22, 22, 1}, {paint_vault, 24, 24, 1}};

static const Blueprint full_sizes[] = {
    {paint_line, 1, FULL, 1},     {paint_line, FULL, 1, 1},      {paint_chase, 3, FULL, 1},
    {paint_chase, FULL, 4, 1},    {paint_ambush, 50, 50, 1},     {paint_snake, FULL, FULL, 1},
    {paint_chase, FULL, FULL, 1}, {paint_room, FULL, FULL, 1},   {paint_prison, FULL, FULL, 1},
    {paint_crowd, FULL, FULL, 1}, {paint_rubble, FULL, FULL, 2},
};

static int stage_length(const Format *format, Stage stage)
{
    const int lengths[STAGE_COUNT] = {
        [STAGE_TRAPS] = trap_count,
        [STAGE_CONTROLS] = COUNT(controls),
        [STAGE_ROOMS] = COUNT(rooms),
        [STAGE_RANDOM] = RANDOM_INPUTS,
        [STAGE_BATCHES] = format->has_count ? BATCH_INPUTS : 0,
        [STAGE_FULL_SIZE] = COUNT(full_sizes),
    };

    return lengths[stage];
}

static int inputs_before(const Format *format, Stage stage)
{
    int inputs = 0;

    for (Stage earlier = 0; earlier < stage; earlier++)
        inputs += stage_length(format, earlier);
    return inputs;
}

int plan_length(const Format *format)
{
    return inputs_before(format, STAGE_COUNT);
}

Stage plan_stage(const Format *format, int number)
{
    Stage stage = STAGE_COUNT - 1;

    while (number < inputs_before(format, stage))
        stage--;
    return stage;
}

static bool add_blueprint(Document *input, const Blueprint *blueprint, Random *random)
{
    const Format *format = input->format;
    const int rows = blueprint->rows == FULL ? format->judge_side : blueprint->rows;
    const int columns = blueprint->columns == FULL ? format->judge_side : blueprint->columns;

    while (input->count < (format->has_count ? blueprint->cases : 1)) {
        Case next = {0};
        if (!map_init(&next.map, rows, columns, format->problem))
            return false;
        blueprint->paint(&next.map, random);
        if (!document_add(input, &next))
            return false;
    }
    return true;
}

static bool add_samples(Document *input, int cases, int most_side, Random *random)
{
    while (input->count < cases) {
        Case next = {0};
        if (!sample_draw(&next.map, input->format->problem, most_side, random) ||
            !document_add(input, &next))
            return false;
    }
    return true;
}

static bool draw_trap(Document *input, int index, Random *random)
{
    Case next = {0};

    (void)random;
    return trap_draw(&next.map, index, input->format->problem) && document_add(input, &next);
}

static bool draw_control(Document *input, int index, Random *random)
{
    return add_blueprint(input, &controls[index], random);
}

static bool draw_room(Document *input, int index, Random *random)
{
    return add_blueprint(input, &rooms[index], random);
}

static bool draw_random(Document *input, int index, Random *random)
{
    static const int sides[] = {5, 6, 7, 8, 9, 10, 14, 24};

    return add_samples(input, 1, sides[index * COUNT(sides) / RANDOM_INPUTS], random);
}

/* Cases that fail only together shrink badly, as each must keep in step with the other. So the
 * first batch is the traps, which are small already. */
static bool draw_batch(Document *input, int index, Random *random)
{
    const int cases = index < BATCH_INPUTS / 2 ? 2 * index : JUDGE_MOST_CASES;

    for (int trap = 0; index == 0 && trap < trap_count; trap++)
        if (!draw_trap(input, trap, random))
            return false;
    return add_samples(input, cases, BATCH_SIDE, random);
}

static bool draw_full_size(Document *input, int index, Random *random)
{
    return add_blueprint(input, &full_sizes[index], random);
}

bool plan_draw(Document *input, const Format *format, uint64_t seed, int number)
{
    static bool (*const drawers[STAGE_COUNT])(Document *, int, Random *) = {
        [STAGE_TRAPS] = draw_trap,    [STAGE_CONTROLS] = draw_control,
        [STAGE_ROOMS] = draw_room,    [STAGE_RANDOM] = draw_random,
        [STAGE_BATCHES] = draw_batch, [STAGE_FULL_SIZE] = draw_full_size,
    };
    const Stage stage = plan_stage(format, number);
    /* The seed is scrambled first, or the next seed would give the same maps, one input later. */
    Random random = {random_next(&(Random){seed}) + (uint64_t)number};

    *input = (Document){.format = format};
    return drawers[stage](input, number - inputs_before(format, stage), &random);
}

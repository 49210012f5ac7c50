#include "scene/queues.h"

#include "scene/words.h"

/* As on the grid, the runner has nothing waiting once the outcome's minute is past. */
static Progress progress_of(const Scene *scene, Side side)
{
    const Front *runner = &scene->fronts[RUNNER];

    return side == RUNNER ? (Progress){runner->begin, runner->end} : scene->moment.progress[side];
}

static Stretch all_of(const Scene *scene, Side side)
{
    const Progress at = progress_of(scene, side);

    return (Stretch){side, scene->record->lists[side].stack ? 0 : at.pops, at.pushes};
}

static int length_of(const Scene *scene, Side side)
{
    return progress_of(scene, side).pushes - progress_of(scene, side).pops;
}

/* One queue pops in the order in which two take turns. What the moving side has pushed in this
 * phase stands behind all of the other's. */
static Queue shared_queue(const Scene *scene)
{
    const Side mover = scene->moment.side;
    const Stretch own = all_of(scene, mover);
    const int split = clamp(scene->moment.level_end, own.begin, own.end);

    return (Queue){
        .name = N_("queue"),
        .length = length_of(scene, HAZARD) + length_of(scene, RUNNER),
        .stretches = {{mover, own.begin, split},
                      all_of(scene, mover == HAZARD ? RUNNER : HAZARD),
                      {mover, split, own.end}},
    };
}

int queues_of(const Scene *scene, Queue queues[SIDE_COUNT])
{
    if (scene->record->algorithm.method->shares_queue) {
        queues[0] = shared_queue(scene);
        return 1;
    }
    for (Side side = 0; side < SIDE_COUNT; side++)
        queues[side] = (Queue){
            .name = words_of(scene->format)->sides[side],
            .is_stack = scene->record->lists[side].stack != NULL,
            .length = length_of(scene, side),
            .stretches = {all_of(scene, side)},
        };
    return SIDE_COUNT;
}

static Waiting waiting_at(const Scene *scene, Side side, int entry)
{
    const Moment *moment = &scene->moment;
    const Worklist *list = &scene->record->lists[side];
    const bool just_pushed = scene->grain == GRAIN_OPERATION && side == moment->side &&
                             verdict_pushes(moment->operation.verdict, moment->operation.next);

    return (Waiting){side, worklist_cell(list, entry), worklist_minute(list, entry),
                     just_pushed && entry == moment->progress[side].pushes - 1};
}

int queue_list(const Scene *scene, const Queue *queue, bool from_tail, Waiting *list, int most)
{
    const int stretches = COUNT(queue->stretches);
    int count = 0;

    for (int i = 0; i < stretches; i++) {
        const Stretch *stretch = &queue->stretches[from_tail ? stretches - 1 - i : i];
        const Side side = stretch->side;
        for (int step = 0; step < stretch->end - stretch->begin && count < most; step++) {
            const int entry = from_tail ? stretch->end - 1 - step : stretch->begin + step;
            if (worklist_holds(&scene->record->lists[side], progress_of(scene, side), entry))
                list[count++] = waiting_at(scene, side, entry);
        }
    }
    return count;
}

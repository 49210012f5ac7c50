#include "scene/waiting.h"

int scene_queues(const Scene *scene, Queue queues[SIDE_COUNT])
{
    const int count = scene->walking ? 0 : queues_of(scene->trace, &scene->moment, queues);

    if (count < SIDE_COUNT || scene_has_hazard(scene))
        return count;
    queues[0] = queues[RUNNER];
    return 1;
}

int scene_list_queue(const Scene *scene, const Queue *queue, Waiting *list, int most)
{
    return queue_list(scene->trace, &scene->moment, queue, queue->is_stack, list, most);
}

Waiting scene_last_waiting(const Scene *scene, const Queue *queue)
{
    Waiting last;

    queue_list(scene->trace, &scene->moment, queue, !queue->is_stack, &last, 1);
    return last;
}

bool scene_shows_pop_from(const Scene *scene, const Queue *queue)
{
    return scene_shows_operation(scene) && !scene_has_scanned(scene) &&
           (queue->side == SIDE_COUNT || queue->side == scene->moment.side);
}

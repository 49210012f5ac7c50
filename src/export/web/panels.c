#include "export/web/panels.h"

#include "export/web/tiles.h"
#include "scene/listing.h"
#include "scene/narration.h"
#include "scene/waiting.h"

/* About as many as a projector has room for. */
enum { MOST_BOXES = 14 };

static json_t *box_record(Store *store, const Scene *scene, Waiting waiting, Look look)
{
    const CellName name = cell_name(scene->map, waiting.cell);

    return store_keep(store, "boxes",
                      json_pack("[isio]", waiting.cell, name.bytes, waiting.minute,
                                paint_record(store, scene, look)));
}

/* A mark is a border round the side's own colour, as it is on the map. */
static Look marked_look(Role mark, Side side)
{
    Look look = look_of_role(mark);

    look.beneath = front_role(side);
    return look;
}

static json_t *waiting_record(Store *store, const Scene *scene, Waiting waiting)
{
    const bool is_new = waiting.is_new && scene->step_size == STEP_OPERATION;

    return box_record(store, scene, waiting,
                      is_new ? marked_look(ROLE_ACCEPTED, waiting.side)
                             : look_of_role(front_role(waiting.side)));
}

static json_t *popped_record(Store *store, const Scene *scene, const Queue *queue)
{
    const Side side = scene->moment.side;
    const Operation *operation = &scene->moment.operation;

    if (!scene_shows_pop_from(scene, queue))
        return json_null();
    const Waiting popped = {side, operation->cell,
                            trace_arrival(scene->trace, side, operation->cell), false};
    return box_record(store, scene, popped, marked_look(ROLE_POPPED, side));
}

static json_t *queue_record(Store *store, const Scene *scene, const Queue *queue)
{
    const char *name = queue->side == SIDE_COUNT ? N_("queue") : scene->skin->sides[queue->side];
    Waiting listed[MOST_BOXES];
    const int count = scene_list_queue(scene, queue, listed, MOST_BOXES);
    json_t *boxes = json_array();

    if (count < queue->length)
        listed[count - 1] = scene_last_waiting(scene, queue);
    for (int i = 0; i < count; i++)
        store_push(store, boxes, waiting_record(store, scene, listed[i]));
    return json_pack("[oiioo]", store_words(store, name), queue->is_stack, queue->length,
                     popped_record(store, scene, queue), boxes);
}

json_t *queues_record(Store *store, const Scene *scene)
{
    Queue queues[SIDE_COUNT];
    const int count = scene_walks_back(scene) ? 0 : scene_queues(scene, queues);
    json_t *records = json_array();

    for (const Queue *queue = queues; queue < queues + count; queue++)
        if (queue->side == SIDE_COUNT || trace_totals(scene->trace, queue->side).pushes > 0)
            store_push(store, records,
                       store_keep(store, "queues", queue_record(store, scene, queue)));
    return records;
}

static json_t *line_record(Store *store, const CodeLine *line)
{
    static const char *const classes[TOKEN_COUNT] = {
        [TOKEN_PLAIN] = "",        [TOKEN_KEYWORD] = "keyword",
        [TOKEN_CALL] = "call",     [TOKEN_CONSTANT] = "constant",
        [TOKEN_STRING] = "string", [TOKEN_COMMENT] = "comment",
    };
    json_t *spans = json_array();

    for (CodeSpan span = {.end = 0}; code_line_span(line, &span);)
        store_push(store, spans, json_pack("[ss]", classes[span.token], span.text));
    return store_keep(store, "lines",
                      json_pack("{so sb}", "spans", spans, "isFaulty", line->is_faulty));
}

json_t *listings_record(Store *store, Scene scene, const Scene *last)
{
    json_t *listings = json_array();

    for (scene.code.language = 0; scene.code.language < CODE_LISTED; scene.code.language++) {
        const Listing listing = listing_beside(&scene, last);
        json_t *lines = json_array();
        for (int i = 0; i < listing.count; i++)
            store_push(store, lines, line_record(store, &listing.lines[i]));
        store_push(store, listings, lines);
    }
    return listings;
}

json_t *place_record(Store *store, Scene scene, const Scene *last)
{
    json_t *lines = json_array();

    for (scene.code.language = 0; scene.code.language < CODE_LISTED; scene.code.language++)
        store_push(store, lines, json_integer(listing_beside(&scene, last).current));
    return store_keep(store, "places", lines);
}

json_t *variables_record(Store *store, Scene scene)
{
    json_t *phrases = json_array();

    for (scene.code.language = 0; scene.code.language < CODE_LISTED; scene.code.language++) {
        Phrase phrase = phrase_new();
        for (Language language = 0; language < LANGUAGE_COUNT; language++)
            listing_variables(&scene, &phrase.in[language]);
        store_push(store, phrases, store_phrase(store, &phrase));
    }
    return store_keep(store, "variables", phrases);
}

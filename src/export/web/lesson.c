#include "export/web/lesson.h"

#include "export/web/panels.h"
#include "export/web/question.h"
#include "mapfile/notes.h"

static bool map_fits(const ExportItem *item, Text *error)
{
    const int cells = map_cells(&item->entry->map);

    return cells <= PAGE_MOST_CELLS ||
           text_fail(error, "%s: a player holds maps of up to %s cells, and this has %s; try gif",
                     item_title(item, error->language).bytes, grouped(PAGE_MOST_CELLS).digits,
                     grouped(cells).digits);
}

static bool run_fits(const Recording *recording, Text *error)
{
    const int ticks = timeline_tick(&recording->timeline, timeline_outcome(&recording->timeline));

    return ticks <= PAGE_MOST_MINUTES ||
           text_fail(error, "%s: a player holds runs of up to %s steps, and this has %s; try gif",
                     item_title(recording->item, error->language).bytes,
                     grouped(PAGE_MOST_MINUTES).digits, grouped(ticks).digits);
}

static Text say_name(const Frame *frame, int pane)
{
    return scene_heading(&frame->scenes[pane], frame->caption.language);
}

static Text say_subtitle(const Frame *frame, int pane)
{
    (void)pane;
    return frame_subtitle(frame);
}

static json_t *pane_record(Store *store, const Step *step, int pane)
{
    const Scene *scene = &step->in->scenes[pane];
    json_t *layers = json_array();

    for (int layer = 0; layer < max_int(scene->map->layers, 1); layer++) {
        const Phrase name = phrase_new();
        store_push(store, layers, store_phrase(store, &name));
    }
    return json_pack("{so sb si si so so}", "name", step_words(store, step, say_name, pane),
                     "isFaulty", trace_traits(scene->trace)->mistake != NULL, "rows",
                     map_layer_rows(scene->map), "columns", scene->map->columns, "layers", layers,
                     "listings",
                     listings_record(store, *scene, &step->in->scenes[step->in->panes - 1]));
}

static json_t *notes_record(Store *store, const ExportItem *item,
                            bool (*read)(const Buffer *notes, Text *text))
{
    Phrase phrase = phrase_new();

    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        read(&item->entry->notes, &phrase.in[language]);
    return store_phrase(store, &phrase);
}

static void add_words(Recorder *recorder, json_t *lesson, const Step *start)
{
    Store *store = recorder->store;
    const ExportItem *item = recorder->recording.item;
    Phrase title;

    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        title.in[language] = item_title(item, language);
    store_set(store, lesson, "title", store_phrase(store, &title));
    store_set(store, lesson, "subtitle", step_words(store, start, say_subtitle, 0));
    store_set(store, lesson, "description", notes_record(store, item, notes_description));
    store_set(store, lesson, "group", store_words(store, ""));
}

static void add_setup(Store *store, json_t *lesson, const ExportItem *item)
{
    const Setup *setup = &item->setup;

    store_set(store, lesson, "codeLanguage", json_integer(item->code));
    store_set(store, lesson, "stepSize", json_string(step_size_name((int)setup->step_size)));
    store_set(store, lesson, "shown",
              json_pack("{sb sb sb sb}", "minutes", setup->overlays.minutes, "arrows",
                        setup->overlays.arrows, "queues", setup->queues, "code", setup->code));
}

static bool add_track(Recorder *recorder, json_t *object, const char *key, StepSize step_size,
                      Text *error)
{
    json_t *track = track_new(recorder);
    const bool goes_on = track_fill(recorder, track, step_size, error);

    if (json_object_get(track, "lastFine") &&
        step_size == recorder->recording.item->setup.step_size) {
        Text warning = text_new(error->language);
        text_say(&warning, "%s: after %s steps, the player goes on by whole levels",
                 item_title(recorder->recording.item, warning.language).bytes,
                 grouped(TRACK_MOST_FINE_STEPS).digits);
        export_warn(recorder->request.listener, &warning);
    }
    store_set(recorder->store, object, key, track);
    return goes_on;
}

static bool add_tracks(Recorder *recorder, json_t *lesson, Text *error)
{
    Timeline *timeline = &recorder->recording.timeline;
    const bool has_phases = timeline_at_tick(timeline, 1).phase > 1;

    store_set(recorder->store, lesson, "tracks", json_object());
    for (StepSize size = 0; size < STEP_SIZE_COUNT; size++)
        if ((size != STEP_PHASE || has_phases) &&
            !add_track(recorder, json_object_get(lesson, "tracks"), step_size_name((int)size), size,
                       error))
            return false;
    if (timeline->panes > 1 || !timeline->runs[0].route.letters)
        return true;
    timeline_set_walking(timeline, true);
    const bool goes_on = add_track(recorder, lesson, "walk", STEP_MINUTE, error);
    timeline_set_walking(timeline, false);
    return goes_on;
}

static bool add_lesson(Recorder *recorder, json_t *lesson, Text *error)
{
    Store *store = recorder->store;
    const ExportItem *item = recorder->recording.item;
    const Timeline *timeline = &recorder->recording.timeline;
    const Step start = recorder_step(recorder, (Position){0, WHOLE_PHASE});
    Text unused = text_new(LANGUAGE_ENGLISH);
    const Lesson notes = lesson_read(&item->entry->notes, &unused);

    add_words(recorder, lesson, &start);
    add_setup(store, lesson, item);
    for (int pane = 0; pane < timeline->panes; pane++)
        store_append(store, lesson, "panes", pane_record(store, &start, pane));
    if (timeline->differs)
        store_set(store, lesson, "difference",
                  json_pack("[ii]", timeline->difference.phase, timeline->difference.operations));
    store_set(store, lesson, "questions", questions_record(recorder, &notes));
    return add_tracks(recorder, lesson, error);
}

bool lesson_record(Store *store, const ExportRequest *request, int item, Text *error)
{
    if (!map_fits(&request->items[item], error))
        return false;
    json_t *lesson = json_object();
    Recorder recorder;
    const bool added = recorder_open(&recorder, store, request, item, error) &&
                       run_fits(&recorder.recording, error) && add_lesson(&recorder, lesson, error);

    recorder_close(&recorder);
    store_append(store, store->root, "lessons", lesson);
    return added;
}

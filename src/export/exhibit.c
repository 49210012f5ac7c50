#include "export/exhibit.h"

#include "base/path.h"
#include "mapfile/notes.h"
#include "scene/narration.h"

bool export_goes_on(ExportProgress progress, int done, int total, Text *error)
{
    return !progress.report || progress.report(progress.context, (int)(100LL * done / total)) ||
           text_fail(error, "The export was cancelled.");
}

Scene exhibit_at_phase(const Exhibit *exhibit, int phase)
{
    const Scene *shown = &exhibit->scene;
    Scene scene = scene_at(shown->run, shown->format, (Position){phase, WHOLE_PHASE}, GRAIN_MINUTE);

    scene.overlays = shown->overlays;
    return scene;
}

Scene exhibit_at_minute(const Exhibit *exhibit, int minute)
{
    const Trace *trace = exhibit->scene.trace;

    /* No run has more minutes than phases, and a larger number could overflow. */
    minute = min_int(minute, trace_phases(trace));
    return exhibit_at_phase(exhibit, minute == 0 ? 0 : trace_phase_of(trace, minute));
}

Text exhibit_title(const Exhibit *exhibit)
{
    Text title = text_new(exhibit->language);

    if (exhibit->notes && notes_title(exhibit->notes, &title))
        return title;
    const Text name = text_foreign(exhibit->name ? path_last_part(exhibit->name) : "floodstep");
    if (exhibit->case_number > 1)
        text_say(&title, "%s, case %d", name.bytes, exhibit->case_number);
    else
        text_add(&title, "%s", name.bytes);
    return title;
}

Text exhibit_subtitle(const Exhibit *exhibit)
{
    const Scene *scene = &exhibit->scene;
    const Mistake *mistake = trace_traits(exhibit->scene.trace)->mistake;
    Text text = text_new(exhibit->language);

    text_add(&text, "%d x %d, %s, ", scene->map->rows, scene->map->columns, scene->format->name);
    if (mistake)
        text_say(&text, "with the mistake %s", mistake->name);
    else
        text_say(&text, "method %s", trace_traits(scene->trace)->method->name);
    return text;
}

Text exhibit_counter(const Exhibit *exhibit, const Scene *scene)
{
    const Moment *moment = &scene->moment;
    Text text = text_new(exhibit->language);

    /* A stack's minutes go back and forth; its pops are what --minute counts. */
    if (scene_counts_pops(scene) && moment->progress[moment->side].pops > 0)
        text_say(&text, "Pop %d", moment->progress[moment->side].pops);
    else
        text_say(&text, "Minute %d", moment->minute);
    return text;
}

Text exhibit_remark(const Exhibit *exhibit, const Scene *scene)
{
    const Moment *moment = &scene->moment;
    /* Captions tell of the true race, so they would be wrong beside any other. */
    const bool is_true_minute = trace_traits(scene->trace)->is_right && !scene->walking &&
                                (moment->side == RUNNER || moment->position.phase == 0);
    Text text = text_new(exhibit->language);

    if (exhibit->notes && is_true_minute)
        notes_caption(exhibit->notes, moment->minute, &text);
    return text;
}

Text exhibit_caption(const Exhibit *exhibit, const Scene *scene)
{
    Text text = exhibit_remark(exhibit, scene);

    narrate(scene, &text);
    narrate_review(scene, &text);
    return text;
}

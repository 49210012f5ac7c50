#include "export/request.h"

#include "base/path.h"
#include "mapfile/notes.h"
#include "scene/narration.h"

bool export_goes_on(ExportProgress progress, int done, int total, Text *error)
{
    return !progress.report || progress.report(progress.context, (int)(100LL * done / total)) ||
           text_fail(error, "The export was cancelled.");
}

Scene request_at_phase(const ExportRequest *request, int phase)
{
    const Scene *shown = &request->scene;
    Scene scene = scene_at(shown->run, shown->format, (Position){phase, WHOLE_PHASE}, STEP_MINUTE);

    scene.overlays = shown->overlays;
    return scene;
}

Scene request_at_minute(const ExportRequest *request, int minute)
{
    const Trace *trace = request->scene.trace;

    /* No run has more minutes than phases, and a larger number could overflow. */
    minute = min_int(minute, trace_phases(trace));
    return request_at_phase(request, minute == 0 ? 0 : trace_phase_of(trace, minute));
}

Text request_title(const ExportRequest *request)
{
    Text title = text_new(request->language);

    if (request->notes && notes_title(request->notes, &title))
        return title;
    const Text name = text_foreign(request->name ? path_last_part(request->name) : "floodstep");
    if (request->case_number > 1)
        text_say(&title, "%s, case %d", name.bytes, request->case_number);
    else
        text_add(&title, "%s", name.bytes);
    return title;
}

Text request_subtitle(const ExportRequest *request)
{
    const Scene *scene = &request->scene;
    const Mistake *mistake = trace_traits(request->scene.trace)->mistake;
    Text text = text_new(request->language);

    text_add(&text, "%d x %d, %s, ", scene->map->rows, scene->map->columns, scene->format->name);
    if (mistake)
        text_say(&text, "with the mistake %s", mistake->name);
    else
        text_say(&text, "method %s", trace_traits(scene->trace)->method->name);
    return text;
}

Text request_counter(const ExportRequest *request, const Scene *scene)
{
    const Moment *moment = &scene->moment;
    Text text = text_new(request->language);

    /* A stack's minutes go back and forth; its pops are what --minute counts. */
    if (scene_counts_pops(scene) && moment->progress[moment->side].pops > 0)
        text_say(&text, "Pop %d", moment->progress[moment->side].pops);
    else
        text_say(&text, "Minute %d", moment->minute);
    return text;
}

Text request_remark(const ExportRequest *request, const Scene *scene)
{
    const Moment *moment = &scene->moment;
    /* Captions tell of the true race, so they would be wrong beside any other. */
    const bool is_true_minute = trace_traits(scene->trace)->is_right && !scene->walking &&
                                (moment->side == RUNNER || moment->position.phase == 0);
    Text text = text_new(request->language);

    if (request->notes && is_true_minute)
        notes_caption(request->notes, moment->minute, &text);
    return text;
}

Text request_caption(const ExportRequest *request, const Scene *scene)
{
    Text text = request_remark(request, scene);

    narrate(scene, &text);
    narrate_review(scene, &text);
    return text;
}

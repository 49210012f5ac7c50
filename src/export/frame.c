#include "export/frame.h"

#include "scene/narration.h"
#include "scene/status.h"

static Text scene_heading(const Scene *scene, Language language)
{
    const Traits *traits = trace_traits(scene->trace);
    Text text = text_new(language);

    if (traits->mistake)
        text_say(&text, "with the mistake %s", traits->mistake->name);
    else
        text_say(&text, "method %s", traits->method->name);
    return text;
}

Text frame_subtitle(const Frame *frame)
{
    const Scene *scene = &frame->scenes[0];
    Text text = text_new(frame->caption.language);

    describe_size(scene->map, &text);
    text_add(&text, ", %s", scene->format->name);
    if (frame->panes == 1)
        text_add(&text, ", %s", scene_heading(scene, text.language).bytes);
    return text;
}

Text frame_counter(const Frame *frame, int pane)
{
    return scene_counter(&frame->scenes[pane], frame->caption.language);
}

Text frame_sentence(const Frame *frame, int pane)
{
    Text text = text_new(frame->caption.language);

    if (frame->own && pane == 1) {
        own_run_narrate(frame->own, &frame->scenes[pane], &text);
        return text;
    }
    narrate(&frame->scenes[pane], &text);
    narrate_review(&frame->scenes[pane], &text);
    return text;
}

Text frame_status(const Frame *frame, int pane)
{
    Text text = text_new(frame->caption.language);

    scene_status(&frame->scenes[pane], &text);
    return text;
}

Text frame_pane_title(const Frame *frame, int pane)
{
    const Traits *traits = trace_traits(frame->scenes[pane].trace);
    Text text = text_new(frame->caption.language);

    if (frame->own && pane == 1)
        text_add(&text, "%s", text_foreign(own_run_name(frame->own)).bytes);
    else if (traits->mistake)
        text_tell(&text, traits->mistake->title);
    else if (frame->own || trace_traits(frame->scenes[frame->panes - 1].trace)->mistake)
        text_say(&text, "The right search");
    else
        text_tell(&text, method_title(traits->method, scene_has_hazard(&frame->scenes[pane])));
    return text;
}

Text frame_result(const Frame *frame, int pane)
{
    return scene_result(&frame->scenes[pane], frame->caption.language);
}

Text frame_costs(const Frame *frame, int pane)
{
    const Scene *scene = &frame->scenes[pane];
    const Costs costs = scene_costs(scene, frame->is_by_pops);
    Text text = text_new(frame->caption.language);

    text_say(&text,
             scene->moment.has_outcome ? N_("pops %s, pushes %s, peak %s")
                                       : N_("pops %s, pushes %s, queued %s"),
             grouped(costs.pops).digits, grouped(costs.pushes).digits,
             grouped(costs.queued).digits);
    return text;
}

Text frame_caption(const Frame *frame)
{
    const Scene *last = &frame->scenes[frame->panes - 1];
    const Mistake *mistake = trace_traits(last->trace)->mistake;
    Text text = frame->caption;

    if (text.length > 0 || !mistake)
        return text;
    text_tell(&text, mistake->cause);
    if (last->moment.has_outcome)
        say_more(&text, mistake->cure);
    return text;
}

#include "tui/key_bar.h"

#include "base/utf8.h"
#include "tui/verbs.h"

enum { MOST_HINTS = 32, GAP = 2 };

/* Where room is short, the way to the rest of the keys is the last to go. */
typedef enum { NEED_HELP, NEED_ALWAYS, NEED_IF_ROOM, NEED_COUNT } Need;

typedef struct {
    const char *keys, *meaning;
    int key_width;
    Need need;
    bool ends_bar, fits;
} Shown;

static int context_of(const Player *player)
{
    const Timeline *timeline = player->timeline;

    if (timeline->axis == AXIS_MOVES)
        return CONTEXT_WALKING;
    if (player->mode == MODE_PREDICT && player->prediction.ask.topic == TOPIC_OUTCOME)
        return CONTEXT_GUESSING;
    if (player->mode != MODE_WATCH)
        return (int)player->mode;
    if (timeline->panes > 1)
        return timeline->lineup.mistake ? CONTEXT_MISTAKE : CONTEXT_RIVALS;
    if (player->lesson.has_captions || player->book.document.count > 1)
        return CONTEXT_SERIES;
    return timeline_has_outcome(timeline) && timeline->runs[0].route.letters ? CONTEXT_ESCAPED
                                                                             : MODE_WATCH;
}

static Shown shown_for(Hint hint, Language language)
{
    const char *keys = translate(language, hint.keys);

    return (Shown){keys, translate(language, hint.meaning), .key_width = utf8_width(keys)};
}

static Shown shown_for_action(const Action *action, unsigned context, Language language)
{
    const Hint hint = action->hint;
    Shown shown = shown_for((Hint){hint.keys ? hint.keys : action->keys, hint.meaning}, language);

    if (!hint.keys)
        shown.key_width = (int)strcspn(action->keys, " ");
    if (action->run != verb_help)
        shown.need = action->always_in & context ? NEED_ALWAYS : NEED_IF_ROOM;
    shown.ends_bar =
        action->run == verb_leave || action->run == verb_help || action->run == verb_quit;
    return shown;
}

static int gather_group(const ActionGroup *group, const Player *player, Shown *shown, int count)
{
    const unsigned context = 1U << context_of(player);

    for (const Action *action = group->actions; action < group->actions + group->count; action++)
        if ((action->always_in | action->if_room_in) & context && count < MOST_HINTS)
            shown[count++] = shown_for_action(action, context, player->language);
    return count;
}

static bool is_general(const ActionGroup *group)
{
    return group->modes & 1U << MODE_WATCH;
}

/* A mode's own keys come first. */
static int gather_actions(const Player *player, Shown *shown)
{
    int count = 0;

    for (int i = 0; i < action_group_count; i++)
        if (!is_general(&action_groups[i]))
            count = gather_group(&action_groups[i], player, shown, count);
    for (int i = 0; i < action_group_count; i++)
        if (is_general(&action_groups[i]))
            count = gather_group(&action_groups[i], player, shown, count);
    return count;
}

static int gather_hints(const Hint *hints, Shown *shown, Language language)
{
    int count = 0;

    for (; count < DIALOG_MOST_HINTS && hints[count].keys; count++)
        shown[count] = shown_for(hints[count], language);
    return count;
}

static void choose(Shown *shown, int count, int room)
{
    for (Need need = 0; need < NEED_COUNT; need++)
        for (Shown *each = shown; each < shown + count; each++) {
            const int width = each->key_width + 1 + utf8_width(each->meaning);
            if (each->need == need && width <= room) {
                each->fits = true;
                room -= width + GAP;
            }
        }
}

static void draw_hint(Canvas *canvas, Rect *rect, const Shown *shown)
{
    Rect keys = cut_left(rect, shown->key_width);

    canvas_write(canvas, &keys, INK_BAR_KEY, shown->keys);
    cut_left(rect, 1);
    canvas_write(canvas, rect, INK_BAR, shown->meaning);
    cut_left(rect, GAP);
}

void draw_key_bar(App *app, Rect rect)
{
    Canvas *canvas = &app->canvas;
    const Language language = app->player.language;
    Shown shown[MOST_HINTS];
    const int count = app->dialog.kind ? gather_hints(app->dialog.hints, shown, language)
                                       : gather_actions(&app->player, shown);

    canvas_clear(canvas, rect, INK_BAR);
    rect = with_margins(rect);
    choose(shown, count, rect.columns);
    for (const Shown *each = shown; each < shown + count; each++)
        if (each->fits && !each->ends_bar)
            draw_hint(canvas, &rect, each);
    for (const Shown *each = shown; each < shown + count; each++)
        if (each->fits && each->ends_bar)
            draw_hint(canvas, &rect, each);
}

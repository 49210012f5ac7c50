#include "tui/key_bar.h"

#include "base/utf8.h"
#include "tui/actions.h"

enum { MOST_HINTS = 32, GAP = 2 };

/* Where room is short, the way to the rest of the keys is the last to go. */
typedef enum { NEED_HELP, NEED_ALWAYS, NEED_IF_ROOM, NEED_COUNT } Need;

typedef struct {
    const char *keys, *meaning;
    int key_length;
    Need need;
    bool ends_bar, fits;
} Shown;

static unsigned context_of(const Player *player)
{
    const Timeline *timeline = player->timeline;

    if (timeline->axis == AXIS_MOVES)
        return 1U << CONTEXT_WALKING;
    if (player->mode == MODE_WATCH && timeline->panes == 1 && timeline_has_outcome(timeline) &&
        timeline->runs[0].route.letters)
        return 1U << CONTEXT_ESCAPED;
    return 1U << player->mode;
}

static Shown shown_for(const Action *action, unsigned context)
{
    const Hint *hint = &action->hint;
    const Need need = action->always_in & context ? NEED_ALWAYS : NEED_IF_ROOM;

    return (Shown){
        .keys = hint->keys ? hint->keys : action->keys,
        .meaning = hint->meaning,
        .key_length = (int)(hint->keys ? strlen(hint->keys) : strcspn(action->keys, " ")),
        .need = *action->keys == '?' ? NEED_HELP : need,
        .ends_bar = strstr("Esc ? q", action->keys) != NULL,
    };
}

/* A mode's own keys come first. */
static int gather_actions(const Player *player, Shown *shown)
{
    const unsigned context = context_of(player);
    int count = 0;

    for (int own = 1; own >= 0; own--)
        for (int i = 0; i < action_group_count; i++) {
            const ActionGroup *group = &action_groups[i];
            if (own == (int)(group->modes >> MODE_WATCH & 1))
                continue;
            for (const Action *action = group->actions; action < group->actions + group->count;
                 action++)
                if ((action->always_in | action->if_room_in) & context && count < MOST_HINTS)
                    shown[count++] = shown_for(action, context);
        }
    return count;
}

static int gather_hints(const Hint *hints, Shown *shown)
{
    int count = 0;

    for (; count < DIALOG_MOST_HINTS && hints[count].keys; count++)
        shown[count] = (Shown){hints[count].keys, hints[count].meaning,
                               .key_length = (int)strlen(hints[count].keys)};
    return count;
}

static void choose(Shown *shown, int count, int room, Language language)
{
    for (Need need = 0; need < NEED_COUNT; need++)
        for (Shown *each = shown; each < shown + count; each++) {
            const int width = each->key_length + 1 + utf8_width(translate(language, each->meaning));
            if (each->need == need && width <= room) {
                each->fits = true;
                room -= width + GAP;
            }
        }
}

void draw_key_bar(App *app, Rect rect)
{
    Canvas *canvas = &app->canvas;
    const Language language = app->player.language;
    Shown shown[MOST_HINTS];
    const int count = app->dialog.kind ? gather_hints(app->dialog.hints, shown)
                                       : gather_actions(&app->player, shown);

    canvas_clear(canvas, rect, INK_BAR);
    rect = with_margins(rect);
    choose(shown, count, rect.columns, language);
    for (int last = 0; last <= 1; last++)
        for (const Shown *each = shown; each < shown + count; each++) {
            if (!each->fits || each->ends_bar != last)
                continue;
            Rect keys = cut_left(&rect, each->key_length);
            canvas_write(canvas, &keys, INK_BAR_KEY, each->keys);
            cut_left(&rect, 1);
            canvas_write(canvas, &rect, INK_BAR, translate(language, each->meaning));
            cut_left(&rect, GAP);
        }
}

/* The table of actions, as a page that scrolls. */
#include "tui/actions.h"
#include "tui/errands.h"

enum { KEY_COLUMNS = 19, COLUMN_WIDTH = 74, MOST_COLUMNS = 2 };

typedef struct {
    const char *keys; /* NULL for a heading or a gap */
    const char *words;
} HelpLine;

/* Each group is a heading, its actions and a gap. */
static HelpLine line_at(int index)
{
    const ActionGroup *group = action_groups;

    for (; index >= group->count + 2; group++)
        index -= group->count + 2;
    if (index == 0 || index > group->count)
        return (HelpLine){NULL, index == 0 ? group->title : NULL};
    return (HelpLine){group->actions[index - 1].keys, group->actions[index - 1].help};
}

static int line_count(void)
{
    int count = -1;

    for (int i = 0; i < action_group_count; i++)
        count += action_groups[i].count + 2;
    return count;
}

void print_keys(FILE *out, Language language)
{
    for (int i = 0; i < line_count(); i++) {
        const HelpLine line = line_at(i);
        if (line.keys)
            fprintf(out, "  %-*s  ", KEY_COLUMNS - 2, line.keys);
        fprintf(out, "%s\n", line.words ? translate(language, line.words) : "");
    }
}

static void draw_line(App *app, Rect rect, HelpLine line)
{
    Rect keys = cut_left(&rect, line.keys ? KEY_COLUMNS : 0);

    cut_left(&keys, 1);
    if (line.keys)
        canvas_write(&app->canvas, &keys, INK_PANEL_KEY, line.keys);
    if (line.words)
        canvas_write_cut(&app->canvas, &rect, line.keys ? INK_PANEL : INK_SELECTED,
                         translate(app->player.language, line.words));
}

static void draw(App *app, Rect room)
{
    const int columns = clamp((room.columns - 4) / COLUMN_WIDTH, 1, MOST_COLUMNS);
    Rect box = centred(room, divide_up(line_count(), columns) + 2, columns * COLUMN_WIDTH + 6);
    Rect inside = canvas_box(&app->canvas, box, translate(app->player.language, "Keys"));
    int *first = &app->dialog.help_row;

    *first = clamp(*first, 0, line_count() - columns * inside.rows);
    int index = *first;
    for (int left = columns; left > 0; left--) {
        Rect column = cut_left(&inside, inside.columns / left);
        for (; column.rows > 0 && index < line_count(); index++)
            draw_line(app, cut_top(&column, 1), line_at(index));
    }
    Rect foot = with_margins(cut_bottom(&box, 1));
    if (index < line_count())
        canvas_write_right(&app->canvas, &foot, INK_PANEL_KEY,
                           translate(app->player.language, " more below "));
}

static void handle(App *app, const Event *typed)
{
    const Event event = event_in_latin(*typed);
    const int page = max_int(app->canvas.rows - 5, 1);
    const int distance =
        event_is(&event, "Space") ? page : dialog_scroll(&event, page, line_count());

    app->dialog.help_row = clamp(app->dialog.help_row + distance, 0, line_count());
    if (event_among(&event, "? Enter q") >= 0)
        dialog_close(app);
    if (event_is(&event, "q"))
        errand_quit(app);
}

void show_help(App *app)
{
    static const DialogKind dialog = {draw, handle, NULL};
    int row = 0;
    int own_row = 0;

    /* It opens at the keys of the present mode, if that has its own. */
    for (int i = 0; i < action_group_count; row += action_groups[i++].count + 2)
        if (action_groups[i].modes == 1U << app->player.mode)
            own_row = row;
    app->dialog =
        (Dialog){&dialog,
                 {{"Up Down", N_("scroll")}, {"Space", N_("next page")}, {"Esc", N_("back")}},
                 .help_row = own_row};
}

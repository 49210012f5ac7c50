/* A short list to choose from, with a few words on the choice in hand. */
#include "tui/app.h"
#include "tui/errands.h"

enum { MENU_COLUMNS = 60, ABOUT_ROWS = 2, NUMBERED = 10 };

static int first_shown(const Menu *menu)
{
    return clamp(menu->selected - menu->list.rows / 2, 0, menu->count - menu->list.rows);
}

static void draw(App *app, Rect room)
{
    Canvas *canvas = &app->canvas;
    Menu *menu = &app->dialog.menu;
    const Language language = app->player.language;
    Rect inside = canvas_box(canvas, centred(room, menu->count + ABOUT_ROWS + 3, MENU_COLUMNS),
                             translate(language, menu->kind->title));
    Rect about = cut_bottom(&inside, inside.rows > 2 * ABOUT_ROWS ? ABOUT_ROWS : 0);

    menu->list = inside;
    for (int i = first_shown(menu); i < menu->count; i++) {
        const bool is_selected = i == menu->selected;
        Rect line = cut_top(&inside, 1);
        Text number = text_new(language);
        text_add(&number, i < NUMBERED ? " %d  " : "    ", (i + 1) % NUMBERED);
        canvas_clear(canvas, line, is_selected ? INK_SELECTED : INK_PANEL);
        canvas_write(canvas, &line, is_selected ? INK_SELECTED : INK_PANEL_KEY, number.bytes);
        canvas_write_cut(canvas, &line, is_selected ? INK_SELECTED : INK_PANEL,
                         translate(language, menu->kind->name(i)));
    }
    canvas_paragraph(canvas, &about, INK_PANEL_FAINT,
                     translate(language, menu->kind->about(menu->selected)));
}

static int chosen_by(const Menu *menu, const Event *event)
{
    if (event->kind == EVENT_PRESS && rect_holds(menu->list, event->row, event->column))
        return first_shown(menu) + event->row - menu->list.top;
    return event_is(event, "Enter") ? menu->selected : event_among(event, "1 2 3 4 5 6 7 8 9 0");
}

static void handle(App *app, const Event *typed)
{
    const Event event = event_in_latin(*typed);
    Menu *menu = &app->dialog.menu;
    const MenuKind *kind = menu->kind;
    const int chosen = chosen_by(menu, &event);

    menu->selected =
        clamp(menu->selected + dialog_scroll(&event, menu->count, menu->count), 0, menu->count - 1);
    if (event_is(&event, "q")) {
        dialog_close(app);
        errand_quit(app);
    } else if (chosen >= 0 && chosen < menu->count) {
        dialog_close(app);
        kind->choose(app, chosen);
    }
}

void show_menu(App *app, const MenuKind *kind, int selected)
{
    static const DialogKind dialog = {draw, handle, NULL};
    int count = 0;

    while (kind->name(count))
        count++;
    app->dialog = (Dialog){&dialog,
                           {{"Up Down", N_("move")}, {"Enter", N_("choose")}, {"Esc", N_("back")}},
                           .menu = {kind, count, selected, {0}}};
}

/* A question answered by y or n. No other key does anything, so none pressed in haste can. */
#include "tui/app.h"

enum { COLUMNS = 64 };

static void draw(App *app, Rect room)
{
    Canvas *canvas = &app->canvas;
    const char *question = app->dialog.confirmation.question.bytes;
    const int rows = paragraph_rows(question, min_int(room.columns, COLUMNS) - 4);
    Rect inside = canvas_box(canvas, centred(room, rows + 4, COLUMNS), "");
    Rect replies = cut_bottom(&inside, inside.rows > 1);

    canvas_paragraph(canvas, &inside, INK_PANEL, question);
    for (const Hint *hint = app->dialog.hints; hint->keys; hint++) {
        canvas_write(canvas, &replies, INK_PANEL_KEY, hint->keys);
        cut_left(&replies, 1);
        canvas_write(canvas, &replies, INK_PANEL, translate(app->player.language, hint->meaning));
        cut_left(&replies, 3);
    }
}

static void handle(App *app, const Event *typed)
{
    const Event event = event_in_latin(*typed);
    const int key = event_among(&event, "y n Y N");
    const Reply reply = key % 2 ? app->dialog.confirmation.no : app->dialog.confirmation.yes;

    if (key < 0)
        return;
    dialog_close(app);
    if (reply.run)
        reply.run(app);
}

void show_confirmation(App *app, const Text *question, Reply yes, Reply no)
{
    static const DialogKind dialog = {draw, handle, NULL};

    app->player.playback.way = 0;
    app->dialog = (Dialog){&dialog,
                           {{"y", yes.meaning}, {"n", no.meaning}, {"Esc", N_("back")}},
                           .confirmation = {*question, yes, no}};
}

/* A question with two replies. Unless it is only an offer, no other key does anything. */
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
    const Confirmation asked = app->dialog.confirmation;
    const Reply *reply = event_is(&event, asked.yes.hint.keys)  ? &asked.yes
                         : event_is(&event, asked.no.hint.keys) ? &asked.no
                                                                : NULL;

    if (!reply && !asked.steps_aside)
        return;
    dialog_close(app);
    if (!reply)
        app_handle(app, typed);
    else if (reply->run)
        reply->run(app);
}

void show_confirmation(App *app, const Text *question, Reply yes, Reply no)
{
    static const DialogKind dialog = {draw, handle, NULL};

    app->player.playback.way = 0;
    app->dialog = (Dialog){&dialog,
                           {yes.hint, no.hint, {"Esc", N_("not now")}},
                           .confirmation = {*question, yes, no, false}};
}

void show_offer(App *app, const Text *question, Reply yes, Reply no)
{
    show_confirmation(app, question, yes, no);
    app->dialog.confirmation.steps_aside = true;
}

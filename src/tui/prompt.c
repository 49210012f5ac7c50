/* A question whose answer is typed. It stands low, to leave the map in sight. */
#include "tui/app.h"

static void draw(App *app, Rect room)
{
    Canvas *canvas = &app->canvas;
    const Prompt *prompt = &app->dialog.prompt;
    const int error_rows = paragraph_rows(prompt->error.bytes, room.columns - 4);
    Rect inside = canvas_box(canvas, cut_bottom(&room, 3 + error_rows),
                             translate(app->player.language, prompt->question));

    field_draw(&prompt->field, canvas, cut_top(&inside, 1));
    canvas_paragraph(canvas, &inside, INK_PANEL_BAD, prompt->error.bytes);
}

static void handle(App *app, const Event *event)
{
    if (field_handle(&app->dialog.prompt.field, event) || !event_is(event, "Enter"))
        return;
    Dialog asked = app->dialog;
    dialog_close(app);
    text_clear(&asked.prompt.error);
    if (!asked.prompt.accept(app, asked.prompt.field.text.bytes, &asked.prompt.error))
        app->dialog = asked;
}

void show_prompt(App *app, const char *question, const char *suggestion, Accept *accept)
{
    static const DialogKind dialog = {draw, handle, NULL};

    app->dialog = (Dialog){
        &dialog,
        {{"Enter", N_("done")}, {"Esc", N_("cancel")}},
        .prompt = {question, field_with(suggestion, true), text_new(app->player.language), accept},
    };
}

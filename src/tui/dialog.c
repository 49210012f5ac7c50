#include "tui/app.h"

void dialog_close(App *app)
{
    if (app->dialog.kind && app->dialog.kind->release)
        app->dialog.kind->release(app);
    app->dialog.kind = NULL;
}

int dialog_scroll(const Event *event, int page, int count)
{
    const int distances[] = {-1, 1, -page, page, -count, count};
    const int key = event_among(event, "Up Down PageUp PageDown Home End");

    if (event->kind == EVENT_WHEEL)
        return -event->way;
    return key < 0 ? 0 : distances[key];
}

#include "app/paste.h"

#include <errno.h>
#include <unistd.h>

#include "app/dropped_files.h"
#include "app/unsaved_guard.h"
#include "player/open_map.h"

static void open_pending_text(App *app)
{
    open_pasted(&app->player, &app->pending.pasted);
}

/* Opens the first that loads, and puts the rest after it. The first failure is the one shown. */
static void open_pending_dropped(App *app)
{
    Player *player = &app->player;
    const Buffer *paths = &app->pending.pasted;
    Text error = text_new(player->language);
    int usable = 0;

    for (const char *path = paths->bytes; path < paths->bytes + paths->length;
         path += strlen(path) + 1) {
        Text failure = text_new(player->language);
        if (access(path, R_OK) != 0)
            text_fail_system(&failure, path, errno);
        else if (usable == 0 && !open_file(player, path))
            failure = player->notice.text;
        else if (usable++ > 0 && map_list_add_file(&player->maps, path) == NO_SLOT)
            text_fail_memory(&failure);
        if (error.length == 0)
            error = failure;
    }
    if (error.length > 0)
        *player_error(player) = error;
    else if (usable > 1 && player->notice.text.length == 0)
        text_say(player_notice(player), "Several files were dropped. Press ] for the next.");
}

void handle_paste(App *app, const Buffer *text)
{
    PendingAction pending = {.run = open_pending_dropped};

    if (!dropped_files(buffer_string(text), &pending.pasted)) {
        buffer_free(&pending.pasted);
        pending.run = open_pending_text;
        if (!buffer_append(&pending.pasted, buffer_string(text), text->length)) {
            text_fail_memory(player_error(&app->player));
            return;
        }
    }
    guard_unsaved(app, &pending);
}

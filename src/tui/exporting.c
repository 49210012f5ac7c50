/* The view on show, to a file. Of two runs side by side it takes the second. */
#include <unistd.h>

#include "export/export.h"
#include "tui/files.h"
#include "tui/verbs.h"

static bool show_percent(void *context, int percent)
{
    const App *app = context;
    Text message = text_new(app->player.language);

    text_say(&message, "Exporting: %d%%. Esc cancels.", percent);
    return !app->show_progress || app->show_progress(app->progress_context, &message);
}

static void export_to_target(App *app)
{
    Player *player = &app->player;
    const char *path = app->target.bytes;
    const ExportProgress progress = {show_percent, app};
    Text error = text_new(player->language);

    while (timeline_is_busy(player->timeline))
        if (!player_require(player, timeline_work(player->timeline)) ||
            !export_goes_on(progress, 0, 1, &error)) {
            *player_error(player) = error;
            return;
        }
    const Exhibit exhibit = {
        .scene = player_scene(player, player->timeline->panes - 1),
        .notes = &book_case(&player->book)->notes,
        .name = shelf_name(&player->shelf, player->slot),
        .case_number = player->book.shown + 1,
        .theme = app->canvas.theme,
        .language = player->language,
        .ascii = app->canvas.ascii,
        .progress = progress,
    };
    if (export_to_file(exporter_for_path(path, &error), &exhibit, path, &error))
        text_say(player_notice(player), "Saved %s.", text_foreign(path).bytes);
    else
        *player_error(player) = error;
}

static bool accept_name(App *app, const char *typed, Text *error)
{
    Text question = text_new(error->language);
    struct stat map;

    if (!files_take_target(app, typed, error) || !exporter_for_path(app->target.bytes, error))
        return false;
    if (stat(app->player.book.path.bytes, &map) == 0 &&
        !export_spares_map(app->target.bytes, &map, error))
        return false;
    if (access(app->target.bytes, F_OK) != 0) {
        export_to_target(app);
        return true;
    }
    text_say(&question, "%s already exists. Replace it?", text_foreign(typed).bytes);
    show_confirmation(app, &question, (Reply){{"y", N_("replace")}, export_to_target},
                      (Reply){{"n", N_("cancel")}, NULL});
    return true;
}

void ask_export(Press press)
{
    const char *name = path_last_part(shelf_name(&press.player->shelf, press.player->slot));
    Text suggestion = text_new(LANGUAGE_ENGLISH);

    /* What has no file has its name in angle brackets. */
    name = *name == '<' ? "floodstep" : name;
    press.player->playback.way = 0;
    text_add(&suggestion, "%.*s-%d.svg", (int)strcspn(name, "."), name,
             player_scene(press.player, 0).moment.minute);
    show_prompt(press.app, N_("Export as .svg, .gif, .html, .txt or .json"), suggestion.bytes,
                accept_name);
}

#include "app/export_dialog.h"

#include <unistd.h>

#include "app/dialogs.h"
#include "app/unsaved_guard.h"
#include "export/export.h"

static bool show_percent(void *context, int percent)
{
    const App *app = context;
    Text message = text_new(app->player.language);

    text_say(&message, "Exporting: %d%%. Esc cancels.", percent);
    return !app->show_progress || app->show_progress(app->progress_context, &message);
}

/* A warning is shown after the word that the file is saved. */
static void keep_warning(void *context, const Text *warning)
{
    *player_notice(&((App *)context)->player) = *warning;
}

static void export_to_target(App *app)
{
    Player *player = &app->player;
    const char *path = app->target.bytes;
    const ExportItem item = {file_case(&player->file),
                             player->timeline->format,
                             map_list_name(&player->maps, player->slot),
                             player->file.shown + 1,
                             player->setup,
                             player_scene(player, 0).code.language};
    const ExportRequest request = {
        .items = &item,
        .count = 1,
        .player = player,
        .theme = app->canvas.theme,
        .language = player->language,
        .ascii = app->canvas.ascii,
        .listener = {show_percent, keep_warning, app},
    };
    Text error = text_new(player->language);
    bool goes_on = true;

    player_notice(player);
    while (goes_on && timeline_is_busy(player->timeline))
        goes_on = player_require(player, timeline_work(player->timeline)) &&
                  export_goes_on(request.listener, 0, 1, &error);
    if (!goes_on || !export_to_file(exporter_for_path(path, &error), &request, path, &error)) {
        *player_error(player) = error;
        return;
    }
    const Text warning = player->notice.text;
    text_say(player_notice(player), "Saved %s.", text_foreign(path).bytes);
    if (warning.length > 0)
        text_add(&player->notice.text, " %s", warning.bytes);
}

static bool accept_export_name(App *app, const char *typed, Text *error)
{
    Text question = text_new(error->language);
    struct stat map;

    if (!set_target_path(app, typed, error) || !exporter_for_path(app->target.bytes, error))
        return false;
    if (stat(app->player.file.path.bytes, &map) == 0 &&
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

void ask_export(KeyPress press)
{
    const char *name = path_last_part(map_list_name(&press.player->maps, press.player->slot));
    Text suggestion = text_new(LANGUAGE_ENGLISH);

    /* A map with no file has a name such as <pasted>. */
    name = *name == '<' ? "floodstep" : name;
    press.player->playback.way = 0;
    text_add(&suggestion, "%.*s-%d.svg", (int)strcspn(name, "."), name,
             player_scene(press.player, 0).moment.minute);
    show_prompt(press.app, N_("Export as .svg, .png, .pdf, .gif, .html, .txt or .json"),
                suggestion.bytes, accept_export_name);
}

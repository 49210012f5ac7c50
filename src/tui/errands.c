#include "tui/errands.h"

#include <errno.h>
#include <unistd.h>

#include "player/opening.h"
#include "tui/dropped_files.h"
#include "tui/files.h"

void errand_drop(App *app)
{
    buffer_free(&app->errand.pasted);
    app->errand.run = NULL;
}

void errand_run(App *app)
{
    if (app->errand.run)
        app->errand.run(app);
    errand_drop(app);
}

static void guard_edits(App *app, const Errand *errand)
{
    Text question = text_new(app->player.language);

    errand_drop(app);
    app->errand = *errand;
    if (!history_is_unsaved(&app->player.book.history)) {
        errand_run(app);
        return;
    }
    text_say(&question, "There are unsaved edits. Save them first?");
    show_confirmation(app, &question, (Reply){{"y", N_("save")}, files_save},
                      (Reply){{"n", N_("discard them")}, errand_run});
}

static void quit(App *app)
{
    book_drop_recovery(&app->player.book);
    app->has_quit = true;
}

void errand_quit(App *app)
{
    guard_edits(app, &(Errand){.run = quit});
}

static void open_the_slot(App *app)
{
    open_slot(&app->player, app->errand.slot, 0);
}

void errand_open_slot(App *app, int slot)
{
    guard_edits(app, &(Errand){open_the_slot, .slot = slot});
}

static void open_the_path(App *app)
{
    open_file(&app->player, app->errand.path.bytes);
}

void errand_open_path(App *app, const Path *path)
{
    guard_edits(app, &(Errand){open_the_path, .path = *path});
}

static void open_the_text(App *app)
{
    open_pasted(&app->player, &app->errand.pasted);
}

/* Opens the first that loads, and puts the rest after it. The first failure is the one shown. */
static void open_the_dropped(App *app)
{
    Player *player = &app->player;
    const Buffer *paths = &app->errand.pasted;
    Text error = text_new(player->language);
    int usable = 0;

    for (const char *path = paths->bytes; path < paths->bytes + paths->length;
         path += strlen(path) + 1) {
        Text failure = text_new(player->language);
        if (access(path, R_OK) != 0)
            text_fail_system(&failure, path, errno);
        else if (usable == 0 && !open_file(player, path))
            failure = player->notice.text;
        else if (usable++ > 0 && shelf_add_file(&player->shelf, path) == NO_SLOT)
            text_fail_memory(&failure);
        if (error.length == 0)
            error = failure;
    }
    if (error.length > 0)
        *player_error(player) = error;
    else if (usable > 1 && player->notice.text.length == 0)
        text_say(player_notice(player), "Several files were dropped. Press ] for the next.");
}

void errand_open_pasted(App *app, const Buffer *text)
{
    Errand errand = {.run = open_the_dropped};

    if (!dropped_files(buffer_string(text), &errand.pasted)) {
        buffer_free(&errand.pasted);
        errand.run = open_the_text;
        if (!buffer_append(&errand.pasted, buffer_string(text), text->length)) {
            text_fail_memory(player_error(&app->player));
            return;
        }
    }
    guard_edits(app, &errand);
}

static void open_the_blank(App *app)
{
    open_blank(&app->player, app->errand.rows, app->errand.columns);
}

void errand_open_blank(App *app, int rows, int columns)
{
    guard_edits(app, &(Errand){open_the_blank, .rows = rows, .columns = columns});
}

static void open_the_neighbour(App *app)
{
    open_neighbour(&app->player, app->errand.way);
}

void errand_open_neighbour(App *app, int way)
{
    if (neighbour_is_another_file(&app->player, way))
        guard_edits(app, &(Errand){open_the_neighbour, .way = way});
    else
        open_neighbour(&app->player, way);
}

static void open_the_example(App *app)
{
    open_example(&app->player);
}

void errand_open_example(App *app)
{
    guard_edits(app, &(Errand){.run = open_the_example});
}

static void open_the_origin(App *app)
{
    open_origin(&app->player);
}

void errand_open_origin(App *app)
{
    guard_edits(app, &(Errand){.run = open_the_origin});
}

#include "tui/files.h"

#include <errno.h>
#include <unistd.h>

#include "player/editor.h"
#include "player/opening.h"
#include "player/recovery.h"

void files_drop_errand(App *app)
{
    buffer_free(&app->errand.pasted);
    app->errand.run = NULL;
}

static void run_errand(App *app)
{
    if (app->errand.run)
        app->errand.run(app);
    files_drop_errand(app);
}

static void guard_edits(App *app, const Errand *errand)
{
    Text question = text_new(app->player.language);

    files_drop_errand(app);
    app->errand = *errand;
    if (!history_is_unsaved(&app->player.book.history)) {
        run_errand(app);
        return;
    }
    text_say(&question, "There are unsaved edits. Save them first?");
    show_confirmation(app, &question, (Reply){{"y", N_("save")}, files_save},
                      (Reply){{"n", N_("discard them")}, run_errand});
}

static void quit(App *app)
{
    book_drop_recovery(&app->player.book);
    app->has_quit = true;
}

void files_quit(App *app)
{
    guard_edits(app, &(Errand){.run = quit});
}

static void open_the_slot(App *app)
{
    open_slot(&app->player, app->errand.slot, 0);
}

void files_open_slot(App *app, int slot)
{
    guard_edits(app, &(Errand){open_the_slot, .slot = slot});
}

static void open_the_path(App *app)
{
    open_file(&app->player, app->errand.path.bytes);
}

void files_open_path(App *app, const Path *path)
{
    guard_edits(app, &(Errand){open_the_path, .path = *path});
}

static void open_the_text(App *app)
{
    open_pasted(&app->player, &app->errand.pasted);
}

/* Dropping a file on a terminal pastes its path, perhaps in quotes. */
static bool names_a_file(const Buffer *text, Path *path)
{
    const char *start = buffer_string(text) + strspn(buffer_string(text), " '\"");

    if (!path_set_typed(path, start) || !strchr(start, '/'))
        return false;
    for (size_t end = strlen(path->bytes); end > 0 && strchr(" '\"\r\n", path->bytes[end - 1]);)
        path->bytes[--end] = '\0';
    return access(path->bytes, F_OK) == 0;
}

void files_open_pasted(App *app, const Buffer *text)
{
    Errand errand = {.run = open_the_text};

    if (names_a_file(text, &errand.path))
        files_open_path(app, &errand.path);
    else if (buffer_append(&errand.pasted, buffer_string(text), text->length))
        guard_edits(app, &errand);
    else
        text_fail_memory(player_error(&app->player));
}

static void open_the_blank(App *app)
{
    open_blank(&app->player, app->errand.rows, app->errand.columns);
}

void files_open_blank(App *app, int rows, int columns)
{
    guard_edits(app, &(Errand){open_the_blank, .rows = rows, .columns = columns});
}

static void open_the_neighbour(App *app)
{
    open_neighbour(&app->player, app->errand.way);
}

void files_open_neighbour(App *app, int way)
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

void files_open_example(App *app)
{
    guard_edits(app, &(Errand){.run = open_the_example});
}

static void open_the_origin(App *app)
{
    open_origin(&app->player);
}

void files_open_origin(App *app)
{
    guard_edits(app, &(Errand){.run = open_the_origin});
}

static void save_to_target(App *app)
{
    if (editor_save(&app->player, app->target.bytes))
        run_errand(app);
}

static void save_unless_risky(App *app)
{
    static const char *const warnings[] = {
        [RISK_OTHER_FILE] = N_("%s already exists. Replace it?"),
        [RISK_CHANGED_ON_DISK] = N_("%s has changed on disk since it was read. Replace it?"),
        [RISK_LAYOUT] = N_("%s will be rewritten as plain judge input, and its own layout will be "
                           "lost. Replace it?"),
    };
    const Risk risk = book_risk(&app->player.book, app->target.bytes);
    Text question = text_new(app->player.language);

    if (risk == RISK_NONE) {
        save_to_target(app);
        return;
    }
    text_say(&question, warnings[risk], text_foreign(app->target.bytes).bytes);
    show_confirmation(app, &question, (Reply){{"y", N_("replace")}, save_to_target},
                      (Reply){{"n", N_("another name")}, files_save_as});
}

bool files_take_target(App *app, const char *typed, Text *error)
{
    if (!*typed)
        return text_fail(error, "Type a file name.");
    /* Elsewhere a lone dash is standard input, which cannot be read again. */
    if (!path_set_typed(&app->target, strcmp(typed, "-") == 0 ? "./-" : typed))
        return text_fail_system(error, typed, errno);
    return !path_is_folder(app->target.bytes) || text_fail_system(error, typed, EISDIR);
}

static bool accept_save_name(App *app, const char *typed, Text *error)
{
    if (!files_take_target(app, typed, error))
        return false;
    save_unless_risky(app);
    return true;
}

void files_save_as(App *app)
{
    show_prompt(app, N_("Save as"), app->player.book.path.bytes, accept_save_name);
}

void files_save(App *app)
{
    app->target = app->player.book.path;
    if (book_has_file(&app->player.book))
        save_unless_risky(app);
    else
        files_save_as(app);
}

static void reload(App *app)
{
    open_again(&app->player);
}

bool files_notice_new_version(App *app)
{
    Book *book = &app->player.book;
    Text question = text_new(app->player.language);

    if (!book_notice_new_version(book))
        return false;
    if (!history_is_unsaved(&book->history)) {
        reload(app);
        return true;
    }
    text_say(&question, "%s has changed on disk. Read it again, and lose the unsaved edits?",
             text_foreign(book->path.bytes).bytes);
    show_confirmation(app, &question, (Reply){{"y", N_("reload")}, reload},
                      (Reply){{"n", N_("keep my edits")}, NULL});
    return true;
}

static void recover(App *app)
{
    open_recovered(&app->player, &app->target);
}

static void discard_recovery(App *app)
{
    if (unlink(app->target.bytes) != 0)
        text_fail_system(player_error(&app->player), app->target.bytes, errno);
}

void files_offer_recovery(App *app)
{
    Text question = text_new(app->player.language);

    if (!recovery_find(&app->target))
        return;
    text_say(&question, "floodstep was stopped with unsaved edits, and kept them. Recover them?");
    text_add(&question, "\n%s", text_foreign(app->target.bytes).bytes);
    show_offer(app, &question, (Reply){{"y", N_("recover")}, recover},
               (Reply){{"D", N_("delete them")}, discard_recovery});
}

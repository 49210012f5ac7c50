#include "tui/session.h"

#include <signal.h>
#include <stdlib.h>

#include "base/clock.h"
#include "player/recovery.h"
#include "tui/files.h"
#include "tui/keyboard.h"
#include "tui/signals.h"
#include "tui/terminal.h"

/* How long work may go on before the screen shows something of it. */
static const double patience = 0.1;

enum { MOST_TYPED_AHEAD = 64 };

typedef struct {
    App *app;
    const Start *start;
    Text *error;
    Terminal terminal;
    Keyboard keyboard;
    Event typed_ahead[MOST_TYPED_AHEAD]; /* during long work, to be handled after it */
    int typed_ahead_count;
    double last_shown;
    bool is_stale; /* the screen is */
} Session;

static const Theme *theme_of_environment(void)
{
    const char *plain = getenv("NO_COLOR");
    const char *colours = getenv("COLORFGBG");
    const char *background = colours ? strrchr(colours, ';') : NULL;

    if (plain && *plain)
        return &themes[THEME_MONO];
    const bool is_light =
        background && (strcmp(background, ";7") == 0 || strcmp(background, ";15") == 0);
    return &themes[is_light ? THEME_LIGHT : THEME_DARK];
}

static void fit_canvas(Session *session)
{
    int rows;
    int columns;

    terminal_measure(&rows, &columns);
    player_require(&session->app->player, canvas_resize(&session->app->canvas, rows, columns));
    session->is_stale = true;
}

static bool open_terminal(Session *session)
{
    App *app = session->app;

    if (session->terminal.screen)
        return true;
    if (!terminal_open(&session->terminal, app->shows_utf8, session->error))
        return false;
    session->keyboard = keyboard_open(fileno(session->terminal.keys));
    app->colours = terminal_colours();
    app_set_theme(app, session->start->theme ? session->start->theme : theme_of_environment());
    fit_canvas(session);
    return true;
}

static bool is_over(const Session *session)
{
    return session->app->has_quit || session->app->player.out_of_memory ||
           session->keyboard.is_lost || signal_to_end();
}

static void wait_for_input(Session *session, double seconds)
{
    keyboard_wait(&session->keyboard, seconds);
    const bool suspends = signal_take(SIGTSTP);
    if (suspends)
        terminal_suspend();
    if (signal_take(SIGWINCH) || suspends)
        fit_canvas(session);
}

static bool is_progress_due(const Session *session)
{
    return clock_seconds() - session->last_shown >= patience;
}

static bool is_cancelled(Session *session, const char *cancel_keys)
{
    wait_for_input(session, 0);
    for (Event event; !is_over(session) && keyboard_next(&session->keyboard, &event);) {
        const Event latin = event_in_latin(event);
        if (event_among(&latin, cancel_keys) >= 0) {
            session->typed_ahead_count = 0;
            return true;
        }
        if (session->typed_ahead_count < MOST_TYPED_AHEAD)
            session->typed_ahead[session->typed_ahead_count++] = event;
    }
    return is_over(session);
}

static void show_in_box(Session *session, const Text *message)
{
    Canvas *canvas = &session->app->canvas;
    Rect inside = canvas_box(canvas, centred(canvas_whole(canvas), 3, 52), "floodstep");

    canvas_write_cut(canvas, &inside, INK_PANEL, message->bytes);
    terminal_show(&session->terminal, canvas);
    session->last_shown = clock_seconds();
}

static bool show_progress(void *context, const Text *message)
{
    Session *session = context;

    if (!is_progress_due(session))
        return true;
    if (is_cancelled(session, "Esc"))
        return false;
    /* Only once, since drawing a large map would slow the work. */
    if (session->is_stale)
        app_draw(session->app);
    session->is_stale = false;
    show_in_box(session, message);
    return true;
}

static bool goes_on_loading(void *context, long long bytes_read)
{
    Session *session = context;
    Canvas *canvas = &session->app->canvas;

    if (!is_progress_due(session) || (session->start->reads_keyboard && !session->terminal.screen))
        return true;
    if (!open_terminal(session) || is_cancelled(session, "Esc q"))
        return false;
    Text message = text_new(session->app->player.language);
    text_say(&message, "Loading: %s kB so far. Esc cancels.", grouped(bytes_read / 1000).digits);
    canvas_clear(canvas, canvas_whole(canvas), INK_TEXT);
    show_in_box(session, &message);
    session->is_stale = true;
    return true;
}

static bool next_event(Session *session, Event *event)
{
    if (session->typed_ahead_count == 0)
        return keyboard_next(&session->keyboard, event);
    *event = session->typed_ahead[0];
    memmove(session->typed_ahead, session->typed_ahead + 1,
            (size_t)--session->typed_ahead_count * sizeof *event);
    return true;
}

/* Held keys are all taken before one frame is drawn, so nothing plays on after their release.
 * Returns false if it had to stop for a frame first. */
static bool take_events(Session *session)
{
    const double start = session->last_shown = clock_seconds();

    for (Event event; !is_over(session) && next_event(session, &event);) {
        session->is_stale = true;
        app_handle(session->app, &event);
        session->is_stale = true;
        if (clock_seconds() - start > patience)
            return false;
    }
    return true;
}

static void run_loop(Session *session)
{
    App *app = session->app;

    app->show_progress = show_progress;
    app->progress_context = session;
    for (bool is_drained = true; !is_over(session);) {
        if (app_advance(app, clock_seconds()) || session->is_stale) {
            app_draw(app);
            terminal_show(&session->terminal, &app->canvas);
            session->is_stale = false;
        }
        is_drained &= session->typed_ahead_count == 0;
        wait_for_input(session, is_drained ? app_seconds_to_wait(app, clock_seconds()) : 0);
        is_drained = take_events(session);
    }
    app->show_progress = NULL;
    app->progress_context = NULL;
}

static bool open_first_map(Session *session)
{
    Player *player = &session->app->player;

    player->reading.listener = (Listener){.pulse = goes_on_loading, .context = session};
    if (!session->start->open(player, session->start->context)) {
        if (session->error->length == 0)
            *session->error = player->notice.text;
        return false;
    }
    /* Warnings are on the screen too, but only until the first key. */
    if (player->notice.text.length > 0 && !session->terminal.screen)
        fprintf(stderr, "%s\n", player->notice.text.bytes);
    return true;
}

bool run_session(App *app, const Start *start, Text *error)
{
    Session session = {app, start, error, .last_shown = clock_seconds()};
    const bool has_started = open_first_map(&session) && open_terminal(&session);

    if (has_started) {
        files_offer_recovery(app);
        run_loop(&session);
    }
    keyboard_close(&session.keyboard);
    terminal_close(&session.terminal);
    app->player.reading.listener = (Listener){0};
    if (!app->has_quit && history_is_unsaved(&app->player.book.history))
        recovery_keep(&app->player.book, app->player.language, stderr);
    if (signal_to_end())
        signal_obey(signal_to_end());
    if (app->player.out_of_memory)
        return text_fail_memory(error);
    return session.keyboard.is_lost ? text_fail(error, "floodstep: the terminal has gone")
                                    : has_started;
}

#include "tui/terminal.h"

#include <curses.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "scene/palette.h"
#include "tui/signals.h"

/* With no delay at all, arrow keys would fall apart into Esc and letters. */
enum { ESCAPE_DELAY_MILLISECONDS = 25 };

/* Curses asks for neither dragging nor bracketed paste. */
#define MODES_ON "\033[?1002h\033[?2004h"
#define MODES_OFF "\033[?1002l\033[?2004l"

/* A terminal that cannot be written to is gone, and that is noticed when it is read. */
static bool send(const char *codes)
{
    return write(STDOUT_FILENO, codes, strlen(codes)) >= 0;
}

static void hand_back(void)
{
    send(MODES_OFF);
    endwin();
}

static void take_over(void)
{
    refresh();
    send(MODES_ON);
}

/* endwin is not safe in a handler, but the program is lost anyway, and the user's shell is not. */
static void crash(int number)
{
    hand_back();
    raise(number);
}

static void restore_on_crash(void)
{
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    const struct sigaction action = {.sa_handler = crash, .sa_flags = (int)SA_RESETHAND};

    for (int i = 0; i < COUNT(crashes); i++) {
        struct sigaction old;
        /* A sanitizer's own handler has more to say. */
        if (sigaction(crashes[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
            sigaction(crashes[i], &action, NULL);
    }
}

static bool fail_on_type(Terminal *terminal, Text *error)
{
    const char *type = getenv("TERM");

    terminal_close(terminal);
    return text_fail(error,
                     "floodstep: cannot draw on a terminal of type '%s'; try TERM=xterm-256color",
                     text_foreign(type ? type : "").bytes);
}

bool terminal_open(Terminal *terminal, bool shows_utf8, Text *error)
{
    if (isatty(STDOUT_FILENO))
        terminal->keys = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "r");
    if (!terminal->keys)
        return text_fail(error, "floodstep: the stepper needs a terminal; without one, try "
                                "'floodstep solve' or 'floodstep export'");
    terminal->shows_utf8 = shows_utf8;
    signals_hold();
    terminal->screen = newterm(NULL, stdout, terminal->keys);
    if (!terminal->screen || !tigetstr("cup"))
        return fail_on_type(terminal, error);
    restore_on_crash();
    if (has_colors()) {
        start_color();
        use_default_colors();
    }
    /* Raw, so that a Ctrl-Z in pasted text is only text. */
    raw();
    noecho();
    curs_set(0);
    leaveok(stdscr, TRUE);
    keypad(stdscr, TRUE);
    nodelay(stdscr, TRUE);
    typeahead(-1);
    set_escdelay(ESCAPE_DELAY_MILLISECONDS);
    mousemask(ALL_MOUSE_EVENTS | REPORT_MOUSE_POSITION, NULL);
    mouseinterval(0);
    take_over();
    return true;
}

void terminal_close(Terminal *terminal)
{
    if (terminal->screen) {
        if (tigetstr("cup"))
            hand_back();
        else
            endwin();
        delscreen(terminal->screen);
    }
    /* It was only read. */
    if (terminal->keys && terminal->keys != stdin)
        (void)fclose(terminal->keys);
    *terminal = (Terminal){0};
}

void terminal_suspend(void)
{
    hand_back();
    signal_obey(SIGTSTP);
    take_over();
}

void terminal_measure(int *rows, int *columns)
{
    struct winsize size;

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row && size.ws_col)
        resize_term(size.ws_row, size.ws_col);
    /* The terminal may have moved the text about meanwhile. */
    clearok(curscr, TRUE);
    getmaxyx(stdscr, *rows, *columns);
}

int terminal_colours(void)
{
    return has_colors() ? COLORS : 0;
}

/* A direct-colour terminal takes red, green and blue in place of the palette's numbers. */
static int colour_number(int colour)
{
    if (COLORS <= PALETTE_SIZE || colour < 8)
        return colour;
    const Rgb rgb = palette_rgb(colour);
    return rgb.red << 16 | rgb.green << 8 | rgb.blue;
}

static void use_style(Style style)
{
    const attr_t attributes = (style.attributes & BOLD ? A_BOLD : 0) |
                              (style.attributes & DIM ? A_DIM : 0) |
                              (style.attributes & REVERSE ? A_REVERSE : 0) |
                              (style.attributes & UNDERLINE ? A_UNDERLINE : 0);
    int pair =
        style.background == NO_COLOUR
            ? 0
            : max_int(alloc_pair(colour_number(style.foreground), colour_number(style.background)),
                      0);

    attr_set(attributes, 0, &pair);
}

static bool is_same_style(Style a, Style b)
{
    return a.foreground == b.foreground && a.background == b.background &&
           a.attributes == b.attributes;
}

static void show_glyph(const Terminal *terminal, int row, int column, const Glyph *glyph)
{
    const uint32_t first = glyph->characters[0];
    const bool is_ascii = first > 0 && first <= '~';
    wchar_t characters[GLYPH_MOST_CHARACTERS + 1] = {0};
    cchar_t cell;

    if (!terminal->shows_utf8 || (is_ascii && !glyph->characters[1])) {
        mvaddch(row, column, is_ascii ? first : '?');
        return;
    }
    for (int i = 0; i < GLYPH_MOST_CHARACTERS; i++)
        characters[i] = (wchar_t)glyph->characters[i];
    if (first && setcchar(&cell, characters, 0, 0, NULL) == OK)
        mvadd_wch(row, column, &cell);
}

void terminal_show(const Terminal *terminal, const Canvas *canvas)
{
    const Glyph *glyph = canvas->glyphs;

    for (int row = 0; row < canvas->rows; row++)
        for (int column = 0; column < canvas->columns; column++, glyph++) {
            if (column == 0 || !is_same_style(glyph->style, glyph[-1].style))
                use_style(glyph->style);
            show_glyph(terminal, row, column, glyph);
        }
    refresh();
}

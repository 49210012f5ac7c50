#include "tui/keyboard.h"

#include <curses.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/common.h"
#include "tui/signals.h"

#define PASTE_END "\033[201~"
#define CONTROL(letter) ((letter) - '@')

enum { KEY_PASTE = KEY_MAX + 1000, MOST_PASTED_BYTES = 1 << 28 };

/* Its end has been lost if a paste falls silent for this long. */
static const double longest_pause_in_a_paste = 5;

/* Terminals do not all send what their TERM says, so the usual codes are taken as well. */
static const struct {
    int code;
    const char *name;
    const char *usual[4];
} special_keys[] = {
    {KEY_UP, "Up", {"\033[A", "\033OA"}},
    {KEY_DOWN, "Down", {"\033[B", "\033OB"}},
    {KEY_RIGHT, "Right", {"\033[C", "\033OC"}},
    {KEY_LEFT, "Left", {"\033[D", "\033OD"}},
    {KEY_HOME, "Home", {"\033[H", "\033OH", "\033[1~", "\033[7~"}},
    {KEY_END, "End", {"\033[F", "\033OF", "\033[4~", "\033[8~"}},
    {KEY_PPAGE, "PageUp", {"\033[5~"}},
    {KEY_NPAGE, "PageDown", {"\033[6~"}},
    {KEY_DC, "Delete", {"\033[3~"}},
    {KEY_BTAB, "Shift-Tab", {"\033[Z"}},
    {KEY_F(2), "F2", {"\033OQ"}},
    {KEY_ENTER, "Enter", {"\033OM"}},
    {KEY_BACKSPACE, "Backspace", {NULL}},
    {KEY_PASTE, "", {"\033[200~"}},
};

Keyboard keyboard_open(int descriptor)
{
    for (int i = 0; i < COUNT(special_keys); i++)
        for (int j = 0; j < COUNT(special_keys[i].usual) && special_keys[i].usual[j]; j++)
            define_key(special_keys[i].usual[j], special_keys[i].code);
    return (Keyboard){.descriptor = descriptor};
}

void keyboard_close(Keyboard *keyboard)
{
    buffer_free(&keyboard->pasted);
}

/* A terminal that has gone is always ready, and never has a byte. */
static bool wait_for_bytes(Keyboard *keyboard, double seconds)
{
    int bytes = 0;
    const bool is_ready = signals_wait(keyboard->descriptor, seconds);

    if (is_ready && (ioctl(keyboard->descriptor, FIONREAD, &bytes) != 0 || bytes == 0))
        keyboard->is_lost = true;
    return bytes > 0;
}

void keyboard_wait(Keyboard *keyboard, double seconds)
{
    wait_for_bytes(keyboard, seconds);
}

static void queue(Keyboard *keyboard, Event event)
{
    if (keyboard->queued_count < MOST_QUEUED_EVENTS)
        keyboard->queued[keyboard->queued_count++] = event;
}

static bool more_of_paste_comes(Keyboard *keyboard)
{
    int bytes = 0;

    if (ioctl(keyboard->descriptor, FIONREAD, &bytes) == 0 && bytes > 0)
        return true;
    /* A resize may cut one wait short. */
    for (int tries = 0; tries < 2 && !keyboard->is_lost && !signal_to_end(); tries++)
        if (wait_for_bytes(keyboard, longest_pause_in_a_paste / 2))
            return true;
    return false;
}

/* Never reads past the end mark, so keys that follow it stay for curses. A paste too large to hold
 * is read to its end all the same, and comes out empty. */
static void read_paste(Keyboard *keyboard)
{
    const size_t mark = strlen(PASTE_END);
    Buffer *pasted = &keyboard->pasted;
    bool is_whole = true;
    size_t matched = 0;

    buffer_free(pasted);
    while (matched < mark && more_of_paste_comes(keyboard)) {
        char bytes[sizeof PASTE_END];
        const ssize_t count = read(keyboard->descriptor, bytes, mark - matched);
        if (count <= 0)
            break;
        for (ssize_t i = 0; i < count; i++)
            matched = bytes[i] == PASTE_END[matched] ? matched + 1 : bytes[i] == ESCAPE;
        is_whole = is_whole && pasted->length < MOST_PASTED_BYTES &&
                   buffer_append(pasted, bytes, (size_t)count);
    }
    if (is_whole && matched == mark)
        pasted->bytes[pasted->length -= mark] = '\0';
    else
        buffer_free(pasted);
    queue(keyboard, (Event){EVENT_PASTE, .pasted = pasted});
}

/* One KEY_MOUSE may hold several events, the newest first: the order of the queue. */
static void read_mouse(Keyboard *keyboard)
{
    static const struct {
        mmask_t state;
        EventKind kind;
        int way;
    } meanings[] = {
        {BUTTON1_PRESSED, EVENT_PRESS, 0},      {BUTTON1_RELEASED, EVENT_RELEASE, 0},
        {BUTTON4_PRESSED, EVENT_WHEEL, 1},
#ifdef BUTTON5_PRESSED
        {BUTTON5_PRESSED, EVENT_WHEEL, -1},
#endif
        {REPORT_MOUSE_POSITION, EVENT_DRAG, 0},
    };

    for (MEVENT mouse; getmouse(&mouse) == OK;)
        for (int i = 0; i < COUNT(meanings); i++)
            if (mouse.bstate & meanings[i].state) {
                queue(keyboard, (Event){meanings[i].kind, .row = mouse.y, .column = mouse.x,
                                        .way = meanings[i].way});
                break;
            }
}

static void read_special(Keyboard *keyboard, int code)
{
    if (code == KEY_MOUSE)
        read_mouse(keyboard);
    else if (code == KEY_PASTE)
        read_paste(keyboard);
    else
        for (int i = 0; i < COUNT(special_keys); i++)
            if (special_keys[i].code == code)
                queue(keyboard, event_of_key(special_keys[i].name));
}

/* The code of a key that is not known must not act as Esc and a handful of other keys. */
static void read_escape(Keyboard *keyboard)
{
    int next = getch();

    if (next == '[' && (next = getch()) != ERR) {
        while (next >= ' ' && next < '@')
            next = getch();
        return;
    }
    if (next != ERR)
        ungetch(next);
    queue(keyboard, event_of_character(ESCAPE));
}

static void read_character(Keyboard *keyboard, uint32_t character)
{
    if (character == ESCAPE)
        read_escape(keyboard);
    else if (character == CONTROL('C') || character == CONTROL('Z'))
        raise(character == CONTROL('C') ? SIGINT : SIGTSTP);
    else if (character == CONTROL('L'))
        raise(SIGWINCH);
    else
        queue(keyboard, event_of_character(character));
}

bool keyboard_next(Keyboard *keyboard, Event *event)
{
    while (keyboard->queued_count == 0) {
        wint_t code;
        const int kind = get_wch(&code);
        if (kind == ERR)
            return false;
        if (kind == KEY_CODE_YES)
            read_special(keyboard, (int)code);
        else
            read_character(keyboard, code);
    }
    *event = keyboard->queued[--keyboard->queued_count];
    return true;
}

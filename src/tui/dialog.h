/* What is in front of the map and takes the keys. Each kind is one draw function and one event
 * function, in a file of its own. Esc closes any of them. */
#pragma once

#include "tui/catalogue.h"
#include "tui/field.h"

typedef struct App App;

typedef struct {
    const char *keys;
    const char *meaning; /* to be translated */
} Hint;

enum { DIALOG_MOST_HINTS = 5 };

typedef struct {
    void (*draw)(App *app, Rect room);
    void (*handle)(App *app, const Event *event);
    void (*release)(App *app); /* or NULL */
} DialogKind;

typedef struct {
    const char *title;              /* to be translated, as is what `about` gives */
    const char *(*name)(int index); /* NULL past the last */
    const char *(*about)(int index);
    void (*choose)(App *app, int index);
} MenuKind;

typedef struct {
    const MenuKind *kind;
    int count, selected;
    Rect list;
} Menu;

/* Returns false, with an error, to ask again. */
typedef bool Accept(App *app, const char *typed, Text *error);

typedef struct {
    const char *question;
    Field field;
    Text error;
    Accept *accept;
} Prompt;

typedef struct {
    Hint hint;
    void (*run)(App *app); /* or NULL */
} Reply;

typedef struct {
    Text question;
    Reply yes, no;
    bool steps_aside; /* for any other key, which then does what it always does */
} Confirmation;

typedef struct {
    Section section;
    Field typed;
    Catalogue catalogue;
    int selected;
    bool has_chosen; /* from the list, since last typing */
    Preview preview;
    Rect tabs[SECTION_COUNT], list;
    int first_shown;
} Picker;

typedef struct {
    const DialogKind *kind; /* NULL for none */
    Hint hints[DIALOG_MOST_HINTS];
    union {
        Menu menu;
        Prompt prompt;
        Confirmation confirmation;
        Picker picker;
        int help_row;
    };
} Dialog;

extern const DialogKind picker_dialog;

/* These are for when no dialog is open. A dialog closes before what was chosen in it is run. */
void show_menu(App *app, const MenuKind *kind, int selected);
void show_prompt(App *app, const char *question, const char *suggestion, Accept *accept);
void show_confirmation(App *app, const Text *question, Reply yes, Reply no);
void show_offer(App *app, const Text *question, Reply yes, Reply no);
void show_picker(App *app);
void show_help(App *app);

void dialog_close(App *app);

/* How far a key or the wheel moves in a list that shows `page` rows of `count`; 0 if it does not.
 */
int dialog_scroll(const Event *event, int page, int count);

/* The stepper: events in, a canvas out. It has no terminal of its own, so tests can drive it. */
#pragma once

#include "core/generate.h"
#include "player/player.h"
#include "tui/dialog.h"
#include "view/camera.h"
#include "view/track.h"

/* What is waiting on a question about unsaved edits. */
typedef struct {
    void (*run)(App *app); /* NULL for nothing */
    int slot, way, rows, columns;
    Path path;
    Buffer pasted;
} Errand;

typedef enum { DRAG_NONE, DRAG_TIMELINE, DRAG_BRUSH, DRAG_MAP } DragKind;

/* As things were when the button went down. */
typedef struct {
    DragKind kind;
    int row, column;
    Track track;
    Camera camera;
    bool has_moved;
} Drag;

struct App {
    Player player;
    Canvas canvas;
    int colours;     /* that the terminal has */
    bool shows_utf8; /* and so can show Korean */
    Camera camera;
    int maps_framed; /* the player's `maps_shown` when the camera was last reset */
    Cell kept_in_sight;
    Dialog dialog;
    Drag drag;
    Errand errand;
    Path target;   /* of a save, an export or a recovery that is being asked about */
    Recipe recipe; /* being put together */
    Random random;
    double next_look_at_file, next_progress_frame;
    bool has_quit;
    /* Called often during long work, if there is a terminal. Returns false if the user cancels. */
    bool (*show_progress)(void *context, const Text *message);
    void *progress_context;
};

/* A map must then be opened, and the canvas given a size. */
void app_init(App *app, Language language);
void app_free(App *app);

/* Falls back to a plainer theme where the terminal has too few colours. */
void app_set_theme(App *app, const Theme *theme);

void app_handle(App *app, const Event *event);

/* Does what is due, and says whether that may have changed the screen. Call it before drawing. */
bool app_advance(App *app, double now);

/* Until app_advance has more to do; negative if it never will. */
double app_seconds_to_wait(const App *app, double now);

void app_draw(App *app);

Viewport app_viewport(const App *app, int pane);

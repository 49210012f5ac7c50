/* Whatever would give up unsaved edits. Each first asks about them, and waits for the answer. */
#pragma once

#include "tui/app.h"

void errand_quit(App *app);
void errand_open_slot(App *app, int slot);
void errand_open_path(App *app, const Path *path);
void errand_open_pasted(App *app, const Buffer *text);
void errand_open_blank(App *app, int rows, int columns);
void errand_open_neighbour(App *app, int way);
void errand_open_example(App *app);
void errand_open_origin(App *app);

/* For the one that is waiting, if any: once the edits are saved, or if the question is left. */
void errand_run(App *app);
void errand_drop(App *app);

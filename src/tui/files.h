/* Opening, saving and leaving, with the questions that keep work from being lost. */
#pragma once

#include "tui/app.h"

/* Each of these first asks about any unsaved edits. */
void files_quit(App *app);
void files_open_slot(App *app, int slot);
void files_open_path(App *app, const Path *path);
void files_open_pasted(App *app, const Buffer *text);
void files_open_blank(App *app, int rows, int columns);
void files_open_neighbour(App *app, int way);
void files_open_example(App *app);
void files_open_origin(App *app);

/* For when the question was not answered. */
void files_drop_errand(App *app);

void files_save(App *app);
void files_save_as(App *app);

/* Sets the app's `target` to a typed name. */
bool files_take_target(App *app, const char *typed, Text *error);

/* Reloads the open file if it has changed, and says whether it has. */
bool files_notice_new_version(App *app);

void files_offer_recovery(App *app);

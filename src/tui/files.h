/* Saving, reloading and recovering, with the questions that keep work from being lost. */
#pragma once

#include "tui/app.h"

void files_save(App *app);
void files_save_as(App *app);

/* Sets the app's `target` to a typed name. */
bool files_take_target(App *app, const char *typed, Text *error);

/* Reloads the open file if it has changed, and says whether it has. */
bool files_notice_new_version(App *app);

void files_offer_recovery(App *app);

/* Commands that a student can paste, to open a failing input in the stepper. */
#pragma once

#include "check/check.h"
#include "check/page.h"

/* `saved` is the file that holds the input, or NULL. Returns false when memory runs out. */
bool print_repro_commands(const Page *page, const Check *check, const char *saved);

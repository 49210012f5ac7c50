/* The names in a table, for looking one up and for listing them all. */
#pragma once

#include "base/text.h"

/* The name at that index, or NULL past the last. */
typedef const char *Choices(int index);

enum { NO_CHOICE = -1 };

int choice_index(Choices *choices, const char *name);

/* Appends them all, with `separator` between them. */
void choices_list(Choices *choices, const char *separator, Text *text);

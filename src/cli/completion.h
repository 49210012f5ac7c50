/* Completion scripts for shells, written from the tables of commands and options. */
#pragma once

#include "base/language.h"

/* For an option's choices: NULL past the last. */
const char *shell_name(int index);

/* `shell` must be one of those names. */
void print_completions(const char *shell, Language language);

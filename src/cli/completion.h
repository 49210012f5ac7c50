/* Completion scripts for shells, written from the tables of commands and options. */
#pragma once

#include "base/language.h"

/* `shell` must be a shell_name. */
void print_completions(const char *shell, Language language);

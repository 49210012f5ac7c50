/* The ASCII that a character stands for, where an editor or an input method has replaced it. */
#pragma once

#include <stddef.h>

/* FOREIGN_CHARACTER stands for any character that has no ASCII form. */
enum { FOREIGN_CHARACTER = 0x7F, LONGEST_LOOKALIKE = 3 };

/* Takes one character, and returns how many stand for it in `ascii`: perhaps none. */
size_t take_as_ascii(const char **cursor, const char *end, char ascii[LONGEST_LOOKALIKE]);

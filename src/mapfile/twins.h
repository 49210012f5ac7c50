/* The ASCII that a character stands for, where an editor or an input method has replaced it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* FOREIGN_CHARACTER stands for any character that has no twin. */
enum { FOREIGN_CHARACTER = 0x7F, LONGEST_TWIN = 3 };

/* As utf8_next, but it knows the twins in legacy encodings too. */
uint32_t take_character(const char **cursor, const char *end);

/* Takes one character, and returns how many stand for it in `ascii`: perhaps none. */
size_t take_twin(const char **cursor, const char *end, char ascii[LONGEST_TWIN]);

/* Large figures, made of the same dots as sprites. There are digits, a comma and this. */
#pragma once

#include <stdbool.h>

#define DIGITS_INFINITY "I"

typedef struct Font Font;

typedef struct {
    const Font *font; /* NULL if none fits, or the text has other characters */
    const char *text;
    int scale;
    int height, width; /* in dots */
} Digits;

/* As large as fits in that many dots. It keeps the text. */
Digits digits_fitting(const char *text, int height, int width);

/* False outside it too, but for the tail of a comma, which hangs one row below. */
bool digits_has_dot(const Digits *digits, int row, int column);

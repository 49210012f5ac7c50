/* Large figures, made of the same dots as sprites. A text has only digits, commas and this. */
#pragma once

#include <stdbool.h>

#define DIGITS_INFINITY "~"

typedef struct Font Font;

typedef struct {
    const Font *font; /* NULL if none fits */
    const char *text;
    int scale;
    int height, width; /* in dots */
} Digits;

/* As large as fits in that many dots. It keeps the text. */
Digits digits_fitting(const char *text, int height, int width);

/* False outside it too. */
bool digits_has_dot(const Digits *digits, int row, int column);

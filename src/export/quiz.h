/* The questions of a worksheet, with their answers. No question gives the outcome away. */
#pragma once

#include "export/request.h"

enum { QUIZ_MOST_QUESTIONS = 6 };

typedef struct {
    Text question, answer;
} Exercise;

typedef struct {
    Exercise exercises[QUIZ_MOST_QUESTIONS];
    int count;
} Quiz;

/* `truth` is the outcome of a sound search of the map on show. False when memory runs out. */
bool quiz_compose(Quiz *quiz, const Scene *shown, const Scene *truth, Language language);

/* The frames that a picture, a deck or an animation shows. */
#pragma once

#include "export/recording.h"

typedef enum {
    SLIDES_STILL, /* all its frames are on one page */
    SLIDES_DECK,  /* a page for each */
    SLIDES_FILM,  /* the same, over a timeline */
} SlidesKind;

/* Its scenes point into the recording. */
typedef struct {
    SlidesKind kind;
    Frame *frames;
    int count;
    Setup setup;
} Sequence;

/* Where there are too many steps, it takes larger ones, and warns. Returns false when memory runs
 * out. Free it either way. */
bool sequence_init(Sequence *sequence, Recording *recording, SlidesKind kind);
void sequence_free(Sequence *sequence);

static inline bool sequence_is_strip(const Sequence *sequence)
{
    return sequence->kind == SLIDES_STILL && sequence->count > 1;
}

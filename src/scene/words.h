/* Whatever is said differently of water, fire and monsters. Each is a whole sentence, because
 * Korean particles change with the noun. In formats, %s is a cell and %d a minute. */
#pragma once

#include "base/language.h"
#include "mapfile/format.h"
#include "search/trace.h"

typedef struct {
    const char *sides[SIDE_COUNT]; /* the names of the two */
    const char *front, *behind, *wall, *goal;

    const char *rule, *goal_alone; /* the second where there is no hazard */
    Plural spreads;
    const char *is_still, *has_finished, *table_is_done;
    Plural could_be;
    const char *escapes, *walled_in, *cut_off, *cut_off_at_once;
    const char *walks, *walks_out, *is_caught;

    const char *pushed[SIDE_COUNT];
    const char *seen[SIDE_COUNT];
    const char *blocked, *is_wall;
    const char *taken, *tie, *reads_as_zero, *caught;

    const char *arrives[SIDE_COUNT];
    const char *never_arrives, *way_is_cut;
    const char *question[SIDE_COUNT];
} Words;

const Words *words_of(const Format *format);

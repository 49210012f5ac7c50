/* The story in which a problem is told: its nouns, and whatever is said differently of
 * water, fire and monsters. Sentences are whole, because Korean particles change with the noun. In
 * formats, %s is a cell and %d a minute. */
#pragma once

#include "base/language.h"
#include "mapfile/format.h"

typedef struct {
    const char *code_names[4]; /* in pseudocode: the hazard, its queue, its table and its mark */

    const char *sides[SIDE_COUNT];    /* the names of the two */
    const char *subjects[SIDE_COUNT]; /* the same at the head of a sentence, with any particle */
    const char *front, *behind, *wall;

    const char *tie_rule, *move_rule;
    Plural spreads;
    const char *is_still, *has_finished, *table_is_done;
    Plural could_be;
    const char *walled_in, *walks, *is_caught;

    const char *pushed[SIDE_COUNT];
    const char *seen[SIDE_COUNT];
    const char *blocked, *is_wall;
    const char *taken, *tie, *reads_as_zero, *caught;

    const char *arrives[SIDE_COUNT];
    const char *never_arrives, *way_is_cut;
    const char *question[SIDE_COUNT];
} Skin;

/* What is said of each kind of exit, in any skin. Here %s is one of the skin's subjects. */
typedef struct {
    const char *name;
    const char *aim, *aim_alone; /* the second where there is no hazard */
    const char *escapes, *walks_out, *cut_off, *cut_off_at_once;
    const char *last_move; /* or NULL */
} ExitWords;

extern const Skin skins[SKIN_COUNT];
extern const ExitWords exit_words[EXIT_COUNT];

static inline const Skin *skin_of(const Format *format)
{
    return &skins[format->skin];
}

static inline const ExitWords *exit_words_of(const Format *format)
{
    return &exit_words[format->problem->exit];
}

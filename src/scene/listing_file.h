/* Reads the files of listings/. Each runs as it stands; comments (# or //) tell its other versions.
 *
 *     CODE  #: PART...        the parts that the line plays, such as pop or hazard-push
 *     #= CONDITION: CODE      stands for the line above, if that is there; the last that holds wins
 *     #+ CONDITION: CODE      a line that is there only then
 *
 * A condition is words that must all hold, and `a|b` holds if either does. The words are the names
 * of a method and a mistake, and the problem's traits: goal, off-map, border, counts-start, eight
 * or straight (its moves), layers and prints-route. A version with no code takes the line away, and
 * one with no parts plays those of the line above. */
#pragma once

#include "base/embedded.h"
#include "scene/scene.h"

/* Which files, and which version of them. */
typedef struct {
    const EmbeddedFile *search, *shared;
    const CodeSyntax *syntax;
    char words[128];        /* that hold, but for the mistake's name */
    const Mistake *mistake; /* at issue, or NULL */
    bool makes_mistake;     /* or else this is the right code, to stand beside the wrong */
    bool has_layers;
    const char *hazard, *no_escape; /* the problem's words for these; or NULL */
} Edition;

/* Whether the listing keeps parents, and walks them back. */
bool edition_prints_route(const Scene *scene);

/* `beside` is the scene that it is compared with, or itself. */
Edition edition_of(const Scene *scene, const Scene *beside);

typedef struct {
    const char *bytes;
    size_t length;
} Excerpt;

typedef struct {
    int indent;
    Excerpt code, parts;
    bool is_at_issue; /* the mistake changes it; it is empty where only the other code has it */
    bool is_for_layers;
} TaggedLine;

/* Takes the next line from *text, which starts as a file's bytes. False at the end. */
bool edition_next(const Edition *edition, const char **text, TaggedLine *line);

/* The line, indented, in the problem's own words. The races are written for Baekjoon 3055, and all
 * but the versions for layers are written for one layer: where there are more, `r, c` gains a z. */
Text edition_code(const Edition *edition, const TaggedLine *line);

bool line_plays(const TaggedLine *line, const char *part);

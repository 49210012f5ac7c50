/* What a judge gives and expects, and how it reads an output: word by word, with any spacing. */
#pragma once

#include "mapfile/document.h"

/* A stretch of the output. */
typedef struct {
    const char *bytes;
    size_t length;
} Tokens;

Tokens tokens_in(const Buffer *output);

/* Takes the first word off; it is empty once there are no more. */
Tokens tokens_take(Tokens *tokens);
bool tokens_remain(Tokens tokens);

/* What a program says about one case. */
typedef struct {
    int answer; /* or NO_ESCAPE */
    Tokens route;
} Claim;

/* Returns false if the words that come next are no answer in that format. */
bool claim_take(Tokens *tokens, const Format *format, Claim *claim);

typedef enum {
    OBJECTION_NONE,
    OBJECTION_MISSING,
    OBJECTION_UNREADABLE,
    OBJECTION_DIFFERENT,
    OBJECTION_EXTRA,
    OBJECTION_ROUTE_LENGTH,
    OBJECTION_ROUTE_TOO_LONG,
    OBJECTION_ROUTE_LETTER,
    OBJECTION_ROUTE_OFF_MAP,
    OBJECTION_ROUTE_WALL,
    OBJECTION_ROUTE_CAUGHT,
    OBJECTION_ROUTE_ENDS_INSIDE,
    OBJECTION_COUNT,
} Objection;

/* The first thing that is wrong. */
typedef struct {
    Objection objection;
    int case_number; /* from 1 */
    int move;        /* of a route, from 1; 0 if no one move is to blame */
} Grade;

/* Any valid route passes, not only a shortest one. Returns false when memory runs out. */
bool grade_output(const Document *input, Tokens output, Grade *grade);

/* An input, and a right output for it, as text. These fill an empty buffer, which is to be freed
 * even if they return false for lack of memory. */
bool transcribe_input(Buffer *text, const Document *input);
bool transcribe_answers(Buffer *text, const Document *input);

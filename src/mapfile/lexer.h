/* A place in source code, for unwrap.c and its helpers. */
#pragma once

#include "mapfile/line.h"

/* A place in the written lines, and the line that is being made from them. */
typedef struct {
    Input *input;
    RawLine written;
    size_t at, end; /* `end` leaves out the close of a block comment */
    Wrapping state;
    Form form;
    Closing closing;
    Buffer *out;     /* NULL where only `origin` is wanted */
    size_t length;   /* of the line so far */
    size_t sought;   /* an index in it */
    Bookmark origin; /* where that byte was written */
} Lexer;

/* NUL past the end of the line. */
static inline char lexer_peek(const Lexer *lexer, size_t ahead)
{
    return (char)(lexer->at + ahead < lexer->end ? lexer->written.bytes[lexer->at + ahead] : 0);
}

static inline bool is_one_of(char character, const char *set)
{
    return character && strchr(set, character);
}

bool lexer_sees(const Lexer *lexer, const char *text);
void lexer_skip_spaces(Lexer *lexer);

/* Passes spaces, line ends with the next line's mark, and comments after code. */
void lexer_skip_layout(Lexer *lexer);

/* The last character before this place that is not a space; NUL at the start of a line. */
char lexer_previous(const Lexer *lexer, size_t at);

/* What the rest of the line holds. */
Content lexer_content(const Lexer *lexer);

/* Goes to the start of lexer->written, or of the line after it. */
void lexer_start_line(Lexer *lexer);
bool lexer_next_line(Lexer *lexer);

/* Comes back from looking ahead, to a copy made earlier. */
void lexer_return(Lexer *lexer, const Lexer *saved);

/* Notes where the next `count` bytes of the line come from: from here on. */
void lexer_advance_output(Lexer *lexer, size_t count);

/* Adds a byte to the line, as coming from here. */
void lexer_put(Lexer *lexer, char byte);

/* Fails the input, at this place. */
void lexer_fail(Lexer *lexer, const char *english);

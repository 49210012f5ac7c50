#include "scene/syntax.h"

#include "base/common.h"
#include "base/language.h"

#define OF_C_FAMILY                                                                                \
    " break case const continue default do else for if return static switch void while "
#define OF_C                                                                                       \
    OF_C_FAMILY "bool char double enum float goto int long short sizeof struct typedef unsigned "

const CodeSyntax syntaxes[CODE_COUNT] = {
    [CODE_PYTHON] = {"python",
                     "Python",
                     "py",
                     "#",
                     " and as assert break class continue def del elif else except finally for from"
                     " global if import in is lambda nonlocal not or pass raise return try while"
                     " with yield ",
                     "\"'",
                     {"\"\"\"", "'''"}},
    [CODE_CPP] = {"cpp",
                  "C++",
                  "cpp",
                  "//",
                  OF_C "auto catch class constexpr delete namespace new operator private public"
                       " template this throw try typename using ",
                  "\"'",
                  {NULL}},
    [CODE_JAVA] = {"java",
                   "Java",
                   "java",
                   "//",
                   OF_C_FAMILY "boolean catch char class double extends final finally implements"
                               " import int long new package private public record this throw"
                               " throws try var ",
                   "\"'",
                   {"\"\"\""}},
    [CODE_PSEUDO] = {"pseudo",
                     N_("pseudocode"),
                     "txt",
                     "#",
                     " and each else for function if not or repeat return skip times unless while ",
                     "",
                     {NULL}},
    [CODE_C] = {"c", "C", "c", "//", OF_C, "\"'", {NULL}},
    [CODE_JAVASCRIPT] = {"javascript",
                         "JavaScript",
                         "js",
                         "//",
                         OF_C_FAMILY "catch class function import in let new of this throw try"
                                     " typeof var ",
                         "\"'",
                         {"`"}},
};

static const char constants[] = " False None True false null nullptr true undefined infinity ";

const char *code_language_name(int index)
{
    return index < CODE_LISTED ? syntaxes[index].name : NULL;
}

typedef struct {
    const char *at, *end;
} Rest;

static bool take(Rest *rest, const char *string)
{
    const size_t length = strlen(string);
    const bool is_next =
        length <= (size_t)(rest->end - rest->at) && memcmp(rest->at, string, length) == 0;

    rest->at += is_next ? length : 0;
    return is_next;
}

/* Takes all up to and with `closer`, and tells whether the line has one. */
static bool take_through(Rest *rest, const char *closer, Token token)
{
    while (rest->at < rest->end) {
        if (take(rest, closer))
            return true;
        rest->at += token == TOKEN_STRING && *rest->at == '\\' && rest->at + 1 < rest->end ? 2 : 1;
    }
    return false;
}

static bool is_between(char byte, char first, char last)
{
    return byte >= first && byte <= last;
}

static bool is_of_word(char byte)
{
    return is_between(byte, 'a', 'z') || is_between(byte, 'A', 'Z') || is_digit(byte) ||
           byte == '_' || (unsigned char)byte > '\177';
}

static bool is_listed(const char *words, const char *word, size_t length)
{
    for (; words[1]; words = strchr(words + 1, ' '))
        if (strncmp(words + 1, word, length) == 0 && words[1 + length] == ' ')
            return true;
    return false;
}

static Token take_word(Rest *rest, const CodeSyntax *syntax)
{
    const char *word = rest->at;
    bool has_lower_case = false;

    for (; rest->at < rest->end && is_of_word(*rest->at); rest->at++)
        has_lower_case |= is_between(*rest->at, 'a', 'z');
    const size_t length = (size_t)(rest->at - word);
    if (is_listed(syntax->keywords, word, length))
        return TOKEN_KEYWORD;
    if (rest->at < rest->end && *rest->at == '(')
        return TOKEN_CALL;
    const bool is_upper_case = length > 1 && is_between(*word, 'A', 'Z') && !has_lower_case;
    return is_upper_case || is_digit(*word) || is_listed(constants, word, length) ? TOKEN_CONSTANT
                                                                                  : TOKEN_PLAIN;
}

static void open_span(Highlighter *highlighter, Rest *rest)
{
    const CodeSyntax *syntax = highlighter->syntax;

    if (*syntax->comment == '/' && take(rest, "/*"))
        *highlighter = (Highlighter){syntax, "*/", TOKEN_COMMENT};
    for (int i = 0; i < COUNT(syntax->spans) && !highlighter->closer; i++)
        if (syntax->spans[i] && take(rest, syntax->spans[i]))
            *highlighter = (Highlighter){syntax, syntax->spans[i], TOKEN_STRING};
}

static Token take_token(Highlighter *highlighter, Rest *rest)
{
    const CodeSyntax *syntax = highlighter->syntax;
    const char first[] = {*rest->at, '\0'};

    if (!highlighter->closer)
        open_span(highlighter, rest);
    if (highlighter->closer) {
        if (take_through(rest, highlighter->closer, highlighter->open))
            highlighter->closer = NULL;
        return highlighter->open;
    }
    if (take(rest, syntax->comment)) {
        rest->at = rest->end;
        return TOKEN_COMMENT;
    }
    if (is_of_word(*first))
        return take_word(rest, syntax);
    rest->at++;
    if (*first == '#' && rest->at < rest->end && is_of_word(*rest->at)) {
        take_word(rest, syntax);
        return TOKEN_KEYWORD;
    }
    if (!*first || !strchr(syntax->quotes, *first))
        return TOKEN_PLAIN;
    take_through(rest, first, TOKEN_STRING);
    return TOKEN_STRING;
}

void highlight(Highlighter *highlighter, const char *line, size_t length, unsigned char *tokens,
               size_t most)
{
    Rest rest = {line, line + length};

    for (size_t i = 0; rest.at < rest.end;) {
        const Token token = take_token(highlighter, &rest);
        for (; line + i < rest.at && i < most; i++)
            tokens[i] = (unsigned char)token;
    }
}

#include "export/font.h"

#include "base/common.h"
#include "base/utf8.h"

enum { VOWEL_COUNT = 21, FINAL_COUNT = 28 };

/* macOS spells file names with these parts of syllables. The finals count from 1. */
enum { FIRST_INITIAL = 0x1100, FIRST_VOWEL = 0x1161, NO_FINAL = 0x11A7 };

// NOLINTBEGIN(bugprone-suspicious-missing-comma): paths are joined from shared parts
/* x runs from 0 to 8. Capitals reach from y = 3 to 17, small letters from 7, and tails to 21. */
#define BOWL "M4 7Q8 7 8 12 8 17 4 17 0 17 0 12 0 7 4 7"
#define OVAL "M4 3Q8 3 8 8L8 12Q8 17 4 17 0 17 0 12L0 8Q0 3 4 3"
#define ARCH "M0 11Q1 7 5 7 8 7 8 11L8 17"
#define FLAG "M0 17L0 3 4 3Q8 3 8 7 8 11 4 11L0 11"
#define SNAKE "M7 4Q6 3 4 3 0 3 0 6 0 9 4 10 8 11 8 14 8 17 4 17 2 17 0 16"
#define STOP "M4 16L4 17"
#define COMMA "M4 16Q4 18 3 20"
// clang-format off
static const char *const ascii[128] = {
    [' '] = "", ['!'] = "M4 3L4 12" STOP, ['"'] = "M2 3L2 7M6 3L6 7", ['\''] = "M4 3L4 7",
    ['#'] = "M3 4L1 16M7 4L5 16M0 8L8 8M0 12L8 12", ['$'] = SNAKE "M4 1L4 19",
    ['%'] = "M8 3L0 17M1 4L1 6M7 14L7 16",
    ['&'] = "M8 17L2 8Q0 3 4 3 8 4 3 9 0 11 0 14 1 17 4 17 7 16 8 11",
    ['('] = "M6 2Q0 11 6 20", [')'] = "M2 2Q8 11 2 20", ['*'] = "M4 5L4 15M0 7L8 13M8 7L0 13",
    ['+'] = "M4 7L4 15M0 11L8 11", [','] = COMMA, ['-'] = "M1 11L7 11", ['.'] = STOP,
    ['/'] = "M7 2L1 19", [':'] = "M4 8L4 9" STOP, [';'] = "M4 8L4 9" COMMA,
    ['<'] = "M8 7L0 11 8 15", ['='] = "M0 9L8 9M0 13L8 13", ['>'] = "M0 7L8 11 0 15",
    ['?'] = "M1 5Q2 3 4 3 8 3 8 6 8 8 6 9 4 10 4 12" STOP,
    ['@'] = "M7 18Q-1 20 -1 11 -1 3 5 3 9 3 9 8L9 13 6 13Q3 13 3 10 3 7 6 7L9 8",
    ['['] = "M6 2L3 2 3 20 6 20", ['\\'] = "M1 2L7 19", [']'] = "M2 2L5 2 5 20 2 20",
    ['^'] = "M1 8L4 3 7 8", ['_'] = "M0 19L8 19", ['`'] = "M3 2L5 5", ['|'] = "M4 2L4 20",
    ['{'] = "M7 2L4 3 4 9 2 11 4 13 4 19 7 20", ['}'] = "M1 2L4 3 4 9 6 11 4 13 4 19 1 20",
    ['~'] = "M0 11Q2 8 4 11 6 14 8 11",
    ['0'] = OVAL, ['1'] = "M1 6L5 3 5 17", ['2'] = "M0 6Q1 3 4 3 8 3 8 7 8 9 5 12L0 17 8 17",
    ['3'] = "M0 5Q1 3 4 3 8 3 8 6 8 10 3 10 8 10 8 13 8 17 4 17 1 17 0 15",
    ['4'] = "M6 17L6 3 0 13 8 13", ['5'] = "M7 3L1 3 1 9 4 9Q8 9 8 13 8 17 4 17 1 17 0 16",
    ['6'] = "M7 3Q0 2 0 12 0 17 4 17 8 17 8 13 8 9 4 9 1 9 0 12", ['7'] = "M0 3L8 3 3 17",
    ['8'] = "M4 10Q0 9 0 6 1 3 4 3 7 3 8 6 8 9 4 10 0 10 0 14 0 17 4 17 8 17 8 14 8 10 4 10",
    ['9'] = "M1 17Q8 18 8 8 8 3 4 3 0 3 0 7 0 11 4 11 7 11 8 8",
    ['A'] = "M0 17L4 3 8 17M2 13L6 13",
    ['B'] = "M4 10Q8 9 8 6 8 3 4 3L0 3 0 17 4 17Q8 17 8 14 8 10 4 10L0 10",
    ['C'] = "M8 4Q7 3 5 3 0 3 0 10 0 17 5 17 7 17 8 16",
    ['D'] = "M0 3L2 3Q8 3 8 10 8 17 2 17L0 17 0 3", ['E'] = "M8 3L0 3 0 17 8 17M0 10L7 10",
    ['F'] = "M8 3L1 3 1 17M1 10L7 10", ['G'] = "M8 4Q7 3 5 3 0 3 0 10 0 17 5 17L8 16 8 11 5 11",
    ['H'] = "M0 3L0 17M8 3L8 17M0 10L8 10", ['I'] = "M1 3L7 3M4 3L4 17M1 17L7 17",
    ['J'] = "M3 3L7 3 7 13Q7 17 3 17 1 17 0 16", ['K'] = "M0 3L0 17M8 3L0 11M3 9L8 17",
    ['L'] = "M1 3L1 17 8 17", ['M'] = "M-1 17L0 3 4 12 8 3 9 17", ['N'] = "M0 17L0 3 8 17 8 3",
    ['O'] = OVAL, ['P'] = FLAG, ['Q'] = OVAL "M5 15L8 20", ['R'] = FLAG "M4 11L8 17",
    ['S'] = SNAKE, ['T'] = "M0 3L8 3M4 3L4 17", ['U'] = "M0 3L0 12Q0 17 4 17 8 17 8 12L8 3",
    ['V'] = "M0 3L4 17 8 3", ['W'] = "M-1 3L1 17 4 8 7 17 9 3", ['X'] = "M0 3L8 17M8 3L0 17",
    ['Y'] = "M0 3L4 11 8 3M4 11L4 17", ['Z'] = "M0 3L8 3 0 17 8 17",
    ['a'] = "M1 8Q2 7 4 7 8 7 8 11L8 17M8 11L4 11Q0 11 0 14 0 17 3 17 7 17 8 14",
    ['b'] = BOWL "M0 2L0 17", ['c'] = "M8 8Q7 7 5 7 0 7 0 12 0 17 5 17 7 17 8 16",
    ['d'] = BOWL "M8 2L8 17", ['e'] = "M0 12L8 12Q8 7 4 7 0 7 0 12 0 17 5 17L7 16",
    ['f'] = "M8 2Q3 1 3 6L3 17M0 7L8 7", ['g'] = BOWL "M8 7L8 17Q8 21 4 21L1 20",
    ['h'] = ARCH "M0 2L0 17", ['i'] = "M1 7L4 7 4 17M0 17L8 17M4 2L4 3",
    ['j'] = "M2 7L6 7 6 18Q6 22 1 21M6 2L6 3", ['k'] = "M1 2L1 17M7 7L1 13M4 11L8 17",
    ['l'] = "M0 2L3 2 3 14Q3 17 6 17L8 17", ['m'] = "M0 17L0 7 6 7Q8 7 8 10L8 17M4 7L4 17",
    ['n'] = ARCH "M0 7L0 17", ['o'] = BOWL, ['p'] = BOWL "M0 7L0 21", ['q'] = BOWL "M8 7L8 21",
    ['r'] = "M1 7L1 17M1 12Q2 6 8 7",
    ['s'] = "M7 8Q6 7 4 7 1 7 1 9 1 11 4 12 8 12 8 15 7 17 4 17 2 17 0 16",
    ['t'] = "M3 3L3 14Q3 17 6 17L8 17M0 7L8 7", ['u'] = "M0 7L0 13Q0 17 3 17 7 17 8 13M8 7L8 17",
    ['v'] = "M0 7L4 17 8 7", ['w'] = "M-1 7L2 17 4 10 6 17 9 7", ['x'] = "M0 7L8 17M8 7L0 17",
    ['y'] = "M0 7L4 17M8 7L4 17Q3 21 0 21", ['z'] = "M1 7L8 7 0 17 8 17",
};

/* Consonants go by their keys on a Korean keyboard. Each fills its box. */
#define TOP "M0 0L20 0"
static const char *const consonants[128] = {
    ['r'] = TOP "Q20 12 17 20", ['s'] = "M0 0L0 20 20 20", ['e'] = TOP "M0 0L0 20 20 20",
    ['f'] = TOP "L20 10 0 10 0 20 20 20", ['a'] = TOP "L20 20 0 20 0 0",
    ['q'] = "M0 0L0 20 20 20 20 0M0 9L20 9", ['t'] = "M10 0Q10 13 0 20M10 7Q12 15 20 20",
    ['d'] = "M10 0Q19 1 20 10 19 19 10 20 1 19 0 10 1 1 10 0",
    ['w'] = TOP "M10 0Q10 13 0 20M10 7Q12 15 20 20",
    ['c'] = "M10 -2L10 5M0 5L20 5M10 5Q9 15 0 20M10 9Q12 16 20 20",
    ['z'] = TOP "Q20 12 17 20M0 10L19 10", ['x'] = TOP "M0 0L0 20 20 20M0 10L19 10",
    ['v'] = TOP "M0 20L20 20M5 0L5 20M15 0L15 20",
    ['g'] = "M10 -3L10 2M-1 3L21 3M10 9Q18 9 18 15 18 21 10 21 2 21 2 15 2 9 10 9",
};
static const char *const initials[] = {
    "r", "rr", "s", "e", "ee", "f", "a", "q", "qq", "t", "tt", "d", "w", "ww", "c", "z", "x", "v",
    "g",
};
static const char *const finals[FINAL_COUNT] = {
    "", "r", "rr", "rt", "s", "sw", "sg", "e", "f", "fr", "fa", "fq", "ft", "fx", "fv", "fg", "a",
    "q", "qt", "t", "tt", "d", "w", "c", "z", "x", "v", "g",
};

/* A vowel has a part that lies under the initial, a part that stands beside it, or both. */
#define FLOOR "M0 17L20 17"
#define ROOF "M0 8L20 8"
#define POLE "M15 0L15 20"
#define POLES "M7 1L7 19M18 0L18 20"
#define O FLOOR "M10 3L10 17"
#define U ROOF "M10 8L10 24"
#define A "M10 0L10 20M10 9L20 9"
#define AE POLES "M7 9L18 9"
#define EO POLE "M3 9L15 9"
#define E POLES "M-2 9L7 9"
static const struct {
    const char *lying, *standing;
} vowels[VOWEL_COUNT] = {
    {NULL, A}, {NULL, AE}, {NULL, "M10 0L10 20M10 6L20 6M10 13L20 13"},
    {NULL, POLES "M7 6L18 6M7 13L18 13"}, {NULL, EO}, {NULL, E},
    {NULL, POLE "M3 6L15 6M3 13L15 13"}, {NULL, POLES "M-2 6L7 6M-2 13L7 13"},
    {O, NULL}, {O, A}, {O, AE}, {O, POLE}, {FLOOR "M6 3L6 17M14 3L14 17", NULL},
    {U, NULL}, {U, POLE "M4 16L15 16"}, {U, POLES "M-2 16L7 16"}, {U, POLE},
    {ROOF "M6 8L6 24M14 8L14 24", NULL}, {"M0 13L20 13", NULL}, {FLOOR, POLE}, {NULL, POLE},
};

/* Where the parts go: by whether the vowel stands, lies or both, and whether there is a final. */
static const struct {
    Box initial, lying, standing;
} layouts[3][2] = {
    {{{2, 4, 8, 11}, {0}, {11, 1, 8, 18}},           {{2, 2, 8, 7}, {0}, {11, 1, 8, 10}}},
    {{{4, 2, 12, 7}, {2, 10, 16, 7}, {0}},           {{4, 1, 12, 5}, {2, 7, 16, 4}, {0}}},
    {{{3, 2, 7, 7}, {1, 10, 11, 6}, {11, 1, 8, 18}}, {{3, 1, 7, 5}, {1, 7, 11, 4}, {11, 1, 8, 11}}},
};
// clang-format on
// NOLINTEND(bugprone-suspicious-missing-comma)
static const Box final_box = {4, 14, 12, 5};

static void add(Letter *letter, const char *path, Box box)
{
    if (path)
        letter->strokes[letter->count++] = (Stroke){path, box};
}

static void add_consonants(Letter *letter, const char *keys, Box box)
{
    const int count = (int)strlen(keys);

    if (count == 2)
        box = (Box){box.x - 1, box.y, box.width / 2, box.height};
    for (int i = 0; i < count; i++, box.x += box.width + 2)
        add(letter, consonants[(int)keys[i]], box);
}

static Letter syllable(int index)
{
    const int final = index % FINAL_COUNT;
    const int vowel = index / FINAL_COUNT % VOWEL_COUNT;
    const int layout = !vowels[vowel].lying ? 0 : !vowels[vowel].standing ? 1 : 2;
    Letter letter = {.advance = DRAWING_SIDE};

    add_consonants(&letter, initials[index / FINAL_COUNT / VOWEL_COUNT],
                   layouts[layout][final > 0].initial);
    add(&letter, vowels[vowel].lying, layouts[layout][final > 0].lying);
    add(&letter, vowels[vowel].standing, layouts[layout][final > 0].standing);
    add_consonants(&letter, finals[final], final_box);
    return letter;
}

/* Returns which of `count` characters comes next and takes it, or returns -1. */
static int take_among(const char **cursor, const char *end, uint32_t first, int count)
{
    const char *rest = *cursor;
    const uint32_t index = rest < end ? utf8_next(&rest, end) - first : UINT32_MAX;

    if (index >= (uint32_t)count)
        return -1;
    *cursor = rest;
    return (int)index;
}

static uint32_t take_composed(const char **cursor, const char *end)
{
    const char *rest = *cursor;
    const int initial = take_among(&rest, end, FIRST_INITIAL, COUNT(initials));
    const int vowel = initial < 0 ? -1 : take_among(&rest, end, FIRST_VOWEL, VOWEL_COUNT);

    if (vowel < 0)
        return utf8_next(cursor, end);
    const int final = max_int(take_among(&rest, end, NO_FINAL, FINAL_COUNT), 0);
    *cursor = rest;
    return (uint32_t)(FIRST_SYLLABLE + (initial * VOWEL_COUNT + vowel) * FINAL_COUNT + final);
}

static uint32_t look_alike(uint32_t character)
{
    static const struct {
        uint32_t first;
        const char *plain;
    } ranges[] = {
        {0xA0, " "},
        {0xB7, "-"},
        {0xC0, "AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy"},
        {0x2010, "------|_'','\"\"\"\""},
        {0x2026, "."},
        {0x2190, "<^>v"},
    };

    for (int i = 0; i < COUNT(ranges); i++)
        if (character - ranges[i].first < strlen(ranges[i].plain))
            return (uint32_t)ranges[i].plain[character - ranges[i].first];
    return character;
}

Letter letter_next(const char **cursor, const char *end)
{
    const uint32_t character = look_alike(take_composed(cursor, end));
    Letter letter = {.advance = character_width(character) * DRAWING_SIDE * COLUMN_PERCENT / 100};

    if (character >= FIRST_SYLLABLE && character <= LAST_SYLLABLE)
        return syllable((int)(character - FIRST_SYLLABLE));
    if (character < 128)
        add(&letter, ascii[character], (Box){2, 0, DRAWING_SIDE, DRAWING_SIDE});
    else if (letter.advance > 0)
        add(&letter, consonants['a'], (Box){2, 3, letter.advance - 4, 14});
    return letter;
}

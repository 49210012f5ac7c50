#include "mapfile/format.h"

#include "base/choices.h"

const Format formats[] = {
    [BOJ3055] = {"boj3055", "COCI Slikar", ".X*SD", SKIN_WATER, &problems[RACE_TO_GOAL], "KAKTUS",
                 .judge_side = 50},
    [BOJ5427] = {"boj5427", "Kattis fire2", ".#*@", SKIN_FIRE, &problems[RACE_OFF_MAP],
                 "IMPOSSIBLE", 1000, .has_count = true, .width_first = true},
    [BOJ4179] = {"boj4179", "Kattis fire3", ".#FJ", SKIN_FIRE, &problems[RACE_OFF_MAP],
                 "IMPOSSIBLE", .judge_side = 1000},
    [UVA11624] = {"uva11624", "UVa Fire!", ".#FJ", SKIN_FIRE, &problems[RACE_OFF_MAP], "IMPOSSIBLE",
                  1000, .has_count = true},
    [CSES1194] = {"cses1194", "CSES Monsters", ".#MA", SKIN_MONSTERS, &problems[RACE_TO_BORDER],
                  "NO", 1000, .prints_route = true},
};
const int format_count = COUNT(formats);

const char *format_name(int index)
{
    return index < format_count ? formats[index].name : NULL;
}

const Format *format_named(const char *name)
{
    const int index = choice_index(format_name, name);

    return index == NO_CHOICE ? NULL : &formats[index];
}

Tile format_tile(const Format *format, char symbol)
{
    if (symbol >= 'a' && symbol <= 'z')
        symbol = (char)(symbol - 'a' + 'A');
    if (symbol == '#' || symbol == 'X')
        return TILE_WALL;
    Tile tile = symbol ? 0 : TILE_COUNT;
    while (tile < TILE_COUNT && format->symbols[tile] != symbol)
        tile++;
    return tile;
}

bool format_finds_runner(const char *text, size_t length)
{
    for (int i = 0; i < format_count; i++) {
        const int runner = (unsigned char)formats[i].symbols[TILE_RUNNER];
        if (memchr(text, runner, length) ||
            (runner >= 'A' && memchr(text, runner - 'A' + 'a', length)))
            return true;
    }
    return false;
}

bool format_runner_is_among(const bool present[256])
{
    char characters[128];
    size_t count = 0;

    for (int character = 1; character < 128; character++)
        if (present[character])
            characters[count++] = (char)character;
    return count > 0 && format_finds_runner(characters, count);
}

static int evidence_for(const Format *format, const bool present[256], bool has_count)
{
    static const int weights[TILE_COUNT + 1] = {
        [TILE_RUNNER] = 64, [TILE_SOURCE] = 4, [TILE_GOAL] = 4};
    int evidence =
        (format->has_count == has_count) + 2 * present[(unsigned char)format->symbols[TILE_WALL]];

    for (int character = 1; character < 128; character++)
        if (present[character])
            evidence += weights[format_tile(format, (char)character)];
    return evidence;
}

const Format *format_showing(const bool present[256], bool has_count)
{
    const Format *best = formats;

    for (const Format *format = formats; format < formats + format_count; format++)
        if (evidence_for(format, present, has_count) > evidence_for(best, present, has_count))
            best = format;
    return best;
}

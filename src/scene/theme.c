#include "scene/theme.h"

#include "scene/palette.h"

enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

// clang-format off
#define PLAIN(attributes) {NO_COLOUR, NO_COLOUR, attributes}

/* The runner is yellow against water and monsters, and cyan against fire: each pair differs along
 * the blue-yellow axis, which the common kinds of colour blindness leave alone. */
const Theme themes[THEME_COUNT] = {
    [THEME_DARK] = {
        "dark", 256,
        .inks = {
            [INK_TEXT] = {253, 233, 0},        [INK_FAINT] = {245, 233, 0},
            [INK_STRONG] = {231, 233, BOLD},   [INK_CAPTION] = {223, 233, 0},
            [INK_GOOD] = {120, 233, BOLD},     [INK_BAD] = {210, 233, BOLD},
            [INK_BAR] = {251, 237, 0},         [INK_BAR_STRONG] = {231, 237, BOLD},
            [INK_BAR_KEY] = {81, 237, BOLD},   [INK_BRAND] = {16, 81, BOLD},
            [INK_PANEL] = {253, 235, 0},       [INK_PANEL_FAINT] = {247, 235, 0},
            [INK_PANEL_KEY] = {81, 235, BOLD}, [INK_PANEL_BAD] = {210, 235, BOLD},
            [INK_CODE_KEYWORD] = {176, 235, 0}, [INK_CODE_CALL] = {111, 235, 0},
            [INK_CODE_CONSTANT] = {216, 235, 0}, [INK_CODE_STRING] = {150, 235, 0},
            [INK_SELECTED] = {16, 153, BOLD},  [INK_FAULTY] = {231, 124, BOLD},
            [INK_TRACK] = {248, 236, 0},       [INK_ELAPSED] = {16, 38, 0},
            [INK_KNOB] = {16, 231, BOLD},      [INK_CURSOR] = {16, 208, BOLD},
        },
        .roles = {
            [ROLE_OPEN] = {240, 234, 0},           [ROLE_WALL] = {246, 242, 0},
            [ROLE_GOAL] = {16, 213, BOLD},          [ROLE_HAZARD_ROUTE] = {16, 183, BOLD},
            [ROLE_ROUTE] = {16, 231, BOLD},        [ROLE_WALKER] = {16, 226, BOLD},
            [ROLE_POPPED] = {16, 231, BOLD},       [ROLE_ACCEPTED] = {16, 119, BOLD},
            [ROLE_REFUSED] = {16, 217, BOLD},      [ROLE_MARKED] = {16, 189, BOLD},
            [ROLE_RIGHT] = {16, 119, BOLD},        [ROLE_MISSED] = {16, 231, BOLD},
            [ROLE_UNREACHED] = {16, 217, BOLD},
            [ROLE_WRONG] = {231, 161, BOLD},
        },
        .other_square = 235,
        .ramps = {
            [HUE_BLUE] = {{123, 33, 27, 26, 20, 19, 18}, {226, 136, 100, 94, 94, 58, 94},
                       {120, 22, BOLD}, {75, 235, 0}},
            [HUE_RED] = {{214, 202, 160, 124, 124, 88, 52}, {159, 31, 30, 24, 24, 23, 24},
                      {120, 22, BOLD}, {209, 235, 0}},
            [HUE_PURPLE] = {{213, 165, 128, 92, 91, 55, 54}, {226, 136, 100, 94, 94, 58, 94},
                          {120, 22, BOLD}, {177, 235, 0}},
        },
    },
    [THEME_LIGHT] = {
        "light", 256,
        .inks = {
            [INK_TEXT] = {235, 231, 0},        [INK_FAINT] = {242, 231, 0},
            [INK_STRONG] = {16, 231, BOLD},    [INK_CAPTION] = {18, 231, 0},
            [INK_GOOD] = {22, 231, BOLD},      [INK_BAD] = {124, 231, BOLD},
            [INK_BAR] = {237, 253, 0},         [INK_BAR_STRONG] = {16, 253, BOLD},
            [INK_BAR_KEY] = {25, 253, BOLD},   [INK_BRAND] = {231, 25, BOLD},
            [INK_PANEL] = {235, 255, 0},       [INK_PANEL_FAINT] = {241, 255, 0},
            [INK_PANEL_KEY] = {25, 255, BOLD}, [INK_PANEL_BAD] = {124, 255, BOLD},
            [INK_CODE_KEYWORD] = {90, 255, 0}, [INK_CODE_CALL] = {25, 255, 0},
            [INK_CODE_CONSTANT] = {94, 255, 0}, [INK_CODE_STRING] = {22, 255, 0},
            [INK_SELECTED] = {231, 25, BOLD},  [INK_FAULTY] = {231, 160, BOLD},
            [INK_TRACK] = {240, 254, 0},       [INK_ELAPSED] = {16, 74, 0},
            [INK_KNOB] = {231, 235, BOLD},     [INK_CURSOR] = {231, 127, BOLD},
        },
        .roles = {
            [ROLE_OPEN] = {249, 255, 0},           [ROLE_WALL] = {248, 244, 0},
            [ROLE_GOAL] = {231, 162, BOLD},         [ROLE_HAZARD_ROUTE] = {231, 60, BOLD},
            [ROLE_ROUTE] = {231, 234, BOLD},       [ROLE_WALKER] = {16, 220, BOLD},
            [ROLE_POPPED] = {231, 234, BOLD},      [ROLE_ACCEPTED] = {16, 77, BOLD},
            [ROLE_REFUSED] = {231, 125, BOLD},     [ROLE_MARKED] = {16, 147, BOLD},
            [ROLE_RIGHT] = {16, 77, BOLD},         [ROLE_MISSED] = {16, 51, BOLD},
            [ROLE_UNREACHED] = {16, 217, BOLD},
            [ROLE_WRONG] = {231, 124, BOLD},
        },
        .other_square = 254,
        .ramps = {
            [HUE_BLUE] = {{20, 33, 75, 75, 117, 153, 117}, {214, 221, 222, 228, 229, 230, 229},
                       {22, 157, BOLD}, {25, 195, 0}},
            [HUE_RED] = {{160, 202, 209, 215, 216, 223, 216}, {25, 74, 116, 117, 153, 195, 153},
                      {22, 157, BOLD}, {124, 224, 0}},
            [HUE_PURPLE] = {{91, 134, 140, 177, 183, 225, 183}, {214, 221, 222, 228, 229, 230, 229},
                          {22, 157, BOLD}, {91, 189, 0}},
        },
    },
    [THEME_MONO] = {
        "mono", 0,
        .inks = {
            [INK_TEXT] = PLAIN(0),                [INK_FAINT] = PLAIN(DIM),
            [INK_STRONG] = PLAIN(BOLD),           [INK_CAPTION] = PLAIN(0),
            [INK_GOOD] = PLAIN(BOLD),             [INK_BAD] = PLAIN(BOLD),
            [INK_BAR] = PLAIN(REVERSE),           [INK_BAR_STRONG] = PLAIN(REVERSE | BOLD),
            [INK_BAR_KEY] = PLAIN(REVERSE | BOLD), [INK_BRAND] = PLAIN(BOLD),
            [INK_PANEL] = PLAIN(0),               [INK_PANEL_FAINT] = PLAIN(DIM),
            [INK_PANEL_KEY] = PLAIN(BOLD),        [INK_PANEL_BAD] = PLAIN(BOLD),
            [INK_CODE_KEYWORD] = PLAIN(BOLD), [INK_CODE_CALL] = PLAIN(0),
            [INK_CODE_CONSTANT] = PLAIN(0), [INK_CODE_STRING] = PLAIN(0),
            [INK_SELECTED] = PLAIN(REVERSE),      [INK_FAULTY] = PLAIN(BOLD | UNDERLINE),
            [INK_TRACK] = PLAIN(DIM),             [INK_ELAPSED] = PLAIN(0),
            [INK_KNOB] = PLAIN(REVERSE | BOLD),   [INK_CURSOR] = PLAIN(REVERSE | UNDERLINE),
        },
        .roles = {
            [ROLE_OPEN] = PLAIN(DIM),                 [ROLE_WALL] = PLAIN(DIM),
            [ROLE_EXIT] = PLAIN(BOLD),                [ROLE_GOAL] = PLAIN(BOLD | UNDERLINE),
            [ROLE_FORECAST] = PLAIN(DIM),             [ROLE_HAZARD] = PLAIN(0),
            [ROLE_HAZARD_FRONT] = PLAIN(REVERSE),     [ROLE_TRAIL] = PLAIN(0),
            [ROLE_RUNNER_FRONT] = PLAIN(REVERSE | BOLD), [ROLE_HAZARD_ROUTE] = PLAIN(BOLD | UNDERLINE),
            [ROLE_ROUTE] = PLAIN(REVERSE | BOLD),     [ROLE_WALKER] = PLAIN(REVERSE | BOLD),
            [ROLE_POPPED] = PLAIN(BOLD | UNDERLINE),  [ROLE_ACCEPTED] = PLAIN(REVERSE | BOLD),
            [ROLE_REFUSED] = PLAIN(BOLD | UNDERLINE), [ROLE_MARKED] = PLAIN(BOLD | UNDERLINE),
            [ROLE_RIGHT] = PLAIN(REVERSE | BOLD),     [ROLE_MISSED] = PLAIN(REVERSE),
            [ROLE_UNREACHED] = PLAIN(BOLD),
            [ROLE_WRONG] = PLAIN(BOLD | UNDERLINE),
        },
    },
    [THEME_BASIC] = {
        "basic", 8,
        .inks = {
            [INK_TEXT] = {WHITE, BLACK, 0},         [INK_FAINT] = {WHITE, BLACK, DIM},
            [INK_STRONG] = {WHITE, BLACK, BOLD},    [INK_CAPTION] = {YELLOW, BLACK, 0},
            [INK_GOOD] = {GREEN, BLACK, BOLD},      [INK_BAD] = {RED, BLACK, BOLD},
            [INK_BAR] = {WHITE, BLUE, 0},           [INK_BAR_STRONG] = {WHITE, BLUE, BOLD},
            [INK_BAR_KEY] = {YELLOW, BLUE, BOLD},   [INK_BRAND] = {BLACK, CYAN, 0},
            [INK_PANEL] = {WHITE, BLACK, 0},        [INK_PANEL_FAINT] = {WHITE, BLACK, DIM},
            [INK_PANEL_KEY] = {CYAN, BLACK, BOLD},  [INK_PANEL_BAD] = {RED, BLACK, BOLD},
            [INK_CODE_KEYWORD] = {MAGENTA, BLACK, BOLD}, [INK_CODE_CALL] = {CYAN, BLACK, 0},
            [INK_CODE_CONSTANT] = {YELLOW, BLACK, 0}, [INK_CODE_STRING] = {GREEN, BLACK, 0},
            [INK_SELECTED] = {BLACK, CYAN, 0},      [INK_FAULTY] = {WHITE, RED, BOLD},
            [INK_TRACK] = {WHITE, BLACK, DIM},      [INK_ELAPSED] = {CYAN, CYAN, 0},
            [INK_KNOB] = {BLACK, WHITE, 0},         [INK_CURSOR] = {WHITE, MAGENTA, BOLD},
        },
        .roles = {
            [ROLE_OPEN] = {WHITE, BLACK, DIM},    [ROLE_WALL] = {BLACK, WHITE, 0},
            [ROLE_GOAL] = {WHITE, MAGENTA, BOLD},  [ROLE_HAZARD_ROUTE] = {WHITE, MAGENTA, BOLD},
            [ROLE_ROUTE] = {BLACK, GREEN, 0},     [ROLE_WALKER] = {BLACK, YELLOW, 0},
            [ROLE_POPPED] = {WHITE, MAGENTA, BOLD}, [ROLE_ACCEPTED] = {BLACK, GREEN, 0},
            [ROLE_REFUSED] = {WHITE, RED, BOLD},  [ROLE_MARKED] = {WHITE, MAGENTA, BOLD},
            [ROLE_RIGHT] = {BLACK, GREEN, 0},     [ROLE_MISSED] = {WHITE, MAGENTA, BOLD},
            [ROLE_UNREACHED] = {BLACK, RED, 0},
            [ROLE_WRONG] = {WHITE, RED, BOLD},
        },
        .other_square = BLACK,
        .ramps = {
            [HUE_BLUE] = {{CYAN, BLUE}, {YELLOW, BLACK}, {GREEN, BLACK, BOLD}, {CYAN, BLACK, 0}},
            [HUE_RED] = {{YELLOW, RED}, {CYAN, BLACK}, {GREEN, BLACK, BOLD}, {RED, BLACK, BOLD}},
            [HUE_PURPLE] = {{MAGENTA, BLUE}, {YELLOW, BLACK}, {GREEN, BLACK, BOLD},
                          {MAGENTA, BLACK, BOLD}},
        },
    },
};
// clang-format on

const char *theme_name(int index)
{
    return index < THEME_COUNT ? themes[index].name : NULL;
}

const Theme *theme_named(const char *name)
{
    for (int i = 0; i < THEME_COUNT; i++)
        if (strcmp(themes[i].name, name) == 0)
            return &themes[i];
    return NULL;
}

static Style ramp_style(const Theme *theme, const short *ramp, bool is_front, int age)
{
    if (theme->colours < PALETTE_SIZE) {
        /* With no shades to fade through, a cell behind the frontier takes its colour as ink. */
        const short ink = palette_ink_on(ramp[0]) == PALETTE_BLACK ? BLACK : WHITE;
        return is_front ? (Style){ink, ramp[0], 0} : (Style){ramp[0], ramp[1], BOLD};
    }
    const int step =
        age < RAMP_LENGTH ? max_int(age, 1) : RAMP_LENGTH - 2 + (age - RAMP_LENGTH) % 2;
    const short background = ramp[is_front ? 0 : step];
    return (Style){(short)palette_ink_on(background), background, is_front ? BOLD : 0};
}

Style theme_style(const Theme *theme, const Skin *skin, Look look)
{
    const Ramps *ramps = &theme->ramps[art_of(skin)->hazard->hue];
    Style style = theme->roles[look.role];

    if (theme->colours == 0)
        return style;
    if (look.role == ROLE_HAZARD || look.role == ROLE_HAZARD_FRONT)
        style = ramp_style(theme, ramps->hazard, look.role == ROLE_HAZARD_FRONT, look.age);
    else if (look.role == ROLE_TRAIL || look.role == ROLE_RUNNER_FRONT)
        style = ramp_style(theme, ramps->runner, look.role == ROLE_RUNNER_FRONT, look.age);
    else if (look.role == ROLE_EXIT || look.role == ROLE_FORECAST)
        style = look.role == ROLE_EXIT ? ramps->exit : ramps->forecast;
    else if (look.role == ROLE_OPEN && look.age)
        style.background = theme->other_square;
    return style;
}

int theme_colour(const Theme *theme, const Skin *skin, Look look)
{
    const bool is_ground = look.role == ROLE_OPEN || look.role == ROLE_FORECAST;
    const bool is_behind = look.role == ROLE_HAZARD || look.role == ROLE_TRAIL;
    const short wall = theme->roles[ROLE_WALL].background;

    /* Dots are too small for a chessboard, or for rings of alternate colours. */
    look.age = is_ground ? 0 : min_int(look.age, RAMP_LENGTH - 2);
    /* The next shade keeps the texture of the walls under what has passed over them. */
    look.age += is_behind && look.rock > 1;
    const Style style = theme_style(theme, skin, look);
    if (look.role == ROLE_EXIT)
        return style.foreground;
    if (theme->colours < PALETTE_SIZE && look.role == ROLE_TRAIL)
        return GREEN;
    if (theme->colours < PALETTE_SIZE)
        return is_ground && look.rock == SOLID_ROCK - 1 ? wall : style.background;
    if (is_ground && look.rock > 0)
        return palette_mix(style.background, wall, 100 * look.rock / SOLID_ROCK);
    return style.background;
}

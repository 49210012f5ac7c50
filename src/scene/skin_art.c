#include "scene/skin_art.h"

// clang-format off
static const HazardArt water = {HUE_BLUE, SPRITE_DROP, {SPRITE_RIPPLE, SPRITE_WAVES},
                                {{"~", '~', "~", ""}, {"~~", '%', "~", "~"}}};
static const HazardArt fire = {HUE_RED, SPRITE_FLAME, {SPRITE_EMBERS, SPRITE_FLAME},
                               {{"^", '^', "^", ""}, {"/\\", '%', "/", "\\"}}};
static const HazardArt monsters = {HUE_PURPLE, SPRITE_MONSTER, {SPRITE_EYES, SPRITE_MONSTER},
                                   {{"m", 'm', "m", ""}, {"&&", '&', "&", "&"}}};
static const HazardArt ripeness = {HUE_RIPE, SPRITE_TOMATO, {SPRITE_TOMATO, SPRITE_TOMATO},
                                   {{"*", '*', "*", ""}, {"**", '%', "*", "*"}}};
static const HazardArt rot = {HUE_PURPLE, SPRITE_ROTTEN_ORANGE,
                              {SPRITE_ROTTEN_ORANGE, SPRITE_ROTTEN_ORANGE},
                              {{"*", '*', "*", ""}, {"**", '%', "*", "*"}}};

#define FLOOR {GROUND_FLOOR, SPRITE_NONE}
#define BRICKS {GROUND_STONE, SPRITE_BRICKS}
#define NOTHING {GROUND_NOTHING, SPRITE_NONE}

/* A story in which nothing spreads is given water, which it never shows. */
static const SkinArt arts[SKIN_COUNT] = {
    [SKIN_WATER] = {&water, FLOOR, {GROUND_STONE, SPRITE_ROCK}, SPRITE_PAW, SPRITE_HEDGEHOG, SPRITE_DEN},
    [SKIN_FIRE] = {&fire, FLOOR, BRICKS, SPRITE_FOOTPRINTS, .runner = SPRITE_PERSON},
    [SKIN_MONSTERS] = {&monsters, FLOOR, BRICKS, SPRITE_FOOTPRINTS, .runner = SPRITE_PERSON},
    [SKIN_MAZE] = {&water, FLOOR, BRICKS, SPRITE_FOOTPRINTS, SPRITE_PERSON, SPRITE_FLAG},
    [SKIN_TOMATOES] = {&ripeness, {GROUND_GRASS, SPRITE_GREEN_TOMATO}, NOTHING, .tracks = SPRITE_DIAMOND},
    [SKIN_ORANGES] = {&rot, {GROUND_GRASS, SPRITE_ORANGE}, NOTHING, .tracks = SPRITE_DIAMOND},
    [SKIN_PAINTING] = {&water, {GROUND_PLOT, SPRITE_PAINT}, NOTHING, .tracks = SPRITE_DIAMOND},
    [SKIN_HOUSES] = {&water, {GROUND_PLOT, SPRITE_HOUSE}, NOTHING, .tracks = SPRITE_DIAMOND},
    [SKIN_ISLANDS] = {&water, {GROUND_PLOT, SPRITE_PALM}, {GROUND_SEA, SPRITE_RIPPLE}, .tracks = SPRITE_DIAMOND},
    [SKIN_ROOMS] = {&water, FLOOR, BRICKS, .tracks = SPRITE_DIAMOND},
    [SKIN_BREAKER] = {&water, FLOOR, BRICKS, SPRITE_FOOTPRINTS, SPRITE_PERSON, SPRITE_FLAG},
    [SKIN_WILDFIRE] = {&fire, {GROUND_FLOOR, SPRITE_GRASS}, BRICKS, SPRITE_FOOTPRINTS, SPRITE_PERSON, SPRITE_HOUSE},
};
// clang-format on

const SkinArt *art_of(const Skin *skin)
{
    return &arts[skin - skins];
}

#include "scene/skin_art.h"

static const HazardArt water = {
    HUE_BLUE,
    {{"~", '~', "~", ""}, {"~~", '%', "~", "~"}},
    {"M6 10Q8 7 10 10 12 13 14 10", "M4 7Q7 4 10 7 13 10 16 7M4 13Q7 10 10 13 13 16 16 13"},
};

static const HazardArt fire = {
    HUE_RED,
    {{"^", '^', "^", ""}, {"/\\", '%', "/", "\\"}},
    {"M9 7Q7 9 8 10 9 11 7 13M13 7Q11 9 12 10 13 11 11 13",
     "M10 4Q15 8 15 12 14 16 10 16 6 16 5 12 5 10 7 8L9 11Q11 8 10 4"},
};

static const HazardArt monsters = {
    HUE_PURPLE,
    {{"m", 'm', "m", ""}, {"&&", '&', "&", "&"}},
    {"M6 12L8 8 10 12 12 8 14 12",
     "M5 16L5 10Q5 4 10 4 15 4 15 10L15 16 12 14 10 16 8 14 5 16M8 9L8 10M12 9L12 10"},
};

static const SkinArt arts[SKIN_COUNT] = {
    [SKIN_WATER] = {&water},    [SKIN_FIRE] = {&fire},     [SKIN_MONSTERS] = {&monsters},
    [SKIN_MAZE] = {&water},     [SKIN_TOMATOES] = {&fire}, [SKIN_ORANGES] = {&monsters},
    [SKIN_PAINTING] = {&water}, [SKIN_HOUSES] = {&water},  [SKIN_ISLANDS] = {&water},
    [SKIN_ROOMS] = {&water},    [SKIN_BREAKER] = {&water}, [SKIN_WILDFIRE] = {&fire},
};

const SkinArt *art_of(const Skin *skin)
{
    return &arts[skin - skins];
}

/* What the tile of a cell shows. The screen and every export ask here, so they cannot drift apart.
 * Lengths are in the dots of sprite.h, and colours are those of palette.h. */
#pragma once

#include "scene/theme.h"

/* A tile of this side has the largest sprite, and a dot of margin round it. */
enum { FULL_TILE_SIDE = SPRITE_SIDE + 2 };

typedef enum { BORDER_NONE, BORDER_SOLID, BORDER_DASHED, BORDER_CORNERS, BORDER_UNDER } Border;

typedef struct {
    int side;
    int ground;
    int shared_ground; /* below the diagonal, where both frontiers meet; or NO_COLOUR */
    int ink, soft_ink, quiet_ink;
    bool
        is_round; /* the runner's tiles are, so that colour is not all that tells the sides apart */
    bool is_grey;
    Border border;
    int border_colour;

    SpriteId sprite;
    int turns;       /* of the sprite, in clockwise quarters */
    int number;      /* large, and on a plate of ink if there is a sprite too; or NO_MINUTE */
    Direction arrow; /* at the edge, since the middle is taken; or NO_ARROW */
    int aside;       /* small, in a corner: the other side's minute; or NO_MINUTE */
    Style aside_style;
} Face;

/* A theme with no colours gives greys, for paper. A number may be NEVER, for infinity. */
Face face_of(const Theme *theme, const Skin *skin, Look look, int side);

/* All of it but the numbers and the arrow. NO_COLOUR where a round tile has no corner. */
int face_dot(const Face *face, int row, int column);

/* The sprite alone: NO_COLOUR where the ground shows. */
int face_sprite_dot(const Face *face, int row, int column);

/* How cells look on the page, in both of its themes, with the overlays and without. */
#pragma once

#include "export/web/store.h"
#include "scene/scene.h"

enum { PAGE_THEMES = 2 };

typedef struct {
    int role, is_pointed;
    int colours[PAGE_THEMES][2]; /* of the ink and the ground, in the palette */
} TilePaint;

typedef struct {
    int letter, minute, other_minute, arrow;
} Lettering;

/* Nothing but ints, so that two can be compared as memory. All zeros is the face of no cell. */
typedef struct {
    TilePaint paint;
    Lettering lettering[2]; /* without the overlays, and with them */
} PageTile;

PageTile page_tile_of(const Scene *scene, Look plain, Look overlaid);

/* These return an index into "paints", a Tile and an index into "legends". */
json_t *paint_record(Store *store, const TilePaint *paint);
json_t *tile_record(Store *store, const PageTile *face);
json_t *legend_record(Store *store, const Scene *scene);

/* The cells whose faces are not those in `faces`, which it brings up to date. */
json_t *changes_record(Store *store, const Scene *scene, PageTile *faces);

/* The role's name in the page's script and style sheet. */
const char *role_name(Role role);

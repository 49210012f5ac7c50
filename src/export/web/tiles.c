#include "export/web/tiles.h"

#include "scene/legend.h"
#include "scene/palette.h"
#include "scene/theme.h"

static const ThemeId page_themes[PAGE_THEMES] = {THEME_DARK, THEME_LIGHT};

const char *role_name(Role role)
{
    static const char *const classes[ROLE_COUNT] = {
        [ROLE_OPEN] = "open",
        [ROLE_WALL] = "wall",
        [ROLE_EXIT] = "exit",
        [ROLE_GOAL] = "goal",
        [ROLE_UNREACHED] = "unreached",
        [ROLE_FORECAST] = "forecast",
        [ROLE_HAZARD] = "hazard",
        [ROLE_HAZARD_FRONT] = "hazard-front",
        [ROLE_TRAIL] = "trail",
        [ROLE_RUNNER_FRONT] = "runner-front",
        [ROLE_HAZARD_ROUTE] = "hazard-route",
        [ROLE_ROUTE] = "route",
        [ROLE_WALKER] = "walker",
        [ROLE_POPPED] = "popped",
        [ROLE_ACCEPTED] = "accepted",
        [ROLE_REFUSED] = "refused",
        [ROLE_MARKED] = "marked",
        [ROLE_RIGHT] = "right",
        [ROLE_MISSED] = "missed",
        [ROLE_WRONG] = "wrong",
    };

    return classes[role];
}

static Lettering lettering_of(Look look)
{
    return (Lettering){(unsigned char)look.letter, look.minute, look.other_minute, (int)look.arrow};
}

PageTile page_tile_of(const Scene *scene, Look plain, Look overlaid)
{
    PageTile face = {
        .paint = {.role = (int)plain.role, .is_pointed = plain.is_pointed},
        .lettering = {lettering_of(plain), lettering_of(overlaid)},
    };

    for (int i = 0; i < PAGE_THEMES; i++) {
        const Style style = theme_style(&themes[page_themes[i]], scene->skin, plain);
        face.paint.colours[i][0] = style.foreground;
        face.paint.colours[i][1] = style.background;
    }
    return face;
}

static json_t *colour_record(int colour)
{
    const Rgb rgb = palette_rgb(colour);

    return json_sprintf("#%02x%02x%02x", rgb.red, rgb.green, rgb.blue);
}

json_t *paint_record(Store *store, const TilePaint *paint)
{
    json_t *record = json_pack("{ss sb sn}", "role", role_name((Role)paint->role), "isPointed",
                               paint->is_pointed, "sprite");

    for (int i = 0; i < PAGE_THEMES; i++)
        store_set(store, record, themes[page_themes[i]].name,
                  json_pack("[oo]", colour_record(paint->colours[i][0]),
                            colour_record(paint->colours[i][1])));
    return store_keep(store, "paints", record);
}

static json_t *minute_record(int minute)
{
    if (minute == NO_MINUTE || minute == NEVER)
        return json_string(minute == NEVER ? "∞" : "");
    return json_sprintf("%d", minute);
}

static json_t *lettering_record(const Lettering *lettering)
{
    static const char *const arrows[ALL_DIRECTIONS + 1] = {
        "up",       "down",      "left",         "right",       "up-left", "down-right",
        "up-right", "down-left", "layer-before", "layer-after", ""};
    const char letter[] = {(char)lettering->letter, '\0'};

    return json_pack("[ooss]", minute_record(lettering->minute),
                     minute_record(lettering->other_minute), arrows[lettering->arrow], letter);
}

json_t *tile_record(Store *store, const PageTile *face)
{
    json_t *marks = json_pack("[oo]", lettering_record(&face->lettering[0]),
                              lettering_record(&face->lettering[1]));

    return json_pack("[oo]", paint_record(store, &face->paint), store_keep(store, "marks", marks));
}

json_t *legend_record(Store *store, const Scene *scene)
{
    const Legend legend = legend_of(scene);
    json_t *entries = json_array();

    for (const LegendEntry *entry = legend.entries; entry < legend.entries + legend.count;
         entry++) {
        const PageTile face = page_tile_of(scene, entry->look, entry->look);
        store_push(store, entries,
                   json_pack("[oo]", store_words(store, entry->name), tile_record(store, &face)));
    }
    return store_keep(store, "legends", entries);
}

json_t *changes_record(Store *store, const Scene *scene, PageTile *faces)
{
    json_t *changes = json_array();
    Scene plain = *scene;
    Scene overlaid = *scene;

    plain.overlays = (Overlays){false, false};
    overlaid.overlays = (Overlays){true, true};
    for (Cell cell = 0; cell < map_cells(scene->map); cell++) {
        const PageTile face =
            page_tile_of(scene, scene_look(&plain, cell), scene_look(&overlaid, cell));
        if (memcmp(&face, &faces[cell], sizeof face) == 0)
            continue;
        faces[cell] = face;
        json_t *tile = tile_record(store, &face);
        store_push(store, changes, json_integer(cell));
        store->has_failed |= json_array_extend(changes, tile) != 0;
        json_decref(tile);
    }
    return changes;
}

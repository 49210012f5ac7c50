#include "view/panels.h"

#include "base/utf8.h"
#include "scene/legend.h"
#include "view/grid.h"

/* Swatches go down a list, or along lines like words. */
typedef struct {
    Rect rest, line;
    bool is_list;
    bool is_of_dots; /* which have a colour, and no glyph */
    bool is_narrow;  /* as the cells are, of one glyph */
    int gap;         /* rows between those of a list */
} Flow;

static Flow flow_of(const Layout *layout, int count)
{
    return (Flow){.rest = layout->legend,
                  .is_list = layout->legend_is_a_list,
                  .gap = layout->legend.rows >= 2 * count - 1};
}

static int swatch_width(const Flow *flow)
{
    return flow->is_list ? 4 : 2;
}

/* Empty once there is no more room. */
static Rect next_place(Flow *flow, const char *name)
{
    const int width = swatch_width(flow) + 1 + utf8_width(name);

    if (flow->is_list || width > flow->line.columns) {
        flow->line = cut_top(&flow->rest, 1);
        cut_top(&flow->rest, flow->is_list ? flow->gap : 0);
    }
    const Rect place = cut_left(&flow->line, width);
    cut_left(&flow->line, 2);
    return place;
}

static void draw_swatch(Canvas *canvas, Flow *flow, const Skin *skin, Look look, const char *name,
                        Ink ink)
{
    Rect place = next_place(flow, name);
    const Rect swatch = cut_left(&place, swatch_width(flow));

    if (flow->is_of_dots)
        draw_two_dots(canvas, swatch, skin, look, &look);
    else
        draw_look(canvas, flow->is_narrow ? centred(swatch, swatch.rows, 1) : swatch, skin, look);
    cut_left(&place, 1);
    canvas_write_cut(canvas, &place, ink, name);
}

void draw_legend(Canvas *canvas, const Layout *layout, const Viewport *viewport, const Scene *scene,
                 Language language)
{
    const Legend legend = legend_of(scene);
    Flow flow = flow_of(layout, legend.count);

    flow.is_of_dots = viewport->has_halves;
    flow.is_narrow = viewport->dot_columns == 1;
    for (const LegendEntry *entry = legend.entries; entry < legend.entries + legend.count;
         entry++) {
        Text name = text_new(language);
        legend_describe(entry, &name);
        draw_swatch(canvas, &flow, scene->skin, entry->look, name.bytes, INK_TEXT);
    }
}

static Text brush_name(const Player *player, Tile tile)
{
    const Skin *skin = skin_of(player->timeline->format);
    const char *const names[TILE_COUNT] = {N_("floor"), skin->wall, skin->sides[HAZARD],
                                           skin->sides[RUNNER],
                                           exit_words_of(player->timeline->format)->name};
    Text name = text_new(player->language);

    text_add(&name, "%d %s", (int)tile + 1, translate(player->language, names[tile]));
    return name;
}

void draw_palette(Canvas *canvas, const Layout *layout, const Player *player)
{
    static const Role roles[TILE_COUNT] = {ROLE_OPEN, ROLE_WALL, ROLE_HAZARD_FRONT,
                                           ROLE_RUNNER_FRONT, ROLE_GOAL};
    const Format *format = player->timeline->format;
    Flow flow = flow_of(layout, TILE_COUNT);

    for (Tile tile = 0; tile < TILE_COUNT && format->symbols[tile]; tile++) {
        Look look = look_of_role(roles[tile]);
        look.letter = format->symbols[tile];
        draw_swatch(canvas, &flow, skin_of(format), look, brush_name(player, tile).bytes,
                    tile == player->brush ? INK_SELECTED : INK_TEXT);
    }
}

Tile palette_tile_at(const Layout *layout, const Player *player, int row, int column)
{
    Flow flow = flow_of(layout, TILE_COUNT);

    for (Tile tile = 0; tile < TILE_COUNT && player->timeline->format->symbols[tile]; tile++)
        if (rect_holds(next_place(&flow, brush_name(player, tile).bytes), row, column))
            return tile;
    return TILE_COUNT;
}

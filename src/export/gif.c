#include <cgif.h>

#include "base/utf8.h"
#include "export/figure.h"
#include "export/kinds.h"
#include "export/raster.h"
#include "scene/palette.h"

enum { MOST_FRAMES = 121 };

/* In hundredths of a second. */
// clang-format off
enum {
    FIRST_DELAY = 150, LAST_DELAY = 400, LEAST_DELAY = 10, MOST_DELAY = 70, PLAYING_TIME = 1200,
    DELAY_A_COLUMN = 4, MOST_READING_TIME = 800,
};
// clang-format on

/* cgif needs a spare index to mark the pixels that a frame leaves alone. */
enum { FIRST_COLOUR = PALETTE_BLACK, COLOUR_COUNT = PALETTE_SIZE - FIRST_COLOUR };

enum { EXTENSION = 0x21, COMMENT = 0xFE, TRAILER = 0x3B, MOST_BLOCK_SIZE = 255 };

/* Every minute up to the outcome, or every second one, or third... Returns how many. */
static int choose_frames(Recording *recording, Frame frames[MOST_FRAMES])
{
    const Timeline *timeline = &recording->timeline;
    const int last = timeline_tick(timeline, timeline_outcome(timeline));
    int count = 0;

    for (int tick = 0; tick < last; tick += divide_up(last, MOST_FRAMES - 1))
        frames[count++] = recording_frame(
            recording, (Seek){SEEK_POSITION, .position = timeline_at_tick(timeline, tick)});
    frames[count++] = recording_frame(recording, (Seek){.kind = SEEK_OUTCOME});
    return count;
}

static int plain_delay(int frame, int count)
{
    if (frame + 1 == count)
        return LAST_DELAY;
    return frame == 0 ? FIRST_DELAY : clamp(PLAYING_TIME / count, LEAST_DELAY, MOST_DELAY);
}

/* A frame stays for as long as its author's caption takes to read. */
static int delay_of(const Figure *figure, int frame)
{
    const Text remark = figure->frames[frame].caption;

    return plain_delay(frame, figure->count) +
           min_int(DELAY_A_COLUMN * utf8_width(remark.bytes), MOST_READING_TIME);
}

static bool add_frame(CGIF *gif, Figure *figure, Raster *raster, int frame)
{
    figure_draw(figure, &raster->surface, frame);
    for (int i = 0; i < raster->width * raster->height; i++)
        raster->pixels[i] -= FIRST_COLOUR;
    return cgif_addframe(gif, &(CGIF_FrameConfig){
                                  .pImageData = raster->pixels,
                                  .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY |
                                              CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                                  .delay = (uint16_t)delay_of(figure, frame),
                              }) == CGIF_OK;
}

static int collect(void *file, const uint8_t *bytes, const size_t size)
{
    return buffer_append(file, bytes, size) ? 0 : -1;
}

static bool encode(Figure *figure, Raster *raster, Buffer *file, Text *error)
{
    uint8_t palette[COLOUR_COUNT][3];

    for (int i = 0; i < COLOUR_COUNT; i++) {
        const Rgb rgb = palette_rgb(FIRST_COLOUR + i);
        memcpy(palette[i], (uint8_t[]){rgb.red, rgb.green, rgb.blue}, sizeof palette[i]);
    }
    CGIF *gif = cgif_newgif(&(CGIF_Config){
        .pGlobalPalette = (uint8_t *)palette,
        .numGlobalPaletteEntries = COLOUR_COUNT,
        .attrFlags = CGIF_ATTR_IS_ANIMATED,
        .width = (uint16_t)raster->width,
        .height = (uint16_t)raster->height,
        .pWriteFn = collect,
        .pContext = file,
    });
    if (!gif)
        return text_fail_memory(error);
    bool added = true;
    for (int frame = 0; added && frame < figure->count; frame++)
        added = export_goes_on(figure->request->listener, frame, figure->count, error) &&
                (add_frame(gif, figure, raster, frame) || text_fail_memory(error));
    const bool closed = cgif_close(gif) == CGIF_OK;
    return added && (closed || text_fail_memory(error));
}

/* cgif writes no comments, so this one is slipped in before the file's last byte. */
static void write_with_comment(FILE *out, const Buffer *file, const Text *comment)
{
    fwrite(file->bytes, 1, file->length - 1, out);
    fprintf(out, "%c%c", EXTENSION, COMMENT);
    for (size_t at = 0; at < comment->length; at += MOST_BLOCK_SIZE) {
        const int size = min_int((int)(comment->length - at), MOST_BLOCK_SIZE);
        fprintf(out, "%c%.*s", size, size, comment->bytes + at);
    }
    fprintf(out, "%c%c", '\0', TRAILER);
}

bool write_gif(FILE *out, const ExportRequest *request, Text *error)
{
    const Text title = item_title(request->items, request->language);
    Frame frames[MOST_FRAMES];
    Recording recording;
    Figure figure;
    Raster raster = {0};
    Buffer file = {0};

    if (!recording_open(&recording, request, 0, error)) {
        recording_close(&recording);
        return false;
    }
    const bool has_memory =
        figure_init(&figure, request, FIGURE_FILM, frames, choose_frames(&recording, frames)) &&
        raster_init(&raster, figure.width, figure.height);
    const bool encoded =
        has_memory ? encode(&figure, &raster, &file, error) : text_fail_memory(error);

    if (encoded)
        write_with_comment(out, &file, &title);
    buffer_free(&file);
    raster_free(&raster);
    figure_free(&figure);
    recording_close(&recording);
    return encoded;
}

#include "export/cairo_loader.h"
#include "export/kinds.h"
#include "export/slide.h"

/* Sharp on a projector or a laptop, of either density. */
enum { ZOOM = 2 };

static bool draw_image(FILE *out, const CairoModule *cairo, Slides *slides, Text *error)
{
    Surface *image = cairo->open_image(slides->layout.page, ZOOM);

    if (image)
        slide_draw(slides, image, 0);
    const bool written = image && (cairo->write_png(image, out) || ferror(out));
    return cairo_finish(cairo, image, slides->request->listener, out, error) &&
           (written || text_fail_memory(error));
}

bool write_png(FILE *out, const ExportRequest *request, Text *error)
{
    const CairoModule *cairo = cairo_load(error);
    Slides slides = {0};
    const bool written = cairo && slides_open(&slides, request, SLIDES_STILL, error) &&
                         draw_image(out, cairo, &slides, error);

    slides_close(&slides);
    return written;
}

#include "export/cairo_loader.h"
#include "export/kinds.h"
#include "export/slide.h"

static bool draw_pages(FILE *out, const CairoModule *cairo, Slides *slides, Text *error)
{
    const ExportRequest *request = slides->request;
    const int count = slides->sequence.count;
    Surface *pdf = cairo->open_pdf(slides->layout.page,
                                   item_title(request->items, request->language).bytes, out);
    bool goes_on = true;

    for (int page = 0; pdf && goes_on && page < count && !ferror(out); page++) {
        slide_draw(slides, pdf, page);
        cairo->end_page(pdf);
        goes_on = export_goes_on(request->listener, page + 1, count, error);
    }
    return cairo_finish(cairo, pdf, request->listener, out, error) && goes_on;
}

bool write_pdf(FILE *out, const ExportRequest *request, Text *error)
{
    const CairoModule *cairo = cairo_load(error);
    Slides slides = {0};
    const bool written = cairo && slides_open(&slides, request, SLIDES_DECK, error) &&
                         draw_pages(out, cairo, &slides, error);

    slides_close(&slides);
    return written;
}

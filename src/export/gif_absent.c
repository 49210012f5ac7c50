/* Takes the place of gif.c where there is no cgif. */
#include "export/kinds.h"

bool write_gif(FILE *out, const ExportRequest *request, Text *error)
{
    (void)out, (void)request;
    return text_fail(error, "this floodstep was built without cgif, so it cannot make a GIF");
}

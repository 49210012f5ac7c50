/* The program's side of cairo_module.h. */
#pragma once

#include "export/cairo_module.h"
#include "export/request.h"

/* Returns NULL, with an error, where the module was not built or installed. */
const CairoModule *cairo_load(Text *error);

/* Closes the surface, which is NULL if it could not be opened, and warns of a missing font. Returns
 * false if memory ran out; a failure of the stream is left for the caller to notice. */
bool cairo_finish(const CairoModule *cairo, Surface *surface, ExportListener listener, FILE *out,
                  Text *error);

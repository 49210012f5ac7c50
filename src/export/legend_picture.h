/* The legend at the foot of a slide. */
#pragma once

#include "export/grid_picture.h"
#include "export/sequence.h"
#include "scene/legend.h"

/* One legend serves every scene, so it gives a frontier's size only if there is one scene. */
Legend legend_of_sequence(const Sequence *sequence);

int legend_picture_height(const Legend *legend, Language language, int width);

/* Its swatches are drawn as the cells are at that scale: with marks, or as plain colour. */
void legend_picture_draw(const Legend *legend, const Paint *paint, Surface *surface, Scale scale,
                         Rect box);

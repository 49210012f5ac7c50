/* What the page shows beside a map: its queues and its code. */
#pragma once

#include "export/web/store.h"
#include "scene/scene.h"

/* Indices into "queues". */
json_t *queues_record(Store *store, const Scene *scene);

/* Each of these has an item for each language of code: a Listing; the current line, kept in
 * "places"; and a phrase. `last` is the other scene of a comparison, or else the same one. */
json_t *listings_record(Store *store, Scene scene, const Scene *last);
json_t *place_record(Store *store, Scene scene, const Scene *last);
json_t *variables_record(Store *store, Scene scene);

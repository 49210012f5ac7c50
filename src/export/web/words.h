/* The page's own words: its buttons, labels and help. */
#pragma once

#include "export/web/store.h"

/* An object with a phrase for each key that the page's script and markup name. */
json_t *words_record(Store *store);

/* Changes to the case on show. Each leaves a valid map, or fails and changes nothing. */
#pragma once

#include "workspace/open_file.h"

bool edit_paint(OpenFile *file, Cell cell, Tile tile, Text *error);

bool edit_insert_lane(OpenFile *file, Lane lane, Text *error);
bool edit_remove_lane(OpenFile *file, Lane lane, Text *error);

/* Takes the map over. */
bool edit_replace_map(OpenFile *file, Map map, Text *error);

/* In the error's language, if the title has a translation into it. */
bool edit_title(OpenFile *file, const char *title, Text *error);

/* A file has one format, so this converts every case, adding or removing dens. */
bool edit_format(OpenFile *file, const Format *format, Text *error);

/* A document of one open map, with nobody on it but the runner, and any den. */
bool blank_document(Document *document, const Format *format, int rows, int columns, Text *error);

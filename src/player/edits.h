/* Changes to the case on show. Each leaves a valid map, or fails and changes nothing. */
#pragma once

#include "player/book.h"

bool edit_paint(Book *book, Cell cell, Tile tile, Text *error);

bool edit_insert_lane(Book *book, Lane lane, Text *error);
bool edit_remove_lane(Book *book, Lane lane, Text *error);

/* Takes the map over. */
bool edit_replace_map(Book *book, Map map, Text *error);

/* In the error's language, if the title has a translation into it. */
bool edit_title(Book *book, const char *title, Text *error);

/* A file has one format, so this converts every case, adding or removing dens. */
bool edit_format(Book *book, const Format *format, Text *error);

/* A document of one open map, with nobody on it but the runner, and any den. */
bool blank_document(Document *document, const Format *format, int rows, int columns, Text *error);

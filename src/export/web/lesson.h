/* One item of a request as the page has it: its words, its runs and their tracks. */
#pragma once

#include "export/request.h"
#include "export/web/store.h"

/* A cell is an element of the page, and each minute is compared with the last in every cell. */
enum { PAGE_MOST_CELLS = 10000, PAGE_MOST_MINUTES = 5000 };

/* Appends it to the store's "lessons". Fails on a map or a run that is past those bounds. */
bool lesson_record(Store *store, const ExportRequest *request, int item, Text *error);

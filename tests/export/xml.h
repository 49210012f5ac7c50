/* An export as expat reads it: its elements, in the order in which they open. */
#pragma once

#include "export/export.h"

enum { MOST_ATTRIBUTES = 16 };

typedef struct {
    char *name;
    char *attributes[2 * MOST_ATTRIBUTES + 1]; /* name, value, ..., NULL */
    Buffer text;                               /* directly inside it */
    int parent;
} Element;

typedef struct {
    Element *elements;
    int count;
    size_t capacity;
    int open;
    size_t file_size;
} Xml;

/* Fails the test unless the export is well-formed. */
Xml xml_exported(ExporterId kind, const ExportRequest *request);
void xml_free(Xml *xml);

/* The index of the first such element from `from` on, or xml->count. */
int xml_find(const Xml *xml, const char *name, int from);

/* Both give "" for what is not there. */
const char *xml_attribute(const Xml *xml, int index, const char *name);
const char *xml_text(const Xml *xml, int index);

/* How many such elements have just that text. */
int xml_count(const Xml *xml, const char *name, const char *text);

/* Skips to the next digit, and takes the number there. */
int take_integer(const char **cursor);

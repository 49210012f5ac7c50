#include "export/xml.h"

#include <expat.h>

#include "export/specimen.h"
#include "support/test.h"

static void open_element(void *context, const char *name, const char **attributes)
{
    Xml *xml = context;

    xml->elements = grow(xml->elements, &xml->capacity, (size_t)xml->count + 1, sizeof(Element));
    require(xml->elements);
    Element *element = &xml->elements[xml->count];
    *element = (Element){strdup(name), .parent = xml->open};
    for (int i = 0; attributes[i]; i++) {
        require(i < 2 * MOST_ATTRIBUTES);
        element->attributes[i] = strdup(attributes[i]);
    }
    xml->open = xml->count++;
}

static void close_element(void *context, const char *name)
{
    Xml *xml = context;

    (void)name;
    xml->open = xml->elements[xml->open].parent;
}

static void add_text(void *context, const char *text, int length)
{
    Xml *xml = context;

    require(buffer_append(&xml->elements[xml->open].text, text, (size_t)length));
}

Xml xml_exported(ExporterId kind, const ExportRequest *request)
{
    Buffer file = exported(kind, request);
    Xml xml = {.open = -1, .file_size = file.length};
    XML_Parser parser = XML_ParserCreate(NULL);

    require(parser);
    XML_SetUserData(parser, &xml);
    XML_SetElementHandler(parser, open_element, close_element);
    XML_SetCharacterDataHandler(parser, add_text);
    if (XML_Parse(parser, file.bytes, (int)file.length, true) != XML_STATUS_OK)
        fail_msg("line %lu: %s", XML_GetCurrentLineNumber(parser),
                 XML_ErrorString(XML_GetErrorCode(parser)));
    XML_ParserFree(parser);
    buffer_free(&file);
    return xml;
}

void xml_free(Xml *xml)
{
    for (int i = 0; i < xml->count; i++) {
        Element *element = &xml->elements[i];
        for (char **attribute = element->attributes; *attribute; attribute++)
            free(*attribute);
        free(element->name);
        buffer_free(&element->text);
    }
    free(xml->elements);
}

int xml_find(const Xml *xml, const char *name, int from)
{
    while (from < xml->count && strcmp(xml->elements[from].name, name) != 0)
        from++;
    return min_int(from, xml->count);
}

const char *xml_attribute(const Xml *xml, int index, const char *name)
{
    if (index < xml->count)
        for (char *const *pair = xml->elements[index].attributes; *pair; pair += 2)
            if (strcmp(pair[0], name) == 0)
                return pair[1];
    return "";
}

const char *xml_text(const Xml *xml, int index)
{
    return index < xml->count ? buffer_string(&xml->elements[index].text) : "";
}

int xml_count(const Xml *xml, const char *name, const char *text)
{
    int count = 0;

    for (int i = xml_find(xml, name, 0); i < xml->count; i = xml_find(xml, name, i + 1))
        count += strcmp(xml_text(xml, i), text) == 0;
    return count;
}

int take_integer(const char **cursor)
{
    const char *digits = *cursor + strcspn(*cursor, "0123456789");
    char *end;

    require(*digits);
    const long number = strtol(digits, &end, 10);
    *cursor = end;
    return (int)number;
}

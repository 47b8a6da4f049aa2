#include "server/data/maps/tmx.h"

#include "server/data/maps/map_limits.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

enum { PIECE_BYTES = MAP_MOST_TAG_BYTES / 4, MOST_IDLE_PIECES = 8, GID_DIGITS = 10 };

typedef struct OpenElement {
    json_t *node;         /* takes its children; NULL if it is being skipped */
    const char *text_key; /* of the node, under which its text goes; or NULL */
    bool is_tileset;
} OpenElement;

typedef struct TmxReader {
    XML_Parser parser;
    MapReport *report;
    json_t *root;
    OpenElement open[MAP_MOST_NESTING];
    int depth, idle_pieces;
    size_t fields;
    char *text;
    size_t text_size, text_capacity;
} TmxReader;

/* The elements that become items of a list. */
static const struct {
    const char *element, *list, *type, *text_key;
} items[] = {
    {"layer", "layers", "tilelayer", NULL},
    {"objectgroup", "layers", "objectgroup", NULL},
    {"imagelayer", "layers", "imagelayer", NULL},
    {"group", "layers", "group", NULL},
    {"tileset", "tilesets", NULL, NULL},
    {"object", "objects", NULL, NULL},
    {"chunk", "chunks", NULL, "data"},
    {"property", "properties", NULL, "value"},
    {"item", "value", NULL, "value"},
};

static bool is(const char *name, const char *wanted)
{
    return strcmp(name, wanted) == 0;
}

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2)
        if (is(attributes[0], name))
            return attributes[1];
    return "";
}

static json_t *with_attributes(json_t *node, const char **attributes)
{
    for (; *attributes; attributes += 2)
        json_object_set_new(node, attributes[0], json_string(attributes[1]));
    return node;
}

static json_t *add_item(json_t *parent, const char *list, const char **attributes)
{
    if (!json_is_array(json_object_get(parent, list)))
        json_object_set_new(parent, list, json_array());
    json_t *item = with_attributes(json_object(), attributes);
    json_array_append_new(json_object_get(parent, list), item);
    return item;
}

static void add_text(TmxReader *reader, const char *text, size_t size)
{
    if (reader->text_size + size >= reader->text_capacity) {
        reader->text_capacity = 2 * (reader->text_size + size + 1);
        reader->text = reallocate(reader->text, reader->text_capacity, 1);
    }
    memcpy(reader->text + reader->text_size, text, size);
    reader->text_size += size;
}

/* The oldest format has an element for each tile. They are gathered as CSV. */
static void add_tile(TmxReader *reader, const char **attributes)
{
    const char *gid = attribute(attributes, "gid");
    add_text(reader, gid[0] ? gid : "0", gid[0] ? strnlen(gid, GID_DIGITS + 1) : 1);
    add_text(reader, ",", 1);
}

static bool holds_tiles(const OpenElement *element)
{
    return element->text_key && is(element->text_key, "data");
}

static OpenElement open_child(const OpenElement *parent, const char *name, const char **attributes)
{
    json_t *node = parent->node;
    if (parent->is_tileset) {
        if (is(name, "tile"))
            add_item(node, "tiles", attributes);
        return (OpenElement){0};
    }
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        if (!is(name, items[i].element))
            continue;
        json_t *item = add_item(node, items[i].list, attributes);
        if (items[i].type)
            json_object_set_new(item, "type", json_string(items[i].type));
        return (OpenElement){item, items[i].text_key, is(name, "tileset")};
    }
    if (is(name, "properties"))
        return (OpenElement){.node = node};
    if (is(name, "data"))
        return (OpenElement){with_attributes(node, attributes), "data", false};
    if (is(name, "polygon") || is(name, "polyline"))
        json_object_set_new(node, name, json_string(attribute(attributes, "points")));
    else if (is(name, "point") || is(name, "ellipse") || is(name, "capsule") || is(name, "text"))
        json_object_set_new(node, name, json_true());
    return (OpenElement){0};
}

static bool may_open(TmxReader *reader, bool is_tile, const char **attributes)
{
    reader->fields += !is_tile;
    for (; *attributes; attributes += 2)
        reader->fields += !is_tile || !is(*attributes, "gid");
    if (reader->depth == MAP_MOST_NESTING)
        return map_error(reader->report, "its XML is nested more than %d deep: flatten its groups",
                         MAP_MOST_NESTING);
    if (reader->fields > MAP_MOST_FIELDS)
        return map_error(reader->report,
                         "it has more than %d elements and attributes: remove some objects",
                         MAP_MOST_FIELDS);
    return true;
}

static void on_start(void *context, const char *name, const char **attributes)
{
    TmxReader *reader = context;
    reader->idle_pieces = 0;
    const OpenElement *parent = reader->depth ? &reader->open[reader->depth - 1] : NULL;
    bool is_tile = parent && holds_tiles(parent) && is(name, "tile");
    if (!may_open(reader, is_tile, attributes)) {
        XML_StopParser(reader->parser, XML_FALSE);
        return;
    }
    OpenElement element = {0};
    if (!parent) {
        element.node = reader->root = with_attributes(json_object(), attributes);
        json_object_set_new(reader->root, "type", json_string(name));
    } else if (is_tile) {
        add_tile(reader, attributes);
    } else if (parent->node) {
        element = open_child(parent, name, attributes);
    }
    if (element.text_key)
        reader->text_size = 0;
    reader->open[reader->depth++] = element;
}

static void on_end(void *context, const char *name)
{
    (void)name;
    TmxReader *reader = context;
    reader->idle_pieces = 0;
    if (reader->report->errors)
        return;
    const OpenElement *element = &reader->open[--reader->depth];
    if (!element->text_key)
        return;
    if (!json_object_get(element->node, element->text_key))
        json_object_set_new(element->node, element->text_key,
                            json_stringn(reader->text_size ? reader->text : "", reader->text_size));
    reader->text_size = 0;
}

static void on_text(void *context, const char *text, int size)
{
    TmxReader *reader = context;
    reader->idle_pieces = 0;
    if (reader->depth > 0 && reader->open[reader->depth - 1].text_key)
        add_text(reader, text, (size_t)size);
}

/* Early versions of Tiled name a DTD, which is never fetched. Only one that is written out in the
 * file could declare entities. */
static void on_doctype(void *context, const char *name, const char *system_id,
                       const char *public_id, int has_internal_subset)
{
    (void)name;
    (void)system_id;
    (void)public_id;
    TmxReader *reader = context;
    if (!has_internal_subset)
        return;
    map_error(reader->report, "its DOCTYPE declares entities or other markup, which Tiled never "
                              "writes and the server does not read: remove the DOCTYPE");
    XML_StopParser(reader->parser, XML_FALSE);
}

/* Expat holds a whole tag before it reports any of it. Feeding it pieces shows up a huge one. */
static bool feed(TmxReader *reader, const char *bytes, size_t size)
{
    for (size_t at = 0; at < size; at += PIECE_BYTES) {
        size_t piece = MIN(size - at, PIECE_BYTES);
        if (XML_Parse(reader->parser, bytes + at, (int)piece, at + piece == size) != XML_STATUS_OK)
            return reader->report->errors == 0 &&
                   map_error(
                       reader->report,
                       "its XML is broken at line %lu, column %lu (%s): save it again in Tiled",
                       XML_GetCurrentLineNumber(reader->parser),
                       XML_GetCurrentColumnNumber(reader->parser) + 1,
                       XML_ErrorString(XML_GetErrorCode(reader->parser)));
        if (++reader->idle_pieces > MOST_IDLE_PIECES)
            return map_error(reader->report, "it has a tag or a comment of more than %d MiB",
                             MAP_MOST_TAG_BYTES / MEBIBYTE);
    }
    return true;
}

json_t *tmx_parse(const char *bytes, size_t size, MapReport *report)
{
    TmxReader reader = {.parser = XML_ParserCreate(NULL), .report = report};
    ASSERT(reader.parser && size > 0 && report->errors == 0);
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader.parser, on_text);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
    bool parsed = feed(&reader, bytes, size);
    XML_ParserFree(reader.parser);
    free(reader.text);
    if (!parsed)
        json_decref(reader.root);
    return parsed ? reader.root : NULL;
}

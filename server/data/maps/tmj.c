#include "server/data/maps/tmj.h"

#include "server/data/maps/map_limits.h"

/* Gives the position of the quote that ends the string. */
static size_t skip_string(const char *bytes, size_t size, size_t at)
{
    for (at++; at < size && bytes[at] != '"'; at++)
        at += bytes[at] == '\\';
    return at;
}

static bool is_within_limits(const char *bytes, size_t size, MapReport *report)
{
    int64_t depth = 0, fields = 0, values = 0;
    for (size_t at = 0; at < size; at++) {
        bool opens = bytes[at] == '[' || bytes[at] == '{';
        depth += opens - (bytes[at] == ']' || bytes[at] == '}');
        fields += opens || bytes[at] == '"';
        values += bytes[at] == ',';
        if (bytes[at] == '"')
            at = skip_string(bytes, size, at);
        if (depth > MAP_MOST_NESTING)
            return map_error(report, "its JSON is nested more than %d deep: flatten its groups",
                             MAP_MOST_NESTING);
        if (fields > MAP_MOST_FIELDS)
            return map_error(report, "it has more than %d fields: remove some objects",
                             MAP_MOST_FIELDS);
        if (values > MAP_MOST_JSON_VALUES)
            return map_error(report,
                             "it has more than %d numbers: make it smaller, or set its Tile Layer "
                             "Format to a compressed one",
                             MAP_MOST_JSON_VALUES);
    }
    return true;
}

json_t *tmj_parse(const char *bytes, size_t size, MapReport *report)
{
    if (!is_within_limits(bytes, size, report))
        return NULL;
    json_error_t error;
    json_t *root = json_loadb(bytes, size, 0, &error);
    if (!root)
        map_error(report, "its JSON is broken at line %d, column %d (%s): save it again in Tiled",
                  error.line, error.column, error.text);
    return root;
}

#include "server/data/maps/tiled_fields.h"

#include "server/data/json_fields.h"
#include "server/data/maps/map_limits.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LARGEST_NUMBER 1e12

/* A field can be read once for each object, so a long one must not be scanned. */
enum { LONGEST_NUMBER = 64 };

double tiled_number(const json_t *node, const char *key, MapReport *report)
{
    const json_t *field = json_object_get(node, key);
    if (!field || json_is_null(field))
        return 0;
    char *end = NULL;
    const char *text = json_string_value(field);
    bool is_short_text = text && json_string_length(field) <= LONGEST_NUMBER;
    double number = is_short_text ? strtod(text, &end) : json_number_value(field);
    if ((is_short_text ? !end[strspn(end, " ")] : json_is_number(field)) &&
        fabs(number) <= LARGEST_NUMBER)
        return number;
    map_error(report, "it has %s where %s should be a number: save it again in Tiled",
              text ? map_quote(text).text : "something else", key);
    return 0;
}

int32_t tiled_whole(const json_t *node, const char *key, MapReport *report)
{
    double number = tiled_number(node, key, report);
    if (fabs(number) <= MAP_MOST_COORDINATE && number == floor(number))
        return (int32_t)number;
    map_error(report, "it has %.15g for %s, which must be a whole number of tiles within %d of 0",
              number, key, MAP_MOST_COORDINATE);
    return 0;
}

bool tiled_flag(const json_t *node, const char *key)
{
    const json_t *field = json_object_get(node, key);
    const char *text = field_text(node, key);
    return json_is_true(field) || json_number_value(field) == 1 || strcmp(text, "1") == 0 ||
           strcmp(text, "true") == 0;
}

const char *tiled_class(const json_t *node)
{
    return field_text(node, field_text(node, "class")[0] ? "class" : "type");
}

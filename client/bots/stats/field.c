#include "client/bots/stats/field.h"

#include "common/base/text.h"

#include <math.h>
#include <string.h>

enum { TEXT_SIZE = 4096 };

json_t *field(const json_t *object, const char *path)
{
    for (const char *dot; (dot = strchr(path, '.')); path = dot + 1)
        object = json_object_getn(object, path, (size_t)(dot - path));
    return json_object_get(object, path);
}

double field_number(const json_t *object, const char *path)
{
    const json_t *value = field(object, path);
    if (json_is_boolean(value))
        return json_is_true(value);
    return json_is_number(value) ? json_number_value(value) : (double)NAN;
}

bool field_is_true(const json_t *object, const char *path)
{
    const json_t *value = field(object, path);
    return json_is_true(value);
}

const char *field_text(const json_t *object, const char *path)
{
    const char *text = json_string_value(field(object, path));
    return text ? text : "";
}

bool field_is(const json_t *object, const char *path, const char *text)
{
    return strcmp(field_text(object, path), text) == 0;
}

size_t field_length(const json_t *object, const char *path)
{
    return json_array_size(field(object, path));
}

json_t *field_item(const json_t *object, const char *path, size_t index)
{
    return json_array_get(field(object, path), index);
}

void field_set(json_t *object, const char *path, json_t *value)
{
    for (const char *dot; (dot = strchr(path, '.')); path = dot + 1) {
        size_t length = (size_t)(dot - path);
        if (!json_object_getn(object, path, length))
            json_object_setn_new(object, path, length, json_object());
        object = json_object_getn(object, path, length);
    }
    json_object_set_new(object, path, value);
}

void field_set_count(json_t *object, const char *path, uint64_t count)
{
    field_set(object, path, json_integer((json_int_t)count));
}

void field_set_figure(json_t *object, const char *path, double figure)
{
    double rounded = round(figure * 1000) / 1000;
    field_set(object, path, isfinite(rounded) ? json_real(rounded) : json_null());
}

json_t *text_json(const char *text)
{
    char clean[TEXT_SIZE];
    text_copy_clean(clean, sizeof clean, text);
    return json_string(clean);
}

void field_set_text(json_t *object, const char *path, const char *text)
{
    field_set(object, path, text_json(text));
}

void field_set_text_or_null(json_t *object, const char *path, const char *text)
{
    if (*text)
        field_set_text(object, path, text);
    else
        field_set(object, path, json_null());
}

void field_append(json_t *object, const char *path, json_t *value)
{
    if (!json_is_array(field(object, path)))
        field_set(object, path, json_array());
    json_array_append_new(field(object, path), value);
}

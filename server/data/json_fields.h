/* Reads the fields of stored JSON, where any may be missing or of another type. */
#pragma once

#include "common/base/base.h"

#include <jansson.h>

/* Gives "" for anything but a string. */
static inline const char *field_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

/* Gives 0 for anything but an integer, and the nearest that fits for one that does not. */
static inline uint32_t field_count(const json_t *object, const char *key)
{
    json_int_t number = json_integer_value(json_object_get(object, key));
    return (uint32_t)CLAMP(number, 0, UINT32_MAX);
}

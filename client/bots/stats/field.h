/* Reads and writes the fields of nested JSON objects by dotted paths, such as "latency_ms.p99".
 * Reading a field that is missing is never an error. */
#pragma once

#include "common/base/base.h"

#include <jansson.h>

/* NULL if there is none. The object keeps the reference. */
json_t *field(const json_t *object, const char *path);

/* True is 1 and false is 0. What is missing or is no number gives NAN. */
double field_number(const json_t *object, const char *path);

bool field_is_true(const json_t *object, const char *path);

/* "" if it is missing or is no string. */
const char *field_text(const json_t *object, const char *path);
bool field_is(const json_t *object, const char *path, const char *text);

/* Of an array. What is missing or is no array has no items, and an item past the end is NULL. */
size_t field_length(const json_t *object, const char *path);
json_t *field_item(const json_t *object, const char *path, size_t index);

/* These make the objects on the way. field_set takes the value's reference. */
void field_set(json_t *object, const char *path, json_t *value);
void field_set_count(json_t *object, const char *path, uint64_t count);

/* To three decimals, and null if it is not finite. */
void field_set_figure(json_t *object, const char *path, double figure);

/* From any bytes: what is not clean text is replaced. */
json_t *text_json(const char *text);
void field_set_text(json_t *object, const char *path, const char *text);
void field_set_text_or_null(json_t *object, const char *path, const char *text); /* null for "" */

/* Adds to an array, which it makes if need be. It takes the value's reference. */
void field_append(json_t *object, const char *path, json_t *value);

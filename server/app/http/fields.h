/* Reads the fields of an admin request. A field that a route does not know is refused, since it may
 * be a slip for one that matters. Each function gives false with the reply that says so. */
#pragma once

#include "server/app/http/context.h"

/* As json_unpack. */
bool fields_read(const json_t *fields, HttpReply *refusal, const char *format, ...);

/* It must be clean, and fit in `size` bytes with its terminator. NULL passes. */
bool fields_check_text(const char *what, const char *text, size_t size, HttpReply *refusal);

/* Reads a number of a query, which must be from 1 to `most`. NULL leaves `number` as it is. */
bool fields_read_number(const char *what, const char *text, int32_t most, int32_t *number,
                        HttpReply *refusal);

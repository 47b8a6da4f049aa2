/* Converts between the query of a URL and a JSON object, and escapes text for a page. */
#pragma once

#include <jansson.h>
#include <stdio.h>

/* Each value is a string. Gives NULL if the query is malformed or is not UTF-8. It accepts NULL. */
json_t *query_to_json(const char *query);

/* `path`, followed by the object's strings and numbers as a query. The caller frees it. */
char *query_from_json(const char *path, const json_t *fields);

/* Writes text so that it stays text, in an element or in a quoted attribute. */
void html_write(FILE *out, const char *text);

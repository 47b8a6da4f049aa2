/* Takes the fields of the server's answers for printing. Control characters are replaced, so a
 * player's name cannot control the terminal. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

typedef struct PrintableText {
    char text[1024];
} PrintableText;

/* A field that is missing gives "", 0 or false. */
PrintableText text_of(const json_t *object, const char *key);
double number_of(const json_t *object, const char *key);
bool is_true(const json_t *object, const char *key);

/* As text_of, with `otherwise` in place of nothing. */
PrintableText text_or(const json_t *object, const char *key, const char *otherwise);

/* In quotes, so that it cannot pass for the words around it. */
PrintableText name_of(const json_t *object, const char *key);

/* Seconds, as 1:02:03. */
PrintableText span_of(const json_t *object, const char *key);

const char *plural(double count);

#define ITEMS_EACH(item, object, key)                                                              \
    for (size_t item##_at = 0; ((item) = json_array_get(json_object_get(object, key), item##_at)); \
         item##_at++)

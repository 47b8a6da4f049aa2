#include "server/core/names/look_alike.h"

#include "server/core/names/confusables.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define PLAIN (UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE)

/* Each function here frees the text that it is given, and returns another. */
static char *normalise(char *text, int options)
{
    utf8proc_uint8_t *result;
    ASSERT(utf8proc_map((const utf8proc_uint8_t *)text, 0, &result,
                        (utf8proc_option_t)(options | UTF8PROC_NULLTERM)) >= 0);
    free(text);
    return (char *)result;
}

static int compare(const void *character, const void *row)
{
    return *(const int32_t *)character - ((const Confusable *)row)->character;
}

static char *replace_confusables(char *text)
{
    char *result = allocate(strlen(text) + 1, longest_prototype_bytes), *end = result;
    for (const char *at = text; *at;) {
        int32_t character;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &character);
        ASSERT(size > 0);
        const Confusable *row =
            bsearch(&character, confusables, confusable_count, sizeof *row, compare);
        const char *prototype = row ? confusable_prototypes + row->prototype : at;
        end = mempcpy(end, prototype, row ? strlen(prototype) : (size_t)size);
        at += size;
    }
    free(text);
    return result;
}

/* A run of spaces looks like one. The hash is a strong one, or a name could be made to collide. */
static uint64_t hash_and_free(char *text)
{
    size_t length = 0;
    for (const char *at = text; *at; at++)
        if (at[0] != ' ' || at[1] != ' ')
            text[length++] = *at;
    uint64_t hash[crypto_generichash_BYTES_MIN / sizeof(uint64_t)];
    crypto_generichash((uint8_t *)hash, sizeof hash, (const uint8_t *)text, length, NULL, 0);
    free(text);
    return hash[0];
}

static char *copy_of(const char *name)
{
    return memcpy(allocate(strlen(name) + 1, 1), name, strlen(name) + 1);
}

NameShape name_shape(const char *name)
{
    char *case_first = replace_confusables(normalise(copy_of(name), PLAIN | UTF8PROC_CASEFOLD));
    /* Compatibility forms come after the first pass, since some look like another letter than the
     * one that they stand for. */
    char *shape_first = replace_confusables(normalise(copy_of(name), UTF8PROC_DECOMPOSE));
    shape_first = replace_confusables(normalise(shape_first, PLAIN));
    shape_first = replace_confusables(normalise(shape_first, PLAIN | UTF8PROC_CASEFOLD));
    return (NameShape){hash_and_free(normalise(case_first, PLAIN | UTF8PROC_CASEFOLD)),
                       hash_and_free(normalise(shape_first, PLAIN))};
}

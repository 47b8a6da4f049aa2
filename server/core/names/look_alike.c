#include "server/core/names/look_alike.h"

#include "common/base/text.h"
#include "server/core/names/confusables.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define PLAIN (UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_IGNORE)

enum { DOTLESS_J = 0x0237, DOT_ABOVE = 0x0307, CLASS_ABOVE = 230 };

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

/* Drops what adds nothing that a reader could rely on. A blank may be drawn at any width, or at
 * none. A mark may be drawn over the same mark before it, and a dot over that of an i or a j. */
static char *drop_unseen(char *text)
{
    utf8proc_uint8_t *end = (utf8proc_uint8_t *)text;
    int32_t previous = 0;
    bool dotted = false;
    for (const utf8proc_uint8_t *at = end; *at;) {
        int32_t character;
        at += utf8proc_iterate(at, -1, &character);
        int mark_class = utf8proc_get_property(character)->combining_class;
        if (text_is_blank(character) || (mark_class && character == previous) ||
            (dotted && character == DOT_ABOVE))
            continue;
        previous = character == DOTLESS_J ? 'j' : character;
        if (mark_class == 0 || mark_class == CLASS_ABOVE)
            dotted = previous == 'i' || previous == 'j';
        end += utf8proc_encode_char(previous, end);
    }
    *end = '\0';
    return text;
}

/* The hash is a strong one, or a name could be made to collide. */
static uint64_t hash_and_free(char *text)
{
    size_t length = strlen(drop_unseen(text));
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
    char *case_first =
        replace_confusables(normalise(drop_unseen(copy_of(name)), PLAIN | UTF8PROC_CASEFOLD));
    /* Compatibility forms come after the first pass, since some look like another letter than the
     * one that they stand for. */
    char *shape_first =
        replace_confusables(normalise(drop_unseen(copy_of(name)), UTF8PROC_DECOMPOSE));
    shape_first = replace_confusables(normalise(shape_first, PLAIN));
    shape_first = replace_confusables(normalise(shape_first, PLAIN | UTF8PROC_CASEFOLD));
    return (NameShape){hash_and_free(normalise(case_first, PLAIN | UTF8PROC_CASEFOLD)),
                       hash_and_free(normalise(shape_first, PLAIN))};
}

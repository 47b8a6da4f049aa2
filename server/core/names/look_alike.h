/* Tells whether a reader could take one player's name for another's. It sets aside letter case,
 * compatibility forms, spaces and invisible characters, and also Unicode's confusables (UTS #39),
 * such as a Cyrillic letter in place of a Latin one, or "rn" in place of "m". */
#pragma once

#include "common/base/base.h"

/* Hashes of two reduced forms of a name. Case and confusables need one each, because neither order
 * finds every pair: "I" is the capital of "i", and it also looks like "l". */
typedef struct NameShape {
    uint64_t case_first, shape_first;
} NameShape;

/* The name must be clean text. */
NameShape name_shape(const char *name);

static inline bool name_shapes_alike(NameShape a, NameShape b)
{
    return a.case_first == b.case_first || a.shape_first == b.shape_first;
}

/* The enemies that one bullet has already met, and passes from then on. The server and the
 * shooter's client each keep the list, by the ids of the entities. */
#pragma once

#include "common/base/base.h"

enum { SPARED_MAX = 12 };

typedef struct Spared {
    uint32_t ids[SPARED_MAX];
    int count;
} Spared;

static inline bool spared_contains(const Spared *spared, uint32_t id)
{
    for (int i = 0; spared && i < spared->count; i++)
        if (spared->ids[i] == id)
            return true;
    return false;
}

/* A full list takes no more. */
static inline void spared_add(Spared *spared, uint32_t id)
{
    if (spared->count < SPARED_MAX)
        spared->ids[spared->count++] = id;
}

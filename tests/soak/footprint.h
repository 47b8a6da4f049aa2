/* How much memory this process holds. */
#pragma once

#include "common/base/base.h"

typedef struct Footprint {
    size_t heap_bytes; /* allocated and not yet freed */
    /* Of its own, without the files that it maps. 0 under AddressSanitizer, which keeps freed
     * memory back on purpose. */
    size_t resident_bytes;
} Footprint;

/* Call it first. */
void footprint_prepare(void);

Footprint footprint_measure(void);

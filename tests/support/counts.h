/* Counts how often each 64-bit key, other than 0, has been seen. All zeros is empty. */
#pragma once

#include "common/base/base.h"

typedef struct Counts {
    struct CountRow {
        uint64_t key;
        int64_t count;
    } * rows; /* unused ones have a key of 0 */
    size_t used, capacity;
} Counts;

void counts_add(Counts *counts, uint64_t key, int64_t count);
int64_t counts_get(const Counts *counts, uint64_t key);
void counts_destroy(Counts *counts);

/* Counts how often each 64-bit key, other than 0, has been seen. All zeros is empty. */
#pragma once

#include "common/base/base.h"

typedef struct Tally {
    struct TallyRow {
        uint64_t key;
        int64_t count;
    } * rows; /* unused ones have a key of 0 */
    size_t used, capacity;
} Tally;

void tally_add(Tally *tally, uint64_t key, int64_t count);
int64_t tally_get(const Tally *tally, uint64_t key);
void tally_destroy(Tally *tally);

#include "tests/support/counts.h"

#include "common/base/rng.h"

#include <stdlib.h>

static struct CountRow *find(const Counts *counts, uint64_t key)
{
    size_t at = rng_next(&(Rng){key}) % counts->capacity;
    while (counts->rows[at].key && counts->rows[at].key != key)
        at = (at + 1) % counts->capacity;
    return &counts->rows[at];
}

static void grow(Counts *counts)
{
    Counts old = *counts;
    counts->capacity = 4 * old.capacity + 64;
    counts->rows = allocate(counts->capacity, sizeof *counts->rows);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.rows[i].key)
            *find(counts, old.rows[i].key) = old.rows[i];
    free(old.rows);
}

void counts_add(Counts *counts, uint64_t key, int64_t count)
{
    ASSERT(key != 0);
    if (2 * counts->used >= counts->capacity)
        grow(counts);
    struct CountRow *row = find(counts, key);
    counts->used += !row->key;
    *row = (struct CountRow){key, row->count + count};
}

int64_t counts_get(const Counts *counts, uint64_t key)
{
    return counts->capacity ? find(counts, key)->count : 0;
}

void counts_destroy(Counts *counts)
{
    free(counts->rows);
}

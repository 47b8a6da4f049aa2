#include "tests/support/tally.h"

#include "common/base/rng.h"

#include <stdlib.h>

static struct TallyRow *find(const Tally *tally, uint64_t key)
{
    size_t at = rng_next(&(Rng){key}) % tally->capacity;
    while (tally->rows[at].key && tally->rows[at].key != key)
        at = (at + 1) % tally->capacity;
    return &tally->rows[at];
}

static void grow(Tally *tally)
{
    Tally old = *tally;
    tally->capacity = 4 * old.capacity + 64;
    tally->rows = allocate(tally->capacity, sizeof *tally->rows);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.rows[i].key)
            *find(tally, old.rows[i].key) = old.rows[i];
    free(old.rows);
}

void tally_add(Tally *tally, uint64_t key, int64_t count)
{
    ASSERT(key != 0);
    if (2 * tally->used >= tally->capacity)
        grow(tally);
    struct TallyRow *row = find(tally, key);
    tally->used += !row->key;
    *row = (struct TallyRow){key, row->count + count};
}

int64_t tally_get(const Tally *tally, uint64_t key)
{
    return tally->capacity ? find(tally, key)->count : 0;
}

void tally_destroy(Tally *tally)
{
    free(tally->rows);
}

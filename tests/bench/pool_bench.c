/* What it costs to free a random object and make another, with nine tenths of the slots in use: in
 * a pool, with malloc, and in an array that is searched for a free slot. All three zero it. */
#include "common/base/pool.h"
#include "common/base/rng.h"
#include "tests/support/stopwatch.h"

#include <stdio.h>
#include <string.h>

enum { OBJECT_BYTES = 128, SWAPS = 100000, ROUNDS = 7 };

typedef struct Object {
    bool live;
    unsigned char bytes[OBJECT_BYTES - 1];
} Object;

typedef enum Way { WAY_POOL, WAY_MALLOC, WAY_SEARCH, WAYS } Way;

typedef struct Store {
    Way way;
    Pool pool;
    Object *array;
} Store;

static Object *take(Store *store)
{
    if (store->way == WAY_POOL)
        return pool_take(&store->pool);
    if (store->way == WAY_MALLOC)
        return allocate(1, sizeof(Object));
    Object *object = store->array;
    while (object->live)
        object++;
    *object = (Object){.live = true};
    return object;
}

static void give_back(Store *store, Object *object)
{
    if (store->way == WAY_POOL)
        pool_return(&store->pool, object);
    else if (store->way == WAY_MALLOC)
        free(object);
    else
        object->live = false;
}

static double time_swap_ns(Way way, uint32_t slots)
{
    Store store = {.way = way, .array = allocate(slots, sizeof(Object))};
    pool_init(&store.pool, (PoolDesc){.item_size = sizeof(Object), .capacity = slots});
    uint32_t live = slots * 9 / 10;
    Object **objects = allocate(live, sizeof(Object *));
    for (uint32_t i = 0; i < live; i++)
        objects[i] = take(&store);

    Rng rng = {1};
    double began = stopwatch_ns();
    for (int i = 0; i < SWAPS; i++) {
        Object **chosen = &objects[rng_between(&rng, 0, (int32_t)live - 1)];
        give_back(&store, *chosen);
        *chosen = take(&store);
    }
    double spent = stopwatch_ns() - began;

    for (uint32_t i = 0; i < live; i++)
        give_back(&store, objects[i]);
    free(objects);
    free(store.array);
    pool_destroy(&store.pool);
    return spent / SWAPS;
}

int main(void)
{
    printf("Freeing one object and making another; medians of %d rounds\n", ROUNDS);
    printf("  %8s %10s %16s %16s\n", "slots", "pool, ns", "malloc / pool", "search / pool");
    for (uint32_t slots = 100; slots <= 10000; slots *= 10) {
        double timings[WAYS][ROUNDS];
        for (int round = 0; round < ROUNDS; round++)
            for (Way way = 0; way < WAYS; way++)
                timings[way][round] = time_swap_ns(way, slots);
        double pool = stopwatch_median(timings[WAY_POOL], ROUNDS);
        printf("  %8u %10.1f %16.1f %16.1f\n", slots, pool,
               stopwatch_median(timings[WAY_MALLOC], ROUNDS) / pool,
               stopwatch_median(timings[WAY_SEARCH], ROUNDS) / pool);
    }
    return 0;
}

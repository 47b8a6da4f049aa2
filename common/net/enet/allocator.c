#include "common/net/enet/allocator.h"

#include "common/base/pool.h"
#include "common/net/enet/packet_filter.h"

#include <stdlib.h>

/* What is larger, or finds its pool full, comes from malloc. */
static const PoolDesc sizes[] = {
    {.item_size = 128, .max_capacity = 32768},
    {.item_size = 384, .max_capacity = 8192},
    {.item_size = UDP_MTU, .max_capacity = 2048},
};

static Pool pools[COUNT_OF(sizes)];

static void *ENET_CALLBACK take(size_t size)
{
    for (Pool *pool = pools; pool < pools + COUNT_OF(pools); pool++) {
        void *memory = size <= pool->item_size ? pool_take(pool) : NULL;
        if (memory)
            return memory;
    }
    return malloc(size);
}

static void ENET_CALLBACK give_back(void *memory)
{
    for (Pool *pool = pools; pool < pools + COUNT_OF(pools); pool++) {
        if ((uintptr_t)memory - (uintptr_t)pool->memory < pool->max_capacity * pool->stride) {
            pool_return(pool, memory);
            return;
        }
    }
    free(memory);
}

void allocator_install(void)
{
    enum { FIRST_CAPACITY = 16 };
    for (size_t i = 0; i < COUNT_OF(pools) && !pools[i].memory; i++)
        pool_init(&pools[i],
                  (PoolDesc){sizes[i].item_size, FIRST_CAPACITY, sizes[i].max_capacity, POOL_GROW});
    ENetCallbacks callbacks = {.malloc = take, .free = give_back};
    ASSERT(enet_initialize_with_callbacks(ENET_VERSION, &callbacks) == 0);
}

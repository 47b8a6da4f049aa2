#include "common/base/pool.h"

#include <stdlib.h>
#include <string.h>

static PoolSlot *slot_at(const Pool *pool, uint32_t index)
{
    return (PoolSlot *)pool_place(pool, index) - 1;
}

/* Makes the slots up to `capacity`, lowest index first in line. */
static void extend(Pool *pool, uint32_t capacity)
{
    for (uint32_t index = capacity; index-- > pool->capacity;) {
        PoolSlot *slot = slot_at(pool, index);
        *slot = (PoolSlot){.newer = pool->free, .index = index};
        pool->free = slot;
    }
    pool->capacity = capacity;
}

void pool_init(Pool *pool, PoolDesc desc)
{
    ASSERT(desc.item_size > 0 && desc.capacity > 0);
    size_t alignment = _Alignof(PoolSlot);
    *pool = (Pool){
        .item_size = desc.item_size,
        .stride = sizeof(PoolSlot) + (desc.item_size + alignment - 1) / alignment * alignment,
        .policy = desc.policy,
        .max_capacity = MAX(desc.capacity, desc.policy == POOL_GROW ? desc.max_capacity : 0),
    };
    pool->memory = reallocate(NULL, pool->max_capacity, pool->stride);
    extend(pool, desc.capacity);
}

void pool_destroy(Pool *pool)
{
    free(pool->memory);
    *pool = (Pool){0};
}

void *pool_victim(const Pool *pool)
{
    return pool->policy == POOL_RECYCLE && !pool->free ? pool_first(pool) : NULL;
}

void *pool_take(Pool *pool)
{
    if (!pool->free) {
        pool->exhausted++;
        if (pool->policy == POOL_RECYCLE)
            pool_return(pool, pool_first(pool));
        else
            extend(pool, MIN(pool->capacity * 2, pool->max_capacity));
    }
    PoolSlot *slot = pool->free;
    if (!slot)
        return NULL;
    pool->free = slot->newer;

    slot->generation++;
    slot->older = pool->newest;
    slot->newer = NULL;
    *(pool->newest ? &pool->newest->newer : &pool->oldest) = slot;
    pool->newest = slot;

    pool->taken++;
    pool->live++;
    pool->high_water = MAX(pool->high_water, pool->live);
    return memset(slot + 1, 0, pool->item_size);
}

void pool_return(Pool *pool, void *item)
{
    ASSERT(item);
    PoolSlot *slot = (PoolSlot *)item - 1;
    ASSERT(slot->generation % 2 == 1 && slot == slot_at(pool, slot->index));
    *(slot->older ? &slot->older->newer : &pool->oldest) = slot->newer;
    *(slot->newer ? &slot->newer->older : &pool->newest) = slot->older;

    slot->generation++;
    slot->newer = pool->free;
    pool->free = slot;
    pool->returned++;
    pool->live--;
}

void *pool_at(const Pool *pool, uint32_t index)
{
    if (index >= pool->capacity)
        return NULL;
    PoolSlot *slot = slot_at(pool, index);
    return slot->generation % 2 == 1 ? slot + 1 : NULL;
}

void *pool_get(const Pool *pool, Handle handle)
{
    void *item = pool_at(pool, handle.index);
    return item && pool_handle(item).generation == handle.generation ? item : NULL;
}

void pool_prefetch(const Pool *pool, size_t bytes_each)
{
    enum { MOST_SLOTS = 1024 };
    if (pool->high_water > MOST_SLOTS)
        return;
    if (bytes_each >= pool->item_size) {
        prefetch(pool->memory, pool->high_water * pool->stride);
        return;
    }
    for (uint32_t index = 0; index < pool->high_water; index++)
        prefetch(slot_at(pool, index), sizeof(PoolSlot) + bytes_each);
}

/* A pool of objects of one size, with generational handles. Taking and returning an object are
 * O(1), a taken object is zeroed, and iteration visits only live objects, oldest first.
 *
 * Address space for the largest size is reserved at the start and touched only as the pool
 * grows, so an object never moves and taking one never calls malloc. */
#pragma once

#include "common/base/base.h"

/* What a take does when no slot is free. */
typedef enum PoolPolicy {
    POOL_REFUSE,  /* gives NULL */
    POOL_GROW,    /* doubles the pool, up to its maximum, and then refuses */
    POOL_RECYCLE, /* reuses the oldest live object */
} PoolPolicy;

typedef struct PoolDesc {
    size_t item_size;
    uint32_t capacity;
    uint32_t max_capacity; /* POOL_GROW only */
    PoolPolicy policy;
} PoolDesc;

/* Refers to one object, and not to a later one in the same slot. All zeros refers to nothing. */
typedef struct Handle {
    uint32_t index, generation;
} Handle;

/* Stands in front of each object. */
typedef struct PoolSlot {
    struct PoolSlot *older, *newer; /* a free slot's `newer` is the next free one */
    uint32_t index;
    uint32_t generation; /* odd while live */
} PoolSlot;

typedef struct Pool {
    unsigned char *memory;
    size_t item_size, stride;
    PoolPolicy policy;
    PoolSlot *oldest, *newest, *free;
    uint32_t live, capacity, max_capacity;
    uint32_t high_water; /* the most that were ever live; no higher index has been used */
    uint64_t taken, returned;
    uint64_t exhausted; /* takes that found no free slot */
} Pool;

void pool_init(Pool *pool, PoolDesc desc);
void pool_destroy(Pool *pool);

void *pool_take(Pool *pool);
void pool_return(Pool *pool, void *item);

/* The live object that the next take would recycle, or NULL, so that its owner can clean it up. */
void *pool_victim(const Pool *pool);

/* The object, or NULL if it has been returned since the handle was made. */
void *pool_get(const Pool *pool, Handle handle);

/* The live object in a slot, or NULL. */
void *pool_at(const Pool *pool, uint32_t index);

/* Where a slot's object would be, without looking at it. */
static inline void *pool_place(const Pool *pool, uint32_t index)
{
    return pool->memory + index * pool->stride + sizeof(PoolSlot);
}

/* Starts to bring the first bytes of every object into the cache, unless there are very many. */
void pool_prefetch(const Pool *pool, size_t bytes_each);

static inline Handle pool_handle(const void *item)
{
    const PoolSlot *slot = (const PoolSlot *)item - 1;
    return (Handle){slot->index, slot->generation};
}

static inline void *pool_first(const Pool *pool)
{
    return pool->oldest ? pool->oldest + 1 : NULL;
}

static inline void *pool_after(const void *item)
{
    PoolSlot *newer = item ? ((const PoolSlot *)item - 1)->newer : NULL;
    return newer ? newer + 1 : NULL;
}

/* Loops over the live objects. The body may return the current object, and no other. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments form a declaration */
#define POOL_EACH(Type, item, pool)                                            \
    for (Type *item = pool_first(pool), *item##_next = pool_after(item); item; \
         item = item##_next, item##_next = pool_after(item))
/* NOLINTEND(bugprone-macro-parentheses) */

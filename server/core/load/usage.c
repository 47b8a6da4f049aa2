#include "server/core/load/usage.h"

#define POOL_NAME(name) #name,
const char *const pool_names[POOL_KINDS] = {POOL_KIND_NAMES(POOL_NAME)};

static void add_pool(PoolUse *use, const Pool *pool, bool is_open)
{
    use->live += is_open ? pool->live : 0;
    use->capacity += is_open ? pool->capacity : 0;
    use->high_water = MAX(use->high_water, pool->high_water);
    use->exhausted += pool->exhausted;
}

static void add_world(Usage *usage, const World *world, bool is_open)
{
    WorldStats stats = world_stats(world);
    usage->shots_fired += stats.shots_fired;
    usage->shots_hit += stats.shots_hit;
#define ADD(name) add_pool(&usage->pools[POOL_OF_##name], stats.name, is_open);
    WORLD_POOLS(ADD)
#undef ADD
}

void usage_add_pool(Usage *usage, PoolKind kind, const Pool *pool)
{
    add_pool(&usage->pools[kind], pool, true);
}

void usage_add_world(Usage *usage, const World *world)
{
    add_world(usage, world, true);
}

void usage_add_closing_world(Usage *usage, const World *world)
{
    add_world(usage, world, false);
}

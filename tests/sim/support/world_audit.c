#include "tests/sim/support/world_audit.h"

#include "server/sim/world/players.h"

bool pool_adds_up(const Pool *pool)
{
    uint32_t live = 0, spare = 0;
    for (const void *item = pool_first(pool); item; item = pool_after(item))
        live++;
    for (const PoolSlot *slot = pool->free; slot; slot = slot->newer)
        spare++;
    return live == pool->live && live == pool->taken - pool->returned &&
           live + spare == pool->capacity && pool->capacity <= pool->max_capacity;
}

const char *audit_world(const World *world)
{
    const Pool *pools[] = {&world->players, &world->bullets,   &world->enemies,
                           &world->fires,   &world->pickups,   &world->legs,
                           &world->hazards, &world->stand_ins, &world->markers};
    uint32_t entities = 0;
    for (size_t i = 0; i < COUNT_OF(pools); i++) {
        if (!pool_adds_up(pools[i]))
            return "a pool of a world does not add up";
        entities += pools[i]->live;
    }
    for (const PooledEntity *entity = world->entities.first_retired; entity;
         entity = entity->next_retired) {
        if (ticks_since(world->tick, entity->retired_tick) > 2 * ENTITY_LINGER_TICKS)
            return "an entity lingers for too long";
        entities++;
    }
    if (!pool_adds_up(&world->ghosts) || !pool_adds_up(world_entities(world)) ||
        entities != world->entities.pool.live)
        return "a world's entities are not those of its objects";
    int32_t flying = 0;
    POOL_EACH (const Player, player, &world->players)
        flying += player->bullets_flying;
    return flying == (int32_t)world->bullets.live ? NULL : "a bullet belongs to no player";
}

#include "server/sim/world/entities.h"

enum { FIRST_CAPACITY = 64 };

void entities_init(Entities *entities, uint32_t max_count)
{
    *entities = (Entities){0};
    pool_init(&entities->pool, (PoolDesc){.item_size = sizeof(PooledEntity),
                                          .capacity = FIRST_CAPACITY,
                                          .max_capacity = MIN(max_count, ENTITY_MAX_COUNT),
                                          .policy = POOL_GROW});
}

void entities_destroy(Entities *entities)
{
    pool_destroy(&entities->pool);
}

void *entities_spawn(Entities *entities, Pool *objects, EntityState state)
{
    Entity **object = pool_take(objects);
    if (!object)
        return NULL;
    Entity *entity = pool_take(&entities->pool);
    if (!entity) {
        pool_return(objects, object);
        return NULL;
    }
    *object = entity;
    /* An id has 4 bits of generation. A slot is not reused for 300 ms after its thing ends, so the
     * same id cannot come round again within the life of a baseline. */
    Handle handle = pool_handle(entity);
    uint32_t occupant = handle.generation / 2 % (1U << ENTITY_GENERATION_BITS);
    entity->state = state;
    entity->state.id = handle.index << ENTITY_GENERATION_BITS | occupant;
    return object;
}

void entities_retire(Entities *entities, Entity *entity, EntityEnd end, Tick now)
{
    if (end != END_NONE) {
        EntityState *state = entity_change(entity);
        state->end = (uint8_t)end;
        state->end_tick = now;
    }
    PooledEntity *retired = (PooledEntity *)entity;
    retired->retired_tick = now;
    *(entities->first_retired ? &entities->last_retired->next_retired : &entities->first_retired) =
        retired;
    entities->last_retired = retired;
}

void entities_expire(Entities *entities, Tick now)
{
    while (entities->first_retired &&
           ticks_since(now, entities->first_retired->retired_tick) > ENTITY_LINGER_TICKS) {
        PooledEntity *entity = entities->first_retired;
        entities->first_retired = entity->next_retired;
        pool_return(&entities->pool, entity);
    }
}

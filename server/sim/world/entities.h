/* The pool of entities. Every player, enemy, bullet, fire and pickup keeps the state that clients
 * may know in an entity, and the records in snapshots are made from entities alone.
 *
 * An entity outlives its object. A bullet goes back to its pool the moment it hits, but its entity
 * lingers with the time and the cause, so that even a client who never saw it fly sees the hit. */
#pragma once

#include "server/sim/sim.h"

/* What the pool holds. */
typedef struct PooledEntity {
    Entity entity;
    Tick retired_tick;
    struct PooledEntity *next_retired;
} PooledEntity;

typedef struct Entities {
    Pool pool;
    PooledEntity *first_retired, *last_retired;
} Entities;

void entities_init(Entities *entities, uint32_t max_count);
void entities_destroy(Entities *entities);

/* Takes an object from `objects`, and gives it an entity with this state and a new id. The object's
 * first member must be its `Entity *`. Gives NULL if either pool refuses. */
void *entities_spawn(Entities *entities, Pool *objects, EntityState state);

/* Call this when an entity's object is gone. With END_NONE the state does not change, and so costs
 * no further record. */
void entities_retire(Entities *entities, Entity *entity, EntityEnd end, Tick now);

/* Frees the retired entities that have lingered long enough. */
void entities_expire(Entities *entities, Tick now);

/* Gives the state for changing, and marks it as changed. */
static inline EntityState *entity_change(Entity *entity)
{
    entity->revision++;
    return &entity->state;
}

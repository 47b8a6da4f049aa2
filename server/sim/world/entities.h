/* The public face of the world. Every player, enemy, bullet, fire and pickup keeps its replicated
 * state in an entity, and replication reads nothing else.
 *
 * An entity outlives its object. A bullet goes back to its pool the moment it hits, but its entity
 * lingers with the time and the cause, so that even a client who never saw it fly sees the hit. */
#pragma once

#include "common/base/pool.h"
#include "common/rules/entity.h"

typedef struct Entity {
    EntityState state;
    uint32_t revision; /* rises with every change to the state */
    Tick retired_tick;
    struct Entity *next_retired;
} Entity;

typedef struct Entities {
    Pool pool;
    Entity *first_retired, *last_retired;
} Entities;

void entities_init(Entities *entities, uint32_t max_count);
void entities_destroy(Entities *entities);

/* Takes an object from `objects` and gives it an entity with this state and a new id. The object's
 * first member must be its `Entity *`. NULL if either pool refuses. */
void *entities_spawn(Entities *entities, Pool *objects, EntityState state);

/* Its object is gone. With END_NONE its state does not change, and costs no further record. */
void entities_retire(Entities *entities, Entity *entity, EntityEnd end, Tick now);

/* Frees those that have lingered long enough. */
void entities_expire(Entities *entities, Tick now);

/* The state, for changing. */
static inline EntityState *entity_change(Entity *entity)
{
    entity->revision++;
    return &entity->state;
}

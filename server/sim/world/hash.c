#include "server/sim/world/hash.h"

#include "server/sim/world/entities.h"

#include "common/base/rng.h"

void hash_values(Hash *hash, const int64_t *values, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        Rng rng = {*hash ^ (uint64_t)values[i]};
        *hash = rng_next(&rng);
    }
}

void hash_motion(Hash *hash, const Motion *motion)
{
    HASH(hash, motion->from.x, motion->from.y, motion->to.x, motion->to.y, motion->start,
         motion->ticks, motion->lift);
}

void hash_stepper(Hash *hash, const Stepper *stepper)
{
    hash_motion(hash, &stepper->motion);
    HASH(hash, stepper->tile.x, stepper->tile.y, stepper->began, stepper->ready, stepper->last);
}

void hash_history(Hash *hash, const MotionHistory *history)
{
    HASH(hash, history->count);
    for (int age = 0; age < history->count; age++)
        hash_motion(hash, &history->motions[(history->newest + MOTION_HISTORY_LENGTH - age) %
                                            MOTION_HISTORY_LENGTH]);
}

void hash_entity(Hash *hash, const Entity *entity)
{
    const EntityState *state = &entity->state;
    hash_motion(hash, &state->motion);
    HASH(hash, state->id, state->kind, state->player, state->health, state->hurts, state->life,
         state->safe, state->away, state->end, state->end_tick, state->early, state->command,
         state->detail, ((const PooledEntity *)entity)->retired_tick);
}

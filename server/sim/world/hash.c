#include "server/sim/world/hash.h"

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

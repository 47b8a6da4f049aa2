/* Keeps an InterpolatedEntity for everything in the client's view, and adds and removes them as
 * snapshots change the replica. The client's own shots are not here, because it predicts them. */
#pragma once

#include "client/core/interpolation/interpolated_entity.h"
#include "client/core/session/replica.h"

typedef struct Interpolator {
    /* Ids and wake-up times are kept apart from the entities, so an update reads little memory. */
    struct InterpolationKey {
        uint32_t id;
        Tick due;
        bool armed;
    } * keys;
    InterpolatedEntity *entities;
    uint32_t count, capacity;
} Interpolator;

void interpolator_init(Interpolator *interpolator);
void interpolator_destroy(Interpolator *interpolator);
void interpolator_clear(Interpolator *interpolator);

/* Follows the replica from one snapshot to the next. */
void interpolator_apply(Interpolator *interpolator, ReplicaView before, ReplicaView after, bool cut,
                        uint32_t own_number);

/* Emits the events up to a tick, and forgets the entities that have left the view. */
void interpolator_advance(Interpolator *interpolator, Tick now, const Listener *listener);

/* The tracks of everything in view, kept in step with the replica. The client's own shots are not
 * here, since it predicts them. */
#pragma once

#include "client/core/interpolation/interpolated_entity.h"
#include "client/core/session/replica.h"

typedef struct Interpolator {
    /* Each track's id and alarm lie apart from it, so that an update reads little memory. */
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

/* Tells the events up to a tick, and forgets what has left. */
void interpolator_advance(Interpolator *interpolator, Tick now, const Listener *listener);

/* The tracks of everything in view, kept in step with the replica. The client's own shots are not
 * here, since it predicts them. */
#pragma once

#include "client/core/replica.h"
#include "client/core/track.h"

typedef struct Scene {
    /* Each track's id and alarm lie apart from it, so that an update reads little memory. */
    struct TrackKey {
        uint32_t id;
        Tick due;
        bool armed;
    } * keys;
    Track *tracks;
    uint32_t count, capacity;
} Scene;

void scene_init(Scene *scene);
void scene_destroy(Scene *scene);
void scene_clear(Scene *scene);

/* Follows the replica from one snapshot to the next. */
void scene_apply(Scene *scene, ReplicaView before, ReplicaView after, bool cut,
                 uint32_t own_number);

/* Tells the events up to a tick, and forgets what has left. */
void scene_advance(Scene *scene, Tick now, const Listener *listener);

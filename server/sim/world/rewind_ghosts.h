/* A rewind ghost stands in for an enemy that was killed within the longest rewind. The enemy is
 * back in its pool, but lagging players still see it. So its motions are kept, and their shots
 * stop at it as they do on their screens. */
#pragma once

#include "server/sim/world/actor.h"

typedef struct RewindGhost {
    Tick born, died;
    uint32_t id; /* of its entity */
    Layers layers;
    Fixed size;
    MotionHistory history;
} RewindGhost;

void ghosts_add(World *world, const Actor *actor);
void ghosts_expire(World *world);

/* Those that died in a box. A handle can be stale. */
GridCursor ghosts_within(World *world, Box box);

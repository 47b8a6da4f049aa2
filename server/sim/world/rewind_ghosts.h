/* Enemies that were killed within the longest rewind. They are back in their pool, but some
 * players still see them, so their trails are kept for those players' shots to meet. */
#pragma once

#include "server/sim/world/actor.h"

typedef struct RewindGhost {
    Tick born, died;
    Layers layers;
    MotionHistory history;
} RewindGhost;

void ghosts_add(World *world, const Actor *actor);
void ghosts_expire(World *world);

/* Those that died in a box. A handle can be stale. */
GridCursor ghosts_within(World *world, Box box);

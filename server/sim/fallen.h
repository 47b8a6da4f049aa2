/* Enemies that were killed within the longest rewind. They are back in their pool, but some
 * players still see them, so their trails are kept for those players' shots to meet. */
#pragma once

#include "server/sim/actor.h"

typedef struct Fallen {
    Tick born, died;
    Layers layers;
    Trail trail;
} Fallen;

void fallen_add(World *world, const Actor *actor);
void fallen_expire(World *world);

/* Those that died in a box. A handle can be stale. */
GridCursor fallen_within(World *world, Box box);

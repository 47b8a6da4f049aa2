/* Launches the later legs of a shot, for the upgrades that have them. A leg is not rewound, because
 * everyone draws it at the same moment as the enemies. When the pool is empty a leg does not fly.
 *
 * Every leg keeps its bullet's frost. A bounce also keeps pierce, blast, chain and mend, and a
 * boomerang keeps mend. */
#pragma once

#include "server/sim/combat/bullet.h"

/* How a leg ended. */
typedef struct Landing {
    Vec2 at;
    EntityEnd end;
    bool on_wall; /* or on a crate, which is then at `tile` */
    Tile tile;
} Landing;

/* Call it when the bullet has hurt an enemy at a point. */
void legs_after_hit(World *world, const Bullet *bullet, Vec2 at);

void legs_after_landing(World *world, const Bullet *bullet, Landing landing);

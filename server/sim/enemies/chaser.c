/* A chaser is the plain walker. */
#include "server/sim/enemies/behaviours.h"
#include "server/sim/enemies/walker.h"

static void think(World *world, Enemy *enemy)
{
    walker_think(world, enemy, 100);
}

const EnemyBehaviour chaser_behaviour = {
    .kind = ENEMY_CHASER,
    .state_size = sizeof(Walker),
    .start = walker_start,
    .think = think,
    .push = walker_push,
    .hash = walker_hash,
};

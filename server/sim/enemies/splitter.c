/* A splitter is a slow, heavy walker that breaks into mites when it dies. */
#include "server/sim/enemies/behaviours.h"
#include "server/sim/enemies/walker.h"

enum { SPEED_PERCENT = 65, MITES = 3 };

static void think(World *world, Enemy *enemy)
{
    walker_think(world, enemy, SPEED_PERCENT);
}

static void die(World *world, Tile tile, Strength strength)
{
    strength.elite = false;
    for (int i = 0; i < MITES; i++)
        enemy_spawn_with(world, &mite_behaviour, tile, strength);
}

const EnemyBehaviour splitter_behaviour = {
    .kind = ENEMY_SPLITTER,
    .state_size = sizeof(Walker),
    .start = walker_start,
    .think = think,
    .push = walker_push,
    .die = die,
    .hash = walker_hash,
};

/* What all enemies share: spawning, waking to think, hurting and being hurt. Each kind's numbers
 * are a row in common/rules/enemy_kinds.h, and its behaviour is one file in server/sim/enemies. */
#pragma once

#include "server/sim/world/actor.h"
#include "server/sim/world/hash.h"

typedef struct EnemyBehaviour EnemyBehaviour;

typedef struct Enemy {
    Actor actor;
    const EnemyBehaviour *behaviour;
    int32_t health;   /* its entity shows this to scale */
    Tick wake_tick;   /* it does not think before this */
    Tick attack_tick; /* nor attack before this */
} Enemy;

struct EnemyBehaviour {
    EnemyKind kind;
    bool hurts_on_touch;
    /* The size of the kind's own state, which is at enemy_state and starts as zeros. */
    size_t state_size;

    /* Sets up a new enemy on a tile, and gives its first motion. */
    Motion (*start)(World *world, Enemy *enemy, Tile tile);
    /* Runs on each tick from wake_tick on, and moves the enemy through actor_follow. */
    void (*think)(World *world, Enemy *enemy);
    /* Adds the kind's own state to a hash. A kind with no state needs none. */
    void (*hash)(const void *state, Hash *hash);
};

/* A kind's own state follows the enemy in the pool. */
static inline void *enemy_state(Enemy *enemy)
{
    return enemy + 1;
}

/* Gives NULL if the pool refuses. */
Enemy *enemy_spawn(World *world, const EnemyBehaviour *behaviour, Tile tile);

/* A hit that kills returns the enemy to its pool. */
void enemy_hurt(World *world, Enemy *enemy, Damage damage);

/* What this enemy's touch or attack deals. */
Damage enemy_damage(const World *world, const Enemy *enemy);

void enemies_think(World *world);
void enemies_touch_players(World *world);
void enemies_clear(World *world);

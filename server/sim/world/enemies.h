/* What all enemies share: spawning, waking to think, hurting and being hurt. Each kind's numbers
 * are a row in common/rules/enemy_kinds.h, and its behaviour is one file in server/sim/enemies. */
#pragma once

#include "common/campaign/details.h"
#include "server/sim/world/actor.h"
#include "server/sim/world/hash.h"

typedef struct EnemyBehaviour EnemyBehaviour;

/* How one enemy compares with the usual of its kind. An elite is stronger and quicker again. */
typedef struct Strength {
    int32_t health_percent, pace_percent;
    bool elite;
} Strength;

typedef struct Enemy {
    Actor actor;
    const EnemyBehaviour *behaviour;
    int32_t health;   /* its entity shows this to scale */
    Tick wake_tick;   /* it does not think before this */
    Tick attack_tick; /* nor attack before this */

    /* Only the campaign varies these. */
    int32_t full_health;
    Strength strength;
    Tick harmful_from; /* its touch does not hurt before this */
    Tick next_push, thaws;
    uint8_t frost_level;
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

    /* The campaign calls these, and each is optional. */
    /* Is knocked back by a bolt. */
    void (*push)(World *world, Enemy *enemy, Vec2 push);
    /* Plans its motion again, for a kind that does not soon do so by itself. */
    void (*change_pace)(World *world, Enemy *enemy, int32_t pace_before);
    /* Gives the way that its shield faced at a recent tick. */
    Direction (*shield)(const Enemy *enemy, Tick tick);
    /* Has been killed on a tile, and is already back in the pool. */
    void (*die)(World *world, Tile tile, Strength strength);
};

/* A kind's own state follows the enemy in the pool. */
static inline void *enemy_state(Enemy *enemy)
{
    return enemy + 1;
}

/* Gives NULL if the pool refuses. */
Enemy *enemy_spawn(World *world, const EnemyBehaviour *behaviour, Tile tile);

/* Whether the pool has room for one more without recycling another. */
bool enemies_have_room(const World *world);

/* Like enemy_spawn, but it never recycles: no enemy of a campaign vanishes unbeaten. */
Enemy *enemy_spawn_with(World *world, const EnemyBehaviour *behaviour, Tile tile,
                        Strength strength);

/* It keeps the same share of its health. */
void enemy_set_strength(World *world, Enemy *enemy, Strength strength);

/* Its speed just now, as a percentage of the usual. */
int32_t enemy_pace(const Enemy *enemy);

/* For changing when it thinks, from outside its own thinking. */
void enemy_wake_at(World *world, Enemy *enemy, Tick tick);

static inline EnemyDetail enemy_detail_of(const Enemy *enemy)
{
    return enemy_detail(enemy->actor.entity->state.detail);
}

/* Only a different detail is a change. */
void enemy_show(Enemy *enemy, EnemyDetail detail);

/* A hit that kills returns the enemy to its pool. */
void enemy_hurt(World *world, Enemy *enemy, Damage damage);

/* What this enemy's touch or attack deals. */
Damage enemy_damage(const World *world, const Enemy *enemy);

void enemies_think(World *world);
void enemies_touch_players(World *world);
void enemies_clear(World *world);

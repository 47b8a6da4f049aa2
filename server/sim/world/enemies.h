/* What all enemies share. Each kind's own behaviour is one file in enemies/, named in the table in
 * common/rules/enemy_kinds.h. */
#pragma once

#include "common/rules/dodge.h"
#include "server/sim/world/actor.h"

typedef struct Behaviour Behaviour;

/* Zeroed at each spawn. A kind uses whichever fields it needs. */
typedef struct Enemy {
    Actor actor;
    const Behaviour *behaviour;
    Tick wake_tick;   /* it does not think before this */
    Tick attack_tick; /* nor attack before this */
    Vec2 home, spot;
    Stepper stepper;
    Dodge dodge;
} Enemy;

struct Behaviour {
    Layers layers; /* beside LAYER_ENEMIES */
    bool hurts_on_touch;
    /* Sets up a new enemy on a tile and gives its first motion. */
    Motion (*start)(World *world, Enemy *enemy, Tile tile);
    /* Runs each tick from wake_tick on, and moves it through actor_follow. */
    void (*think)(World *world, Enemy *enemy);
};

#define ENEMY_BEHAVIOUR(constant, name, ...) extern const Behaviour name##_behaviour;
ENEMY_KINDS(ENEMY_BEHAVIOUR)
#undef ENEMY_BEHAVIOUR

/* NULL if the pool refuses. */
Enemy *enemy_spawn(World *world, EnemyKind kind, Tile tile);

/* A killing blow returns the enemy to its pool. */
void enemy_hurt(World *world, Enemy *enemy, Damage damage);

/* The blow that this enemy deals. */
Damage enemy_damage(const World *world, const Enemy *enemy);

void enemies_think(World *world);
void enemies_touch_players(World *world);
void enemies_clear(World *world);

/* Sets up small scenes in a bare world, with no server around it. */
#pragma once

#include "server/sim/enemies/behaviours.h"
#include "server/sim/enemies/patroller.h"
#include "server/sim/world/commands.h"
#include "server/sim/world/projectiles.h"
#include "tests/sim/support/stage_rules.h"

World *stage_world(Rules rules, uint64_t seed);
void stage_run(World *world, int ticks);

/* These do as the server and the game mode do. Those that add give NULL if the pool refuses. */
Player *stage_join(World *world, uint16_t number);
void stage_leave(World *world, Player *player);
Enemy *stage_spawn(World *world, EnemyKind kind, Tile tile);

/* A new player on a tile, whose safety has worn off. */
Player *stage_player(World *world, Tile tile);

/* An enemy that has stood on its tile for a second, and never thinks. */
Enemy *stage_target(World *world, EnemyKind kind, Tile tile);

/* Each queues a command for the next tick. A shot has no lag, and waits for a step to end. */
void stage_step(World *world, Player *player, Direction direction);
void stage_shoot(World *world, Player *player, Weapon weapon, Vec2 target);

/* Takes all of a player's health, safe or not. */
void stage_down(World *world, Player *player);

static inline Vec2 stage_point(double x, double y)
{
    return (Vec2){(Fixed)(x * FIXED_ONE), (Fixed)(y * FIXED_ONE)};
}

static inline const EntityState *stage_state(const Actor *actor)
{
    return &actor->entity->state;
}

static inline const Stepper *stage_stepper(const Enemy *chaser)
{
    return enemy_state((Enemy *)chaser);
}

static inline Vec2 stage_spot(const Enemy *patroller)
{
    return ((const Patroller *)enemy_state((Enemy *)patroller))->spot;
}

static inline int stage_health(const Actor *actor)
{
    return stage_state(actor)->health;
}

/* Where it is now, in units. */
static inline double stage_x(const World *world, const Actor *actor)
{
    return fixed_to_units(actor_at(actor, world->tick).x);
}

static inline double stage_y(const World *world, const Actor *actor)
{
    return fixed_to_units(actor_at(actor, world->tick).y);
}

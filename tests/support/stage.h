/* Sets up small scenes in a bare world, with no server around it.
 *
 * The rules here pin every number that is a matter of balance, so that tuning breaks no test. They
 * leave the game's fixed numbers at their defaults, so that the tests measure those. */
#pragma once

#include "server/sim/world/enemies.h"
#include "server/sim/world/projectiles.h"

enum { STAGE_PLAYERS = 4 };

/* An open arena in which nothing spawns or drops by itself. */
Rules stage_rules(void);

/* Walls, crates, drops, and quick waves of the first three kinds. */
Rules stage_busy_rules(void);

World *stage_world(Rules rules, uint64_t seed);
void stage_run(World *world, int ticks);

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

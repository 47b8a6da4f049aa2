/* What players and enemies have in common: they move, hold a tile if they step, and can be hit. */
#pragma once

#include "server/sim/world/world.h"

/* The first member of both Player and Enemy. */
typedef struct Actor {
    Entity *entity;
    Layers layers;
    Tick born; /* a rewound shot cannot hit it before this */
    bool holding;
    Tile held;
    MotionHistory history;
} Actor;

/* What hurt an actor. */
typedef struct Damage {
    int32_t damage;
    int kind;       /* EntityKind */
    Handle shooter; /* a player, or nothing */
} Damage;

static inline Vec2 actor_at(const Actor *actor, Tick tick)
{
    return motion_at(&actor->entity->state.motion, tick);
}

/* Starts it afresh on a motion, with no past. */
void actor_place(World *world, Actor *actor, Motion motion);

/* Call each tick with its current motion. Only a different one is a change. */
void actor_follow(World *world, Actor *actor, const Motion *motion);

void actor_hold(World *world, Actor *actor, Tile tile);
void actor_let_go(World *world, Actor *actor);

/* Takes the damage. Gives whether that was the last of its health. */
bool actor_wound(Actor *actor, int32_t damage);

/* The players whose centres are in a box this tick. A handle can be stale. */
GridCursor players_within(World *world, Box box);

/* The same for enemies, but it also gives some that are only near, and their places are old. */
GridCursor enemies_near(World *world, Box box);

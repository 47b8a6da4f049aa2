/* An actor is what players and enemies have in common. It moves, holds a tile if it steps, and can
 * be hit. It also keeps its recent motions, which lag compensation looks up. */
#pragma once

#include "server/sim/world/world.h"

/* The first member of both Player and Enemy. */
typedef struct Actor {
    Entity *entity;
    Layers layers;
    Fixed size; /* the side of its box */
    Tick born;  /* a rewound shot cannot hit it before this */
    bool holding;
    Tile held;
    MotionHistory history;
} Actor;

/* What hurt an actor. */
typedef struct Damage {
    int32_t amount;
    int kind;       /* EntityKind */
    Handle shooter; /* a player, or nothing */
} Damage;

static inline bool actor_is_player(const Actor *actor)
{
    return actor->layers & LAYER_PLAYERS;
}

static inline Vec2 actor_at(const Actor *actor, Tick tick)
{
    return motion_at(&actor->entity->state.motion, tick);
}

/* Starts it afresh on a motion, with no past. */
void actor_place(World *world, Actor *actor, Motion motion);

/* Call each tick with its current motion. Only a different one is a change. */
void actor_follow(World *world, Actor *actor, const Motion *motion);

void actor_hold_tile(World *world, Actor *actor, Tile tile);
void actor_release_tile(World *world, Actor *actor);

/* Counts a hit in its entity, and shows the health that is left. */
void actor_show_hit(Actor *actor, uint8_t health);

/* The players whose centres are in a box this tick. A handle can be stale. */
GridCursor players_within(World *world, Box box);

/* The same for enemies, but it also gives some that are only near, and their places are old. */
GridCursor enemies_near(World *world, Box box);

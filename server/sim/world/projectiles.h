/* Projectiles are bullets and falling fire. Each is a circle on a fixed flight, and it ends at the
 * first thing that it meets. This is where lag compensation happens. */
#pragma once

#include "common/campaign/spared.h"
#include "common/rules/sweep.h"
#include "server/sim/world/players.h"
#include "server/sim/world/rewind_ghosts.h"

typedef struct Projectile {
    Entity *entity;
    Handle shooter;
    /* Lag compensation: for its whole flight it meets targets where they were this long ago,
     * which is where its shooter saw them. */
    int32_t rewind_ticks;
} Projectile;

typedef struct Shot {
    Weapon weapon;
    Vec2 from, target;
    int32_t rewind_ticks;
    uint32_t detail; /* of its entity */
} Shot;

/* Gives false if the pool refuses. */
bool bullet_fire(World *world, Player *shooter, Shot shot);

/* Takes back all that a player has in flight. */
void bullets_withdraw(World *world, const Player *shooter);

void fire_drop(World *world, Tile marked);

/* The bullets and fires that are in a box this tick. */
GridCursor threats_within(World *world, Box box);

void projectiles_sweep(World *world);
void projectiles_clear(World *world);

/* ---- The steps of a sweep, for bullets that do more than stop ---- */

/* The first thing that a projectile meets in one tick. */
typedef struct Hit {
    int32_t at;   /* along the sweep, or SWEEP_MISS */
    Actor *actor; /* or else the tile */
    Tile tile;
    const RewindGhost *ghost; /* or neither: an enemy that was alive when the shooter saw it */
} Hit;

/* `spared` may be NULL. */
Hit projectile_first_hit(World *world, const Projectile *projectile, const Spared *spared);

bool projectile_can_hit(const World *world, const Projectile *projectile, const Actor *actor);

/* Where to look for the things of this size that a sweep may have met. */
Box projectile_search_box(const World *world, const Projectile *projectile, Sweep sweep,
                          Fixed size);

/* Records how far into the tick the projectile stopped. */
void projectile_note_hit(Projectile *projectile, Hit hit);

/* Retires its entity. The caller returns it to its pool. */
void projectile_finish(World *world, Projectile *projectile, EntityEnd end);

void projectiles_clear_pool(World *world, Pool *pool);

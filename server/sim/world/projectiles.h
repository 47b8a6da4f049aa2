/* Projectiles are bullets and falling fire. Each is a circle on a fixed flight, and it ends at the
 * first thing that it meets. This is where lag compensation happens. */
#pragma once

#include "server/sim/world/players.h"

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

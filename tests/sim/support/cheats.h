/* Ways for a test outside this folder to set up a scene that play would take too long to reach. */
#pragma once

#include "server/sim/sim.h"

void cheat_hurt(World *world, PlayerId id, int32_t amount);
void cheat_respawn(World *world, PlayerId id, Tile tile);
void cheat_set_score(World *world, PlayerId id, uint32_t score);
void cheat_set_cell(World *world, Tile tile, Cell cell);
void cheat_chop(World *world, Tile tile);
void cheat_drop_pickup(World *world, Tile tile);
void cheat_spawn_enemy(World *world, EnemyKind kind, Tile tile);

/* Starts a new round whose first wave is this much later than usual. */
void cheat_new_round(World *world, int32_t delay_ticks);

/* How far the oldest bullet in flight is rewound, or -1 if there is none. */
int32_t cheat_bullet_rewind_ticks(const World *world);

/* The rest is for the campaign. */
void cheat_kill_enemies(World *world);
/* The tick on the player's screen at which they were last harmed. */
Tick cheat_last_harm(const World *world, PlayerId id);

/* Adds an entity on which no rule of the world acts. `records` is a pool of Entity pointers, and
 * when it is full, one of them first comes to the given end. */
void cheat_add_record(World *world, Pool *records, EntityState state, EntityEnd end);

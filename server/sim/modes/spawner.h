/* Brings enemies into the world for a game mode. It chooses their kinds by the rules' shares and
 * finds them places, and it keeps up the rules' standing population. */
#pragma once

#include "server/sim/world/world.h"

/* Call it on each tick of a round, with the number of a wave's enemies that have yet to appear. It
 * gives the number that remain. An enemy that finds no place waits for a later tick, and one that
 * the pool refuses is lost. */
int32_t spawner_run(World *world, int32_t spawns_due);

/* The two steps of that, for a mode that spawns in its own way. The first draws among the kinds
 * whose first wave has come or, if none has, among them all. Either can fail. */
bool spawner_draw_kind(const World *world, Rng *rng, EnemyKind *kind);
bool spawner_find_place(World *world, EnemyKind kind, Tile *tile);

/* The moves from which bosses are made. A quicker boss moves faster and rests less, but never gives
 * a shorter warning. */
#pragma once

#include "server/sim/enemies/boss.h"

/* No attack gives less. It allows a quarter of a second to react, and the rest to step clear. */
enum { BOSS_LEAST_WARNING_TICKS = 36 };

/* From the chaser. */
int32_t boss_stalk(World *world, Enemy *boss);    /* walks at a player */
int32_t boss_charge(World *world, Enemy *boss);   /* shows a lane, and then rushes down it */
int32_t boss_stomp(World *world, Enemy *boss);    /* strikes all round itself */
int32_t boss_rockfall(World *world, Enemy *boss); /* strikes where players stand, and near them */

/* From the patroller. */
int32_t boss_glide(World *world, Enemy *boss);  /* flies to a spot near a player */
int32_t boss_ring(World *world, Enemy *boss);   /* two rings, the second through the gaps */
int32_t boss_spiral(World *world, Enemy *boss); /* sparse rings, each turned a little further */
int32_t boss_fan(World *world, Enemy *boss);    /* quick orbs at each of a few players */

/* From the dodger. */
int32_t boss_strafe(World *world, Enemy *boss);  /* runs along a lane above a player */
int32_t boss_curtain(World *world, Enemy *boss); /* a row of fire with gaps, down the arena */

int32_t boss_summon(World *world, Enemy *boss); /* mites */

/* The course of a round: waves, the return of downed players, the end and the next start. */
#pragma once

#include "server/sim/world/world.h"

/* A new arena, no enemies, and every player back at full health with no score. */
void waves_start_round(World *world);

void waves_advance(World *world);

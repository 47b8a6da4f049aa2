/* What each wave of the campaign holds, how strong it is, and when its enemies appear. */
#pragma once

#include "server/sim/campaign/state.h"

WaveTheme waves_theme_of(const World *world, uint32_t wave);

/* Call it once the round has the new wave's number. */
void waves_begin(World *world);

/* Call it on each tick of a wave. */
void waves_spawn(World *world);

/* The enemies of an ordinary wave that have yet to appear. */
int32_t waves_waiting(const World *world);

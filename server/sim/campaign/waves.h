/* What each wave of the campaign holds, how strong it is, and when its enemies appear. */
#pragma once

#include "server/sim/campaign/state.h"

WaveTheme waves_theme_of(const World *world, uint32_t wave);

/* Call it once the round has the new wave's number. */
void waves_begin(World *world);

/* Those who began a wave count until it ends. A newcomer counts only while they stay, so a visit
 * cannot leave the team with a stronger boss; but one who leaves while down goes on counting. */
void waves_note_leave(World *world, const struct Player *leaver);

/* Call it on each tick of a wave. */
void waves_spawn(World *world);

/* The enemies of an ordinary wave that have yet to appear. */
int32_t waves_waiting(const World *world);

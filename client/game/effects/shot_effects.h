/* The effects of the players' shots. They are thin and brief, because eight players' worth must not
 * hide an enemy's attack. */
#pragma once

#include "client/game/effects/pools.h"

/* For an EVENT_SHOT. It marks where a later leg begins, and does nothing for a new shot. */
void shot_effects_on_leg(EffectPools *pools, const Event *event, Micros now);

void shot_effects_on_impact(EffectPools *pools, const Event *event, const RoomState *room,
                            Micros now);

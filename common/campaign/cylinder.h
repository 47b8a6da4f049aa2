/* In the campaign a player's bullets fire in turn, like a revolver's. Each is back in its chamber a
 * fixed time after it was fired, whether or not it hit. So a client knows which bullet is next, and
 * when, without waiting for the server. */
#pragma once

#include "common/rules/rules.h"

static inline int32_t cylinder_return_ticks(const Rules *rules, Weapon weapon)
{
    return weapon_info(weapon)->arcs ? rules->campaign.lob_return_ticks
                                     : rules->campaign.bolt_return_ticks;
}

static inline uint8_t cylinder_turn(const Rules *rules, int32_t chamber, int32_t turns)
{
    int32_t count = rules->player_bullets;
    return (uint8_t)(((chamber + turns) % count + count) % count);
}

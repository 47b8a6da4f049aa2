#include "server/core/types/variation.h"

#include "common/rules/map.h"

/* A leader cannot make an arena larger than this, which keeps a room's cost near the host's. */
enum { LARGEST_GROWN_SIDE = 96 };
enum { MOST_HEALTH = 100, MOST_WAVE_GROWTH = 100 * FIXED_ONE };

static int32_t vary_side(ArenaSize size, int32_t side)
{
    if (size == ARENA_SMALL)
        return MAX(side * 2 / 3, MAP_MIN_SIDE);
    return size == ARENA_LARGE ? MAX(MIN(side * 3 / 2, LARGEST_GROWN_SIDE), side) : side;
}

Rules variation_apply(Variation variation, GameModeKind mode, const Rules *rules)
{
    Rules varied = *rules;
    varied.arena_width = vary_side(variation.arena, rules->arena_width);
    varied.arena_height = vary_side(variation.arena, rules->arena_height);
    if (mode == MODE_CAMPAIGN) {
        varied.campaign.difficulty =
            CAMPAIGN_EASY + (int32_t)(variation.difficulty - DIFFICULTY_EASY);
    } else if (variation.difficulty == DIFFICULTY_EASY) {
        varied.player_health = MIN((rules->player_health * 8 + 4) / 5, MOST_HEALTH);
        varied.wave_growth = rules->wave_growth * 2 / 3;
    } else if (variation.difficulty == DIFFICULTY_HARD) {
        varied.player_health = MAX(rules->player_health * 3 / 5, 1);
        varied.wave_growth = MIN(rules->wave_growth * 3 / 2, MOST_WAVE_GROWTH);
    }
    for (Weapon weapon = WEAPON_NONE + 1; variation.friendly_fire && weapon < WEAPON_END; weapon++)
        varied.shot_hits[weapon] |= LAYER_PLAYERS;
    return varied;
}

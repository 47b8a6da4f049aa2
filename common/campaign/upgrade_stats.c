#include "common/campaign/upgrade_stats.h"

#include <stdio.h>

#define UPGRADE_NAME(constant, name) #name,
const char *upgrade_name(Upgrade upgrade)
{
    static const char *const names[] = {UPGRADES(UPGRADE_NAME)};
    return names[upgrade];
}

static double seconds_of(int32_t ticks)
{
    return (double)ticks / TICK_HZ;
}

void upgrade_describe(const Rules *rules, Upgrade upgrade, int32_t level,
                      char text[UPGRADE_TEXT_SIZE])
{
#define SAY(...) snprintf(text, UPGRADE_TEXT_SIZE, __VA_ARGS__)
    switch (upgrade) {
    case UPGRADE_PIERCE:
        SAY("Passes through %d enemies, and hits %d%% harder.", pierce_passes(level),
            pierce_percent(level) - 100);
        break;
    case UPGRADE_RICOCHET:
        SAY("A miss bounces off up to %d walls towards an enemy, and hits %d%% harder.",
            ricochet_bounces(level), ricochet_percent(level) - 100);
        break;
    case UPGRADE_BLAST:
        SAY("Explodes where it lands, for %d%% damage within %.3g tiles.", blast_percent(level),
            fixed_to_units(blast_radius(rules, level)));
        break;
    case UPGRADE_FROST:
        SAY("Slows what it hits for %.3g s. All hits on it then do %d%% more.",
            seconds_of(frost_ticks(rules, level)), frost_brittle_percent(level) - 100);
        break;
    case UPGRADE_CHAIN:
        SAY("A hit jumps on to %d nearby enemies, for %d%% damage each.", chain_jumps(level),
            CHAIN_PERCENT);
        break;
    case UPGRADE_SPLIT:
        SAY("Bursts into %d shards where it lands, for %d%% damage each.", split_shards(level),
            SHARD_PERCENT);
        break;
    case UPGRADE_BOOMERANG:
        SAY("Flies back to you through everything, for %d%% damage.", boomerang_percent(level));
        break;
    default:
        SAY("Heals a friend that it touches, or you when it hits, once in %.3g s.",
            seconds_of(mend_ticks(rules, level)));
        break;
    }
#undef SAY
}

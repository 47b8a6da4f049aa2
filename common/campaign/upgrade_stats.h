/* What each level of each upgrade does, in numbers for the server and in words for a card. Damage
 * is given as a percentage of the bullet's own. */
#pragma once

#include "common/rules/rules.h"
#include "common/rules/tick.h"

enum {
    CHAIN_PERCENT = 110,
    SHARD_PERCENT = 70,
    UPGRADE_TEXT_SIZE = 160,
};

/* The enemies that it passes through before one stops it. */
static inline int32_t pierce_passes(int32_t level)
{
    return 2 * level;
}

static inline int32_t pierce_percent(int32_t level)
{
    return 100 + 50 * level;
}

static inline int32_t ricochet_bounces(int32_t level)
{
    return level > 0 ? level + 1 : 0;
}

static inline int32_t ricochet_percent(int32_t level)
{
    return 100 + 100 * level;
}

static inline Fixed blast_radius(const Rules *rules, int32_t level)
{
    return rules->campaign.blast_radius + (level - 1) * FIXED_HALF;
}

static inline int32_t blast_percent(int32_t level)
{
    return 20 + 30 * level;
}

static inline int32_t frost_ticks(const Rules *rules, int32_t level)
{
    return rules->campaign.frost_ticks * (level + 1) / 2;
}

/* What a frozen enemy takes from every hit, whoever fired it. */
static inline int32_t frost_brittle_percent(int32_t level)
{
    return level > 0 ? 110 + 15 * level : 100;
}

static inline int32_t chain_jumps(int32_t level)
{
    return level > 0 ? level + 1 : 0;
}

static inline int32_t split_shards(int32_t level)
{
    return level > 0 ? 3 + 3 * level : 0;
}

static inline int32_t boomerang_percent(int32_t level)
{
    return 30 + 50 * level;
}

/* The wait after a bullet has healed anyone. */
static inline int32_t mend_ticks(const Rules *rules, int32_t level)
{
    return rules->campaign.mend_ticks * 2 / (level + 1);
}

/* "pierce" */
const char *upgrade_name(Upgrade upgrade);

/* One or two sentences on what a bullet does with the upgrade at this level, which is from 1. */
void upgrade_describe(const Rules *rules, Upgrade upgrade, int32_t level,
                      char text[UPGRADE_TEXT_SIZE]);

/* The table of the campaign's upgrades, which the server and the clients share. Add rows at the
 * end, because an upgrade's position is its number on the wire. A row's name gives it its sprite
 * and its rule NAME_share. common/campaign/upgrade_stats.h has what each level does. */
#pragma once

#include "common/base/base.h"

/* clang-format off */
#define UPGRADES(ROW) \
    ROW(PIERCE, pierce) ROW(RICOCHET, ricochet) ROW(BLAST, blast) ROW(FROST, frost) \
    ROW(CHAIN, chain) ROW(SPLIT, split) ROW(BOOMERANG, boomerang) ROW(MEND, mend)
/* clang-format on */

#define UPGRADE_CONSTANT(constant, name) UPGRADE_##constant,
typedef enum Upgrade { UPGRADES(UPGRADE_CONSTANT) UPGRADE_COUNT } Upgrade;
#undef UPGRADE_CONSTANT

enum { UPGRADE_LEVEL_BITS = 2, UPGRADE_MAX_LEVEL = (1 << UPGRADE_LEVEL_BITS) - 1 };

/* What one bullet carries: a level for each upgrade. */
typedef uint16_t Upgrades;
_Static_assert(UPGRADE_COUNT *UPGRADE_LEVEL_BITS <= 16, "every upgrade has its bits");

static inline int32_t upgrades_level(Upgrades upgrades, Upgrade upgrade)
{
    return upgrades >> UPGRADE_LEVEL_BITS * upgrade & UPGRADE_MAX_LEVEL;
}

static inline Upgrades upgrades_with(Upgrades upgrades, Upgrade upgrade, int32_t level)
{
    uint32_t shift = UPGRADE_LEVEL_BITS * (uint32_t)upgrade;
    return (Upgrades)((upgrades & ~((uint32_t)UPGRADE_MAX_LEVEL << shift)) | (uint32_t)level
                                                                                 << shift);
}

static inline bool upgrades_can_take(Upgrades upgrades, Upgrade upgrade)
{
    return upgrades_level(upgrades, upgrade) < UPGRADE_MAX_LEVEL;
}

static inline int32_t upgrades_total(Upgrades upgrades)
{
    int32_t total = 0;
    for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
        total += upgrades_level(upgrades, upgrade);
    return total;
}

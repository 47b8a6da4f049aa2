/* One leg of a campaign shot. The first leg is in the pool of bullets, and the rest in the pool of
 * legs. */
#pragma once

#include "common/campaign/details.h"
#include "common/campaign/upgrade_stats.h"
#include "server/sim/combat/wounds.h"

typedef struct Bullet {
    Projectile projectile;
    Spared spared;     /* the enemies that it must not hit again */
    Handle target;     /* an arc hits this enemy as it arrives, and nothing on the way */
    int32_t percent;   /* of the usual damage; a first leg leaves it 0 */
    uint8_t legs_left; /* further bounces or jumps */
    uint8_t passes;    /* through enemies, so far */
    bool counted;      /* among its shooter's hits */
} Bullet;

static inline const EntityState *bullet_state(const Bullet *bullet)
{
    return &bullet->projectile.entity->state;
}

static inline ShotDetail bullet_detail(const Bullet *bullet)
{
    return shot_detail(bullet_state(bullet)->detail);
}

static inline int32_t bullet_level(const Bullet *bullet, Upgrade upgrade)
{
    return upgrades_level(bullet_detail(bullet).upgrades, upgrade);
}

static inline Vec2 bullet_path(const Bullet *bullet)
{
    return vec2_sub(bullet_state(bullet)->motion.to, bullet_state(bullet)->motion.from);
}

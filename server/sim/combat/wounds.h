/* What one hit by a campaign bullet does to one enemy: shields, frost, damage and knockback. */
#pragma once

#include "server/sim/world/enemies.h"
#include "server/sim/world/projectiles.h"

typedef struct Wound {
    int32_t percent; /* of the rule bullet_damage */
    int32_t frost_level;
    Vec2 path;     /* the way that it was going */
    bool overhead; /* so that no shield stops it */
    bool pushes;
} Wound;

bool wound_is_shielded(const World *world, const Projectile *by, const Enemy *enemy, Wound wound);

/* Gives false if a shield stopped it. The enemy may be back in its pool afterwards. */
bool wound_deal(World *world, const Projectile *by, Enemy *enemy, Wound wound);

/* Ends the frost that has run out. */
void enemies_thaw(World *world);

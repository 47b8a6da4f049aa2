#include "server/sim/combat/combat.h"

#include "server/sim/combat/bullets.h"
#include "server/sim/combat/harm.h"
#include "server/sim/combat/hazards.h"
#include "server/sim/combat/markers.h"
#include "server/sim/combat/wounds.h"
#include "server/sim/world/combatants.h"

void combat_tick(World *world)
{
    bullets_sweep(world);
    enemies_thaw(world);
    harm_judge(world);
    hazards_expire(world);
    markers_expire(world);
}

void combat_clear(World *world)
{
    projectiles_clear_pool(world, &world->legs);
    hazards_clear(world);
    markers_clear(world);
}

static void hash_combatant(Hash *hash, const Combatant *combatant)
{
    for (int i = 0; i < RULES_MAX_BULLETS; i++) {
        const Chamber *chamber = &combatant->chambers[i];
        HASH(hash, chamber->upgrades, chamber->returns, chamber->next_mend);
    }
    hash_history(hash, &combatant->path);
    HASH(hash, combatant->next_chamber, combatant->screen_tick, combatant->judged, combatant->picks,
         combatant->vote, combatant->revive_ticks, combatant->marker.index,
         combatant->marker.generation, combatant->next_marker);
}

static void hash_bullets(Hash *hash, const Pool *pool)
{
    POOL_EACH (const Bullet, bullet, pool) {
        hash_entity(hash, bullet->projectile.entity);
        HASH(hash, bullet->projectile.shooter.index, bullet->percent, bullet->legs_left,
             bullet->target.index, bullet->spared.count, bullet->counted);
        for (int i = 0; i < bullet->spared.count; i++)
            HASH(hash, bullet->spared.ids[i]);
    }
}

/* Stand-ins are left out, because nothing depends on them. */
void combat_hash(const World *world, Hash *hash)
{
    for (uint32_t i = 0; i < world->players.max_capacity; i++)
        hash_combatant(hash, &world->combatants[i]);
    hash_bullets(hash, &world->bullets);
    hash_bullets(hash, &world->legs);
    POOL_EACH (const Hazard, hazard, &world->hazards) {
        hash_entity(hash, hazard->entity);
        HASH(hash, hazard->owner.index, hazard->owner.generation, hazard->by_kind);
    }
    POOL_EACH (const Marker, marker, &world->markers)
        hash_entity(hash, marker->entity);
}

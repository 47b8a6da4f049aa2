#include "server/sim/combat/wounds.h"

#include "common/campaign/angle.h"
#include "common/campaign/upgrade_stats.h"
#include "server/sim/world/combatants.h"

/* Any shorter, and one player could pin an enemy down. It also keeps an enemy's last eight motions
 * longer than the longest rewind. */
enum { PUSH_GAP_TICKS = 24 };

bool wound_is_shielded(const World *world, const Projectile *by, const Enemy *enemy, Wound wound)
{
    Tick seen = tick_add(world->tick, -by->rewind_ticks);
    return enemy->behaviour->shield && !wound.overhead &&
           shield_stops(enemy->behaviour->shield(enemy, seen), wound.path);
}

static void set_frost(World *world, Enemy *enemy, int32_t level)
{
    int32_t pace_before = enemy_pace(enemy);
    enemy->frost_level = (uint8_t)level;
    EnemyDetail detail = enemy_detail_of(enemy);
    detail.frozen = level > 0;
    enemy_show(enemy, detail);
    if (enemy->behaviour->change_pace && enemy_pace(enemy) != pace_before)
        enemy->behaviour->change_pace(world, enemy, pace_before);
}

static void freeze(World *world, Enemy *enemy, int32_t level)
{
    Tick until = tick_add(world->tick, frost_ticks(&world->rules, level));
    enemy->thaws = enemy->frost_level > 0 ? tick_later(enemy->thaws, until) : until;
    set_frost(world, enemy, MAX(level, enemy->frost_level));
}

static void push(World *world, Enemy *enemy, Vec2 path)
{
    Fixed distance = world->rules.campaign.knockback;
    if (distance == 0 || !enemy->behaviour->push || !tick_reached(world->tick, enemy->next_push))
        return;
    enemy->next_push = tick_add(world->tick, PUSH_GAP_TICKS);
    enemy->behaviour->push(world, enemy, vec2_with_length(path, distance));
}

bool wound_deal(World *world, const Projectile *by, Enemy *enemy, Wound wound)
{
    if (wound_is_shielded(world, by, enemy, wound))
        return false;
    if (enemy_detail_of(enemy).entering)
        return true;
    int32_t percent = wound.percent * frost_brittle_percent(enemy->frost_level) / 100;
    Damage damage = {divide_nearest(world->rules.bullet_damage * percent, 100),
                     by->entity->state.kind, by->shooter};
    const Player *shooter = pool_get(&world->players, by->shooter);
    if (shooter)
        combatant_of(world, shooter)->tallies.damage += (uint32_t)MIN(damage.amount, enemy->health);
    if (damage.amount < enemy->health && wound.frost_level > 0)
        freeze(world, enemy, wound.frost_level);
    if (damage.amount < enemy->health && wound.pushes)
        push(world, enemy, wound.path);
    enemy_hurt(world, enemy, damage);
    return true;
}

void enemies_thaw(World *world)
{
    POOL_EACH (Enemy, enemy, &world->enemies)
        if (enemy->frost_level > 0 && tick_reached(world->tick, enemy->thaws))
            set_frost(world, enemy, 0);
}

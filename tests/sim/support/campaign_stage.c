#include "tests/sim/support/campaign_stage.h"

#include "common/rules/preset.h"
#include "tests/sim/support/cheats.h"

Rules campaign_stage_rules(void)
{
    Rules rules = preset_rules(PRESET_CAMPAIGN);
    rules.arena_wall_percent = rules.arena_crate_percent = 0;
    rules.crate_drop_percent = rules.enemy_drop_percent = 0;
    rules.first_wave_ticks = 3600 * TICK_HZ;
    rules.bullet_damage = PLAIN_DAMAGE;
    rules.campaign.knockback = 0;
    rules.campaign.harm_rewind_ticks = 0;
    return rules;
}

World *campaign_stage_world(Rules rules, uint64_t seed)
{
    return world_create((WorldDesc){
        .rules = &rules, .seed = seed, .max_players = STAGE_PLAYERS, .mode = MODE_CAMPAIGN});
}

Enemy *stage_dummy(World *world, int x, int y)
{
    Enemy *dummy = stage_target(world, ENEMY_PATROLLER, (Tile){x, y});
    dummy->health = dummy->full_health = DUMMY_HEALTH;
    return dummy;
}

void stage_upgrade(World *world, const Player *player, Upgrade upgrade)
{
    for (int i = 0; i < RULES_MAX_BULLETS; i++) {
        Upgrades *upgrades = &combatant_of(world, player)->chambers[i].upgrades;
        *upgrades = upgrades_with(*upgrades, upgrade, upgrades_level(*upgrades, upgrade) + 1);
    }
}

void stage_volley(World *world, Player *player, Weapon weapon, double x, double y)
{
    stage_shoot(world, player, weapon, stage_point(x, y));
    stage_run(world, 3 * TICK_HZ / 2);
    while (world->legs.live > 0)
        world_tick(world);
}

int32_t stage_win_until(World *world, CampaignStage stage)
{
    int32_t ticks = 0;
    do {
        cheat_kill_enemies(world);
        world_tick(world);
        ASSERT(ticks < 3600 * TICK_HZ);
        ticks++;
    } while (world_campaign(world).stage != stage);
    return ticks;
}

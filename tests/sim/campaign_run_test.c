/* The course of a run: waves, picks, lives, revives and what follows the last boss. */
#include "common/campaign/details.h"
#include "common/rules/enemy_stats.h"
#include "common/rules/preset.h"
#include "tests/sim/support/campaign_stage.h"
#include "tests/sim/support/monkey.h"
#include "tests/sim/support/world_audit.h"
#include "tests/support/test.h"

static World *run_from(int32_t wave, uint64_t seed)
{
    Rules rules = preset_rules(PRESET_CAMPAIGN);
    rules.campaign.start_wave = wave;
    rules.enemy_drop_percent = 0;
    return campaign_stage_world(rules, seed);
}

static int32_t upgrades_held(const World *world, const Player *player)
{
    Build build = world_build(world, stage_id(player));
    int32_t total = 0;
    for (uint32_t i = 0; i < build.count; i++)
        total += upgrades_total(build.bullets[i]);
    return total;
}

static void vote(World *world, const Player *player, Vote value)
{
    world_choose(world, stage_id(player), &(Choice){.type = CHOICE_VOTE, .value = (uint8_t)value});
}

TEST(twenty_waves_in_four_acts_each_with_its_arena_theme_and_boss_win_the_run)
{
    World *world = run_from(1, 1);
    const Player *player = stage_join(world, 1);
    uint32_t first_arena = world_arena_number(world), bonus = 0;
    for (uint32_t wave = 1; wave <= 20; wave++) {
        uint64_t spawned = world->enemies.taken;
        stage_win_until(world, wave % 5 ? STAGE_WAVE : STAGE_BOSS);
        CampaignStatus status = world_campaign(world);
        assert_int_equal(world->round.wave, wave);
        assert_int_equal(status.act, (wave + 4) / 5);
        assert_int_equal(world_arena_number(world) - first_arena, status.act - 1);
        assert_int_equal(status.theme != THEME_OF_NOTHING, wave % 5 == 3);
        assert_int_equal(upgrades_held(world, player), (wave - 1) / 2);
        assert_false(status.won);
        world_tick(world);
        if (wave % 5 == 0)
            assert_int_equal(((Enemy *)pool_first(&world->enemies))->behaviour->kind,
                             ENEMY_SMASHER + wave / 5 - 1);
        stage_win_until(world, STAGE_CLEARED);
        if (wave == 1)
            assert_int_equal(world->enemies.taken - spawned, 4);
        bonus += 25 * wave;
        assert_int_equal(player->score, bonus);
    }
    stage_win_until(world, STAGE_RESULTS);
    assert_true(world_campaign(world).won && world_campaign(world).may_go_on);
    world_destroy(world);
}

TEST(bullets_fire_in_turn_and_a_lobbed_one_is_slower_to_return)
{
    for (Weapon weapon = WEAPON_BOLT; weapon <= WEAPON_LOB; weapon++) {
        World *world = campaign_stage_world(campaign_stage_rules(), 1);
        Player *player = stage_player(world, (Tile){0, 0});
        for (int i = 0; i < 8; i++)
            stage_shoot(world, player, weapon, stage_point(9, 0));
        stage_run(world, 25);
        uint8_t chamber = 0;
        POOL_EACH (const Projectile, bullet, &world->bullets)
            assert_int_equal(shot_detail(bullet->entity->state.detail).chamber, chamber++);
        assert_int_equal(chamber, 7);

        /* However fast a client asks, it gets seven shots in a second, or in a second and a half.
         */
        for (int tick = 25; tick < 30 * TICK_HZ - 15; tick++) {
            if (player->commands_queued == 0)
                stage_shoot(world, player, weapon, stage_point(9, 0));
            world_tick(world);
        }
        assert_int_equal(world->shots_fired, weapon == WEAPON_BOLT ? 7 * 30 : 7 * 20);
        world_destroy(world);
    }
}

TEST(a_pick_puts_one_of_three_cards_on_the_chosen_bullet_once)
{
    World *world = run_from(2, 1);
    const Player *quick = stage_join(world, 1), *slow = stage_join(world, 2);
    world_choose(world, stage_id(quick), &(Choice){.type = CHOICE_PICK});
    stage_win_until(world, STAGE_PICK);
    Build offered = world_build(world, stage_id(quick));
    assert_true(offered.has_offer);
    assert_true(offered.offer[0] != offered.offer[1] && offered.offer[1] != offered.offer[2] &&
                offered.offer[0] != offered.offer[2]);

    const Choice choices[] = {{CHOICE_PICK, .value = 3},
                              {CHOICE_PICK, .chamber = 7},
                              {CHOICE_PICK, .picks = 1},
                              {200, .value = 1},
                              {CHOICE_PICK, .value = 2, .chamber = 5},
                              {CHOICE_PICK, .value = 1},
                              {CHOICE_PICK, .picks = 1}};
    for (size_t i = 0; i < COUNT_OF(choices); i++)
        world_choose(world, stage_id(quick), &choices[i]);
    assert_int_equal(upgrades_held(world, quick), 1);
    assert_int_equal(
        upgrades_level(world_build(world, stage_id(quick)).bullets[5], offered.offer[2]), 1);

    assert_int_equal(upgrades_held(world, slow), 0);
    assert_int_equal(stage_win_until(world, STAGE_REST), 15 * TICK_HZ);
    assert_int_equal(upgrades_held(world, slow), 1);
    world_destroy(world);
}

TEST(the_run_goes_on_as_soon_as_all_have_picked)
{
    World *world = run_from(2, 1);
    const Player *player = stage_join(world, 1);
    stage_win_until(world, STAGE_PICK);
    world_choose(world, stage_id(player), &(Choice){.type = CHOICE_PICK});
    assert_int_equal(stage_win_until(world, STAGE_REST), 1);
    world_destroy(world);
}

TEST(a_newcomer_gets_as_many_upgrades_and_rejoining_gains_neither_cards_nor_health)
{
    World *world = run_from(12, 1);
    stage_join(world, 1);
    stage_win_until(world, STAGE_WAVE);
    Player *player = stage_join(world, 2);
    assert_int_equal(upgrades_held(world, player), 5);
    stage_win_until(world, STAGE_PICK);
    player_set_health(world, player, 2);
    for (int picked = 0; picked < 2; picked++) {
        Build before = world_build(world, stage_id(player));
        stage_leave(world, player);
        player = stage_join(world, 2);
        Build after = world_build(world, stage_id(player));
        assert_int_equal(after.has_offer, !picked);
        assert_memory_equal(after.offer, before.offer, sizeof after.offer);
        assert_memory_equal(after.bullets, before.bullets, sizeof after.bullets);
        assert_int_equal(stage_health(&player->actor), 2);
        world_choose(world, stage_id(player), &(Choice){CHOICE_PICK, 1, 6, .picks = after.picks});
    }
    assert_int_equal(upgrades_held(world, player), 6);
    world_destroy(world);
}

TEST(two_seconds_beside_a_downed_friend_revives_them_at_no_cost)
{
    World *world = campaign_stage_world(campaign_stage_rules(), 1);
    Player *down = stage_player(world, (Tile){0, 0}), *helper = stage_player(world, (Tile){2, 1});
    stage_down(world, down);
    stage_run(world, 5 * TICK_HZ);
    assert_int_equal(stage_state(&down->actor)->detail, 0);
    stage_step(world, helper, DIRECTION_WEST);
    stage_run(world, 2 * TICK_HZ - 1);
    assert_int_equal(stage_health(&down->actor), 0);
    stage_run(world, 6);
    assert_int_equal(stage_health(&down->actor), 3);
    assert_int_equal(world_campaign(world).lives, 2);
    assert_int_equal(world_build(world, stage_id(helper)).tallies.revives, 1);
    world_destroy(world);
}

TEST(otherwise_they_return_at_the_next_wave_for_a_life_while_any_is_left)
{
    World *world = run_from(1, 1);
    stage_player(world, (Tile){0, 0});
    Player *player = stage_join(world, 2);
    for (int lives = 1; lives >= -1; lives--) {
        player_respawn(world, player, (Tile){15, 12});
        stage_down(world, player);
        stage_win_until(world, STAGE_WAVE);
        assert_int_equal(stage_health(&player->actor), lives >= 0 ? 5 : 0);
        assert_int_equal(world_campaign(world).lives, MAX(lives, 0));
        stage_win_until(world, STAGE_CLEARED);
    }
    world_destroy(world);
}

TEST(a_team_that_is_all_down_spends_a_life_and_loses_when_it_has_none)
{
    World *world = campaign_stage_world(campaign_stage_rules(), 1);
    Player *player = stage_join(world, 1);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(stage_health(&player->actor), 5);
        stage_down(world, player);
        stage_run(world, 2 * TICK_HZ + 1);
    }
    assert_int_equal(world_campaign(world).stage, STAGE_RESULTS);
    assert_false(world_campaign(world).won);
    vote(world, player, VOTE_GO_ON);
    vote(world, player, VOTE_REMATCH);
    assert_between(stage_win_until(world, STAGE_REST), 1, TICK_HZ + 1);
    assert_int_equal(world->round.wave, 0);
    assert_int_equal(world_campaign(world).lives, 2);
    world_destroy(world);
}

TEST(a_wave_that_drags_on_gives_way_to_the_next_and_pays_nothing)
{
    World *world = run_from(1, 1);
    world->rules.invulnerable = true;
    const Player *player = stage_join(world, 1);
    stage_win_until(world, STAGE_WAVE);
    stage_run(world, 55 * TICK_HZ);
    assert_int_equal(world->round.wave, 2);
    assert_int_equal(player->score, 0);
    world_destroy(world);
}

static int32_t health_of_first_enemy(World *world, CampaignStage stage)
{
    stage_win_until(world, stage);
    while (world->enemies.live == 0)
        world_tick(world);
    return ((const Enemy *)pool_first(&world->enemies))->strength.health_percent;
}

TEST(endless_waves_are_stronger_and_no_larger)
{
    World *world = run_from(19, 1);
    const Player *player = stage_join(world, 1);
    int32_t health = health_of_first_enemy(world, STAGE_WAVE);
    uint32_t size = world_campaign(world).enemies_left;
    stage_win_until(world, STAGE_RESULTS);
    vote(world, player, VOTE_GO_ON);
    while (world->round.wave < 28)
        stage_win_until(world, STAGE_CLEARED);
    assert_between(health_of_first_enemy(world, STAGE_WAVE), 2 * health, 3 * health);
    assert_int_equal(world_campaign(world).enemies_left, size + 3);
    assert_true(world_campaign(world).won);
    world_destroy(world);
}

static int32_t boss_health_percent(World *world)
{
    world_tick(world);
    return ((const Enemy *)pool_first(&world->enemies))->strength.health_percent;
}

TEST(a_boss_follows_the_difficulty_and_the_team_and_leaving_does_not_weaken_it)
{
    static const int32_t percents[] = {80, 100, 115};
    for (int difficulty = 0; difficulty < CAMPAIGN_DIFFICULTIES; difficulty++) {
        World *world = run_from(5, 1);
        world->rules.campaign.difficulty = difficulty;
        stage_join(world, 1);
        double alone = percents[difficulty] * (1 + 4 * 0.06);
        assert_near(health_of_first_enemy(world, STAGE_BOSS), alone, 1.5);
        Player *second = stage_join(world, 2);
        assert_near(boss_health_percent(world), 1.95 * alone, 3);
        player_set_health(world, second, 0);
        stage_leave(world, second);
        assert_near(boss_health_percent(world), 1.95 * alone, 3);
        world_destroy(world);
    }
}

TEST(a_visitor_leaves_a_boss_as_they_found_it_and_those_who_began_the_fight_always_count)
{
    World *world = run_from(5, 1);
    stage_join(world, 1);
    Player *second = stage_join(world, 2);
    int32_t for_two = health_of_first_enemy(world, STAGE_BOSS);
    Player *visitor = stage_join(world, 3);
    assert_near(boss_health_percent(world), for_two * 2.9 / 1.95, 3);
    stage_leave(world, visitor);
    assert_int_equal(boss_health_percent(world), for_two);
    stage_leave(world, second);
    assert_int_equal(boss_health_percent(world), for_two);
    world_destroy(world);
}

/* Each revives the other before the next burn, and is safe when it comes. */
TEST(reviving_cannot_outlast_the_burning_floor)
{
    Rules rules = preset_rules(PRESET_CAMPAIGN);
    rules.campaign.start_wave = 5;
    rules.campaign.boss_ticks = 10 * TICK_HZ;
    rules.campaign.lives = rules.enemy_damage = rules.fire_damage = 0;
    rules.player_safe_ticks = 3 * TICK_HZ;
    rules.campaign.revive_health = 1;
    World *world = campaign_stage_world(rules, 1);
    Player *first = stage_join(world, 1), *second = stage_join(world, 2);
    stage_win_until(world, STAGE_BOSS);
    stage_run(world, 10 * TICK_HZ - 1);
    player_respawn(world, second, first->stepper.tile);
    player_set_health(world, first, 1);
    player_set_health(world, second, 1);
    assert_false(world_campaign(world).burning);
    stage_run(world, 1);
    assert_true(world_campaign(world).burning);
    for (int tick = 0; world_campaign(world).stage == STAGE_BOSS; tick++) {
        assert_between(tick, 0, 90 * TICK_HZ);
        world_tick(world);
    }
    assert_false(world_campaign(world).burning);
    world_destroy(world);
}

/* The map, the cards and the theme, which is all that the first act draws ahead of play. */
static uint64_t fingerprint(uint32_t day, bool daily, uint64_t seed)
{
    Rules rules = preset_rules(daily ? PRESET_DAILY : PRESET_CAMPAIGN);
    World *world = world_create((WorldDesc){&rules, seed, 4, .mode = MODE_CAMPAIGN, .day = day});
    const Player *player = stage_join(world, 1);
    uint64_t sum = 0;
    for (int32_t i = 0; i < map_area(&world->map); i++)
        sum = sum * 31 + world->map.cells[i];
    for (int pick = 0; pick < 2; pick++) {
        stage_win_until(world, STAGE_PICK);
        for (int i = 0; i < OFFER_CARDS; i++)
            sum = sum * 31 + world_build(world, stage_id(player)).offer[i];
        stage_win_until(world, STAGE_REST);
        sum = sum * 31 + world_campaign(world).theme;
    }
    world_destroy(world);
    return sum;
}

TEST(a_daily_run_is_the_same_on_every_server_that_day_and_other_runs_differ)
{
    assert_int_equal(fingerprint(20800, true, 1), fingerprint(20800, true, 2));
    assert_int_not_equal(fingerprint(20800, true, 1), fingerprint(20801, true, 1));
    assert_int_not_equal(fingerprint(20800, false, 1), fingerprint(20800, false, 2));
}

TEST(a_player_has_one_marker_which_stays_in_the_arena_for_five_seconds)
{
    World *world = campaign_stage_world(campaign_stage_rules(), 1);
    const Player *player = stage_join(world, 1);
    for (int tick = 0; tick < TICK_HZ; tick++) {
        world_choose(world, stage_id(player), &(Choice){CHOICE_MARK, .at = stage_point(500, 0)});
        world_tick(world);
    }
    assert_int_equal(world->markers.taken, 2);
    assert_int_equal(world->markers.live, 1);
    POOL_EACH (const Entity, entity, world_entities(world))
        assert_true(box_contains(map_box(&world->map), entity->state.motion.from));
    stage_run(world, 9 * TICK_HZ / 2);
    assert_int_equal(world->markers.live, 0);
    world_destroy(world);
}

TEST(random_play_keeps_the_books_and_every_run_ends)
{
    for (uint64_t seed = 1; seed <= 8; seed++) {
        World *world = run_from((int32_t)(seed * 5 - 1) % 23, seed);
        world_show_stand_ins(world, seed % 2);
        Rng rng = {seed};
        for (int tick = 0; world->round.number == 1; tick++) {
            assert_between(tick, 0, 20 * 60 * TICK_HZ);
            monkeys_play(world, &rng);
            world_tick(world);
            if (tick % 30 == 0)
                assert_null(audit_world(world));
        }
        world_destroy(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twenty_waves_in_four_acts_each_with_its_arena_theme_and_boss_win_the_run),
        cmocka_unit_test(bullets_fire_in_turn_and_a_lobbed_one_is_slower_to_return),
        cmocka_unit_test(a_pick_puts_one_of_three_cards_on_the_chosen_bullet_once),
        cmocka_unit_test(the_run_goes_on_as_soon_as_all_have_picked),
        cmocka_unit_test(
            a_newcomer_gets_as_many_upgrades_and_rejoining_gains_neither_cards_nor_health),
        cmocka_unit_test(two_seconds_beside_a_downed_friend_revives_them_at_no_cost),
        cmocka_unit_test(otherwise_they_return_at_the_next_wave_for_a_life_while_any_is_left),
        cmocka_unit_test(a_team_that_is_all_down_spends_a_life_and_loses_when_it_has_none),
        cmocka_unit_test(a_wave_that_drags_on_gives_way_to_the_next_and_pays_nothing),
        cmocka_unit_test(endless_waves_are_stronger_and_no_larger),
        cmocka_unit_test(a_boss_follows_the_difficulty_and_the_team_and_leaving_does_not_weaken_it),
        cmocka_unit_test(
            a_visitor_leaves_a_boss_as_they_found_it_and_those_who_began_the_fight_always_count),
        cmocka_unit_test(reviving_cannot_outlast_the_burning_floor),
        cmocka_unit_test(a_daily_run_is_the_same_on_every_server_that_day_and_other_runs_differ),
        cmocka_unit_test(a_player_has_one_marker_which_stays_in_the_arena_for_five_seconds),
        cmocka_unit_test(random_play_keeps_the_books_and_every_run_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

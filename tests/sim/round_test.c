/* A round: waves, health, pickups, being downed, the end and the next start. */
#include "common/rules/preset.h"
#include "server/sim/world/crates.h"
#include "server/sim/world/game_mode.h"
#include "server/sim/world/pickups.h"
#include "tests/sim/support/stage.h"
#include "tests/support/test.h"

#include <math.h>

static int count_kind(const World *world, EnemyKind kind)
{
    int count = 0;
    POOL_EACH (const Enemy, enemy, &world->enemies)
        count += stage_state(&enemy->actor)->kind == ENTITY_ENEMY + kind;
    return count;
}

TEST(the_classic_preset_spawns_one_patroller_at_1_11_and_21_seconds_in_an_open_arena)
{
    Rules rules = preset_rules(PRESET_CLASSIC);
    rules.invulnerable = 1;
    World *world = stage_world(rules, 1);
    for (int i = 0; i < STAGE_PLAYERS; i++)
        stage_player(world, (Tile){i, 0});
    for (int32_t i = 0; i < map_area(&world->map); i++)
        assert_int_equal(world->map.cells[i], CELL_FLOOR);
    for (int tick = 1; tick <= 30 * 60; tick++) {
        world_tick(world);
        int expected = (tick >= 60) + (tick >= 11 * 60) + (tick >= 21 * 60);
        assert_int_equal(world->enemies.live, expected);
        assert_int_equal(count_kind(world, ENEMY_PATROLLER), expected);
    }
    world_destroy(world);
}

TEST(the_bench_preset_keeps_64_patrollers_and_spares_the_players)
{
    World *world = stage_world(preset_rules(PRESET_BENCH), 1);
    assert_true(tile_equal(world->map.min, (Tile){-20, -20}));
    assert_true(tile_equal(world->map.max, (Tile){20, 20}));
    Player *player = stage_player(world, (Tile){0, 0});
    for (int second = 0; second < 25; second++) {
        stage_run(world, 60);
        assert_int_equal(world->enemies.live, 64);
        assert_int_equal(count_kind(world, ENEMY_PATROLLER), 64);
        enemy_hurt(world, pool_first(&world->enemies), (Damage){.amount = 3});
    }
    stage_down(world, player);
    assert_int_equal(stage_health(&player->actor), world->rules.player_health);
    world_destroy(world);
}

/* How many enemies the last of these waves brings. */
static int wave_size(Rules rules, int players, int wave)
{
    rules.invulnerable = 1;
    World *world = stage_world(rules, 1);
    for (int i = 0; i < players; i++)
        stage_player(world, (Tile){i, 0});
    uint64_t before = 0;
    for (int i = 0; i < wave; i++) {
        enemies_clear(world);
        before = world->enemies.taken;
        stage_run(world, 600);
    }
    int size = (int)(world->enemies.taken - before);
    world_destroy(world);
    return size;
}

TEST(survival_starts_with_one_enemy_and_grows_with_waves_and_players)
{
    Rules rules = preset_rules(PRESET_SURVIVAL);
    assert_int_equal(wave_size(rules, 1, 1), 1);
    assert_int_equal(wave_size(rules, 4, 1), 1);
    assert_true(wave_size(rules, 1, 10) > 1);
    assert_true(wave_size(rules, 4, 10) > wave_size(rules, 1, 10));
}

TEST(a_wave_is_as_large_as_the_manuals_formula_says)
{
    Rules rules = stage_rules();
    rules.first_wave_size = 2;
    rules.wave_growth = FIXED_ONE * 3 / 2;
    for (int players = 1; players <= 4; players++)
        for (int wave = 1; wave <= 4; wave++)
            assert_near(wave_size(rules, players, wave),
                        2 + floor(1.5 * (wave - 1) * (1 + 0.5 * (players - 1))), 0);
}

TEST(kinds_spawn_by_their_shares_from_their_first_wave_on)
{
    Rules rules = stage_rules();
    rules.first_wave_size = 400;
    rules.wave_ticks = 60;
    rules.kinds[ENEMY_CHASER] = (KindRules){.share = 3, .first_wave = 2};
    rules.kinds[ENEMY_DODGER].share = 0;
    World *world = stage_world(rules, 1);
    stage_run(world, 90);
    assert_int_equal(count_kind(world, ENEMY_PATROLLER), 400);
    enemies_clear(world);
    stage_run(world, 60);
    assert_near(count_kind(world, ENEMY_CHASER), 300, 30);
    assert_int_equal(count_kind(world, ENEMY_CHASER) + count_kind(world, ENEMY_PATROLLER), 400);
    world_destroy(world);
}

TEST(nothing_spawns_on_or_beside_a_player_even_one_in_mid_step)
{
    Rules rules = stage_rules();
    rules.arena_width = rules.arena_height = 20;
    rules.population = 40;
    rules.invulnerable = 1;
    for (rules.spawn_clearance = 1; rules.spawn_clearance <= 5; rules.spawn_clearance += 4) {
        World *world = stage_world(rules, 1);
        Player *player = stage_player(world, (Tile){0, 0});
        for (int tick = 0; tick < 240; tick++) {
            if (tick % 6 == 0)
                stage_step(world, player, tick % 12 ? DIRECTION_WEST : DIRECTION_EAST);
            world_tick(world);
            assert_int_equal(world->enemies.live, 40);
            POOL_EACH (const Enemy, enemy, &world->enemies) {
                double x = stage_x(world, &enemy->actor) - stage_x(world, &player->actor);
                double y = stage_y(world, &enemy->actor) - stage_y(world, &player->actor);
                assert_true(fmax(fabs(x), fabs(y)) > rules.spawn_clearance);
            }
            enemies_clear(world);
        }
        world_destroy(world);
    }
}

TEST(a_second_of_safety_follows_a_spawn_and_each_of_five_hits)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_join(world, 1);
    stage_target(world, ENEMY_PATROLLER, player->stepper.tile);
    for (int tick = 1; tick <= 300; tick++) {
        world_tick(world);
        assert_int_equal(stage_health(&player->actor), 5 - tick / 60);
    }
    assert_int_equal(player->downs, 1);
    world_destroy(world);
}

TEST(a_downed_player_does_nothing_until_the_next_wave_returns_them_by_a_team_mate)
{
    World *world = stage_world(stage_rules(), 1);
    Player *downed = stage_player(world, (Tile){-15, 0});
    stage_player(world, (Tile){15, 0});
    stage_run(world, 100);
    stage_down(world, downed);
    stage_step(world, downed, DIRECTION_EAST);
    stage_shoot(world, downed, WEAPON_BOLT, stage_point(0, 0));
    stage_run(world, 11 * 60 - 101);
    assert_int_equal(stage_health(&downed->actor), 0);
    assert_near(stage_x(world, &downed->actor), -15, 0);
    assert_int_equal(world->shots_fired, 0);

    world_tick(world);
    assert_int_equal(stage_health(&downed->actor), 5);
    assert_near(stage_x(world, &downed->actor), 15, 3);
    stage_run(world, 59);
    assert_true(stage_state(&downed->actor)->safe);
    world_tick(world);
    assert_false(stage_state(&downed->actor)->safe);
    world_destroy(world);
}

TEST(when_all_are_down_the_scores_stay_for_a_while_and_then_a_clean_round_starts)
{
    Rules rules = stage_rules();
    rules.first_wave_size = 1;
    World *world = stage_world(rules, 1);
    Player *first = stage_player(world, (Tile){0, 0}), *second = stage_player(world, (Tile){1, 0});
    pickup_drop(world, (Tile){9, 9});
    stage_run(world, 70);
    first->score = 50;
    stage_down(world, first);
    world_tick(world);
    assert_int_equal(world->round.phase, ROUND_PLAYING);
    stage_down(world, second);
    stage_run(world, rules.scoreboard_ticks);
    assert_int_equal(world->round.phase, ROUND_OVER);
    assert_int_equal(first->score, 50);
    Player *late = stage_join(world, 3);
    assert_int_equal(stage_health(&late->actor), 0);

    world_tick(world);
    assert_int_equal(world->round.phase, ROUND_PLAYING);
    assert_int_equal(world->round.number, 2);
    POOL_EACH (const Player, player, &world->players) {
        assert_int_equal(stage_health(&player->actor), 5);
        assert_int_equal(player->score + player->downs, 0);
    }
    stage_run(world, 59);
    assert_int_equal(world->enemies.live + world->pickups.live, 0);
    world_tick(world);
    assert_int_equal(world->enemies.live, 1);
    assert_int_equal(world->round.wave, 1);
    world_destroy(world);
}

TEST(a_player_who_joins_mid_round_plays_at_once_and_leaving_can_end_the_round)
{
    World *world = stage_world(stage_rules(), 1);
    Player *first = stage_player(world, (Tile){0, 0});
    stage_run(world, 200);
    Player *late = stage_join(world, 2);
    assert_true(player_is_active(late) && stage_state(&late->actor)->safe);
    stage_down(world, first);
    world_tick(world);
    assert_int_equal(world->round.phase, ROUND_PLAYING);
    stage_leave(world, late);
    world_tick(world);
    assert_int_equal(world->round.phase, ROUND_OVER);
    world_destroy(world);
}

TEST(a_lone_player_who_is_away_is_not_hurt_and_misses_no_wave)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    stage_target(world, ENEMY_PATROLLER, (Tile){0, 0});
    player_set_away(world, player, true);
    stage_run(world, 700);
    assert_int_equal(stage_health(&player->actor), 5);
    assert_int_equal(world->round.wave, 0);
    assert_int_equal(world->round.phase, ROUND_PLAYING);
    world_destroy(world);
}

TEST(the_round_goes_on_while_its_last_standing_player_is_away)
{
    World *world = stage_world(stage_rules(), 1);
    Player *downed = stage_player(world, (Tile){0, 0});
    player_set_away(world, stage_player(world, (Tile){5, 0}), true);
    stage_down(world, downed);
    stage_run(world, 60);
    assert_int_equal(world->round.phase, ROUND_PLAYING);
    assert_int_equal(stage_health(&downed->actor), 5);
    world_destroy(world);
}

TEST(only_a_hurt_player_takes_health_and_never_beyond_full)
{
    Rules rules = stage_rules();
    rules.pickup_health = 2;
    World *world = stage_world(rules, 1);
    Player *player = stage_player(world, (Tile){0, 0});
    for (int i = 0; i < 3; i++)
        pickup_drop(world, (Tile){0, 0});
    stage_run(world, 10);
    assert_int_equal(world->pickups.live, 3);
    player_hurt(world, player, (Damage){.amount = 3});
    stage_run(world, 10);
    assert_int_equal(stage_health(&player->actor), 5);
    assert_int_equal(world->pickups.live, 1);

    stage_run(world, rules.pickup_ticks - 21);
    assert_int_equal(world->pickups.live, 1);
    world_tick(world);
    assert_int_equal(world->pickups.live, 0);
    world_destroy(world);
}

TEST(crates_and_enemies_drop_health_as_often_as_set)
{
    Rules rules = stage_rules();
    rules.crate_drop_percent = 40;
    rules.enemy_drop_percent = 10;
    World *world = stage_world(rules, 1);
    uint32_t by_crates = 0, by_enemies = 0;
    for (int i = 0; i < 1000; i++) {
        map_set(&world->map, (Tile){1, 1}, cell_crate(1));
        crate_chop(world, (Tile){1, 1});
        by_crates += world->pickups.live;
        pickups_clear(world);
        enemy_hurt(world, stage_target(world, ENEMY_CHASER, (Tile){2, 2}), (Damage){.amount = 3});
        by_enemies += world->pickups.live;
        pickups_clear(world);
        world_tick(world);
    }
    assert_near(by_crates, 400, 50);
    assert_near(by_enemies, 100, 30);
    world_destroy(world);
}

TEST(an_enemy_with_more_health_than_a_byte_holds_is_shown_to_scale_and_never_as_dead)
{
    Rules rules = stage_rules();
    rules.enemy_health = 1000;
    World *world = stage_world(rules, 1);
    Enemy *boss = stage_target(world, ENEMY_PATROLLER, (Tile){5, 5});
    assert_int_equal(stage_health(&boss->actor), 255);
    enemy_hurt(world, boss, (Damage){.amount = 800});
    assert_int_equal(stage_health(&boss->actor), 51);
    enemy_hurt(world, boss, (Damage){.amount = 199});
    assert_int_equal(stage_health(&boss->actor), 1);
    enemy_hurt(world, boss, (Damage){.amount = 1});
    assert_int_equal(world->enemies.live, 0);
    world_destroy(world);
}

static int32_t spare_players_and_double_the_rest(const World *world, const Actor *victim,
                                                 Damage damage)
{
    (void)world;
    return actor_is_player(victim) ? 0 : 2 * damage.amount;
}

TEST(a_mode_decides_what_a_hit_takes)
{
    World *world = stage_world(stage_rules(), 1);
    GameMode mode = *world->mode;
    mode.damage = spare_players_and_double_the_rest;
    world->mode = &mode;
    Player *player = stage_player(world, (Tile){0, 0});
    Enemy *enemy = stage_target(world, ENEMY_PATROLLER, (Tile){5, 5});
    player_hurt(world, player, (Damage){.amount = 1});
    enemy_hurt(world, enemy, (Damage){.amount = 1});
    assert_int_equal(stage_health(&player->actor), 5);
    assert_int_equal(stage_health(&enemy->actor), 1);
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mode_decides_what_a_hit_takes),
        cmocka_unit_test(
            an_enemy_with_more_health_than_a_byte_holds_is_shown_to_scale_and_never_as_dead),
        cmocka_unit_test(
            the_classic_preset_spawns_one_patroller_at_1_11_and_21_seconds_in_an_open_arena),
        cmocka_unit_test(the_bench_preset_keeps_64_patrollers_and_spares_the_players),
        cmocka_unit_test(survival_starts_with_one_enemy_and_grows_with_waves_and_players),
        cmocka_unit_test(a_wave_is_as_large_as_the_manuals_formula_says),
        cmocka_unit_test(kinds_spawn_by_their_shares_from_their_first_wave_on),
        cmocka_unit_test(nothing_spawns_on_or_beside_a_player_even_one_in_mid_step),
        cmocka_unit_test(a_second_of_safety_follows_a_spawn_and_each_of_five_hits),
        cmocka_unit_test(
            a_downed_player_does_nothing_until_the_next_wave_returns_them_by_a_team_mate),
        cmocka_unit_test(
            when_all_are_down_the_scores_stay_for_a_while_and_then_a_clean_round_starts),
        cmocka_unit_test(a_player_who_joins_mid_round_plays_at_once_and_leaving_can_end_the_round),
        cmocka_unit_test(a_lone_player_who_is_away_is_not_hurt_and_misses_no_wave),
        cmocka_unit_test(only_a_hurt_player_takes_health_and_never_beyond_full),
        cmocka_unit_test(crates_and_enemies_drop_health_as_often_as_set),
        cmocka_unit_test(the_round_goes_on_while_its_last_standing_player_is_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

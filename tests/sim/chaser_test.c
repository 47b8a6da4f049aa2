/* The chaser: whom it follows, how it gets there, and what it does to whatever blocks it. */
#include "tests/sim/support/stage.h"
#include "tests/support/test.h"

#include <stdlib.h>

static int tiles_between(const Enemy *chaser, const Player *player)
{
    return abs(stage_stepper(chaser)->tile.x - player->stepper.tile.x) +
           abs(stage_stepper(chaser)->tile.y - player->stepper.tile.y);
}

static void build_wall(World *world, int x, int top, int bottom)
{
    for (int y = top; y <= bottom; y++)
        map_set(&world->map, (Tile){x, y}, CELL_WALL);
}

TEST(by_default_it_is_slower_than_a_player)
{
    Rules rules = stage_rules();
    rules.chaser_step_ticks = rules_default().chaser_step_ticks;
    World *world = stage_world(rules, 1);
    stage_player(world, (Tile){20, 0});
    Enemy *chaser = stage_spawn(world, ENEMY_CHASER, (Tile){0, 0});
    stage_run(world, 61);
    assert_between(stage_x(world, &chaser->actor), 0.4, 9.9);
    world_destroy(world);
}

TEST(given_a_players_pace_it_moves_exactly_as_a_player_does)
{
    Rules rules = stage_rules();
    rules.chaser_step_ticks = 6;
    World *world = stage_world(rules, 1);
    Player *player = stage_player(world, (Tile){0, 0});
    Enemy *chaser = stage_spawn(world, ENEMY_CHASER, (Tile){-15, -15});
    for (int i = 0; i < 14; i++)
        stage_step(world, player, DIRECTION_SOUTH_EAST);
    for (int tick = 0; tick < 14 * 8; tick++) {
        world_tick(world);
        assert_near(stage_x(world, &chaser->actor), stage_x(world, &player->actor) - 15, 0);
        assert_near(stage_y(world, &chaser->actor), stage_y(world, &player->actor) - 15, 0);
    }
    world_destroy(world);
}

TEST(it_follows_the_nearest_player_who_is_standing)
{
    World *world = stage_world(stage_rules(), 1);
    Player *far = stage_player(world, (Tile){-9, 0}), *near = stage_player(world, (Tile){5, 0});
    Enemy *chaser = stage_spawn(world, ENEMY_CHASER, (Tile){0, 0});
    stage_run(world, 70);
    assert_int_equal(tiles_between(chaser, near), 1);
    stage_down(world, near);
    stage_run(world, 240);
    assert_int_equal(tiles_between(chaser, far), 1);
    world_destroy(world);
}

TEST(it_walks_away_from_a_player_to_get_around_a_wall)
{
    World *world = stage_world(stage_rules(), 1);
    build_wall(world, 0, -20, 10);
    Player *player = stage_player(world, (Tile){1, 0});
    Enemy *chaser = stage_spawn(world, ENEMY_CHASER, (Tile){-1, 0});
    stage_run(world, 22 * 15);
    assert_int_equal(stage_health(&player->actor), 5);
    stage_run(world, 2 * 15);
    assert_int_equal(tiles_between(chaser, player), 1);
    assert_int_equal(stage_health(&player->actor), 4);
    world_destroy(world);
}

TEST(it_reaches_a_player_from_anywhere_in_a_dense_arena)
{
    Rules rules = stage_rules();
    rules.arena_width = rules.arena_height = 30;
    rules.arena_wall_percent = 25;
    rules.arena_crate_percent = 15;
    for (uint64_t seed = 0; seed < 40; seed++) {
        World *world = stage_world(rules, seed);
        Player *player = stage_player(world, (Tile){-15, (int)seed % 30 - 15});
        stage_spawn(world, ENEMY_CHASER, (Tile){14, (int)seed * 7 % 30 - 15});
        for (int tick = 0; tick < 1800 && stage_health(&player->actor) == 5; tick++)
            world_tick(world);
        assert_int_equal(stage_health(&player->actor), 4);
        world_destroy(world);
    }
}

TEST(a_player_blocks_it_and_is_attacked_once_for_each_cooldown)
{
    Rules rules = stage_rules();
    rules.player_safe_ticks = 0;
    rules.chaser_attack_ticks = 45;
    World *world = stage_world(rules, 1);
    Player *player = stage_player(world, (Tile){0, 0});
    Enemy *chaser = stage_spawn(world, ENEMY_CHASER, (Tile){1, 0});
    for (int tick = 0; tick < 4 * 45; tick++) {
        world_tick(world);
        assert_int_equal(stage_health(&player->actor), 4 - tick / 45);
        assert_near(stage_x(world, &chaser->actor), 1, 0);
    }
    world_destroy(world);
}

TEST(standing_on_its_tile_is_no_refuge)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    stage_spawn(world, ENEMY_CHASER, (Tile){0, 0});
    stage_run(world, 10);
    assert_int_equal(stage_health(&player->actor), 4);
    world_destroy(world);
}

TEST(a_safe_player_does_not_shield_another_on_the_same_tile)
{
    World *world = stage_world(stage_rules(), 1);
    Player *safe = stage_player(world, (Tile){0, 0}), *exposed = stage_player(world, (Tile){0, 0});
    player_hurt(world, safe, (Damage){.amount = 1});
    stage_spawn(world, ENEMY_CHASER, (Tile){1, 0});
    stage_run(world, 10);
    assert_int_equal(stage_health(&safe->actor), 4);
    assert_int_equal(stage_health(&exposed->actor), 4);
    world_destroy(world);
}

TEST(it_chops_through_a_crate_that_is_the_only_way)
{
    World *world = stage_world(stage_rules(), 1);
    build_wall(world, 0, -20, 20);
    map_set(&world->map, (Tile){0, 0}, cell_crate(3));
    Player *player = stage_player(world, (Tile){3, 0});
    Enemy *chaser = stage_spawn(world, ENEMY_CHASER, (Tile){-1, 0});
    stage_run(world, 120);
    assert_int_equal(map_cell(&world->map, (Tile){0, 0}), cell_crate(1));
    assert_near(stage_x(world, &chaser->actor), -1, 0);
    stage_run(world, 80);
    assert_int_equal(tiles_between(chaser, player), 1);
    world_destroy(world);
}

TEST(chasers_queue_in_a_corridor)
{
    World *world = stage_world(stage_rules(), 1);
    build_wall(world, -1, -20, 20);
    build_wall(world, 1, -20, 20);
    Player *player = stage_player(world, (Tile){0, 0});
    for (int i = 0; i < 3; i++)
        stage_spawn(world, ENEMY_CHASER, (Tile){0, 4 + 2 * i});
    stage_run(world, 150);
    int place = 1;
    POOL_EACH (const Enemy, chaser, &world->enemies)
        assert_int_equal(tiles_between(chaser, player), place++);
    world_destroy(world);
}

TEST(it_stands_still_with_no_one_to_chase)
{
    World *world = stage_world(stage_rules(), 1);
    player_set_away(world, stage_player(world, (Tile){0, 0}), true);
    Enemy *chaser = stage_spawn(world, ENEMY_CHASER, (Tile){5, 5});
    stage_run(world, 120);
    assert_true(vec2_equal(actor_at(&chaser->actor, world->tick), stage_point(5, 5)));
    world_destroy(world);
}

TEST(it_crosses_the_largest_arena_though_a_search_there_takes_many_ticks)
{
    Rules rules = stage_rules();
    rules.arena_width = rules.arena_height = MAP_MAX_SIDE;
    rules.chaser_step_ticks = 2;
    World *world = stage_world(rules, 1);
    build_wall(world, 0, -200, 200);
    Player *player = stage_player(world, (Tile){20, 0});
    Enemy *chaser = stage_spawn(world, ENEMY_CHASER, (Tile){-20, 0});
    stage_run(world, 2);
    assert_true(flow_field_is_searching(&world->flow_field));
    stage_run(world, TICK_HZ / 4);
    assert_false(flow_field_is_searching(&world->flow_field));
    for (int tick = 0; tick < 30 * TICK_HZ && tiles_between(chaser, player) > 1; tick++)
        world_tick(world);
    assert_int_equal(tiles_between(chaser, player), 1);
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_default_it_is_slower_than_a_player),
        cmocka_unit_test(given_a_players_pace_it_moves_exactly_as_a_player_does),
        cmocka_unit_test(it_follows_the_nearest_player_who_is_standing),
        cmocka_unit_test(it_walks_away_from_a_player_to_get_around_a_wall),
        cmocka_unit_test(it_reaches_a_player_from_anywhere_in_a_dense_arena),
        cmocka_unit_test(a_player_blocks_it_and_is_attacked_once_for_each_cooldown),
        cmocka_unit_test(standing_on_its_tile_is_no_refuge),
        cmocka_unit_test(a_safe_player_does_not_shield_another_on_the_same_tile),
        cmocka_unit_test(it_chops_through_a_crate_that_is_the_only_way),
        cmocka_unit_test(chasers_queue_in_a_corridor),
        cmocka_unit_test(it_stands_still_with_no_one_to_chase),
        cmocka_unit_test(it_crosses_the_largest_arena_though_a_search_there_takes_many_ticks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Settings and tactics that could make players safer than the rules intend. */
#include "tests/sim/support/cheats.h"
#include "tests/sim/support/stage.h"
#include "tests/support/test.h"

TEST(players_who_spread_out_cannot_stop_the_spawning)
{
    Rules rules = stage_rules();
    rules.arena_width = rules.arena_height = 15;
    rules.spawn_clearance = 8;
    rules.population = 3;
    World *world = stage_world(rules, 1);
    for (int i = 0; i < 4; i++)
        stage_player(world, (Tile){i % 2 ? 4 : -4, i / 2 ? 4 : -4});
    stage_run(world, 5 * TICK_HZ);
    assert_int_equal(world->enemies.live, 3);
    world_destroy(world);
}

TEST(many_dodgers_with_few_fires_still_do_harm)
{
    Rules rules = stage_rules();
    rules.fire_pool = (PoolRules){.size = 2, .policy = POOL_RECYCLE};
    World *world = stage_world(rules, 1);
    Player *player = stage_player(world, (Tile){0, 0});
    for (int i = 0; i < 24; i++) {
        stage_spawn(world, ENEMY_DODGER, (Tile){i % 6 - 3, 4 + i / 6});
        stage_run(world, 7);
    }
    stage_run(world, 10 * TICK_HZ);
    assert_true(stage_state(&player->actor)->hurts > 0);
    world_destroy(world);
}

TEST(a_player_inside_a_wall_is_not_safe_from_chasers)
{
    Rules rules = stage_rules();
    rules.player_blocked_by = 0;
    World *world = stage_world(rules, 1);
    Player *player = stage_player(world, (Tile){0, 0});
    cheat_set_cell(world, (Tile){0, 0}, CELL_WALL);
    stage_spawn(world, ENEMY_CHASER, (Tile){3, 0});
    stage_run(world, 5 * TICK_HZ);
    assert_true(stage_state(&player->actor)->hurts > 0);
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_who_spread_out_cannot_stop_the_spawning),
        cmocka_unit_test(many_dodgers_with_few_fires_still_do_harm),
        cmocka_unit_test(a_player_inside_a_wall_is_not_safe_from_chasers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

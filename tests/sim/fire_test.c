/* Falling fire. */
#include "tests/sim/support/stage.h"
#include "tests/support/test.h"

/* 10 units at 8 a second. */
enum { FALL_TICKS = 75 };

TEST(it_drops_straight_down_past_walls_onto_its_tile_and_ends_there)
{
    World *world = stage_world(stage_rules(), 1);
    map_set(&world->map, (Tile){3, 0}, CELL_WALL);
    fire_drop(world, (Tile){3, 4});
    const EntityState *fire = &((Projectile *)pool_first(&world->fires))->entity->state;
    for (int tick = 1; tick <= FALL_TICKS; tick++) {
        assert_int_equal(world->fires.live, 1);
        world_tick(world);
        Vec2 at = motion_at(&fire->motion, world->tick);
        assert_near(fixed_to_units(at.x), 3, 0);
        assert_near(fixed_to_units(at.y), -6 + 8 * tick / 60.0, 0.001);
    }
    assert_int_equal(world->fires.live, 0);
    world_destroy(world);
}

TEST(it_hurts_a_player_on_its_tile_and_none_beside_or_below)
{
    World *world = stage_world(stage_rules(), 1);
    Player *marked = stage_player(world, (Tile){0, 0});
    Player *beside = stage_player(world, (Tile){6, 0}), *below = stage_player(world, (Tile){5, 1});
    fire_drop(world, (Tile){0, 0});
    fire_drop(world, (Tile){5, 0});
    stage_run(world, FALL_TICKS);
    assert_int_equal(stage_health(&marked->actor), 4);
    assert_int_equal(stage_health(&beside->actor), 5);
    assert_int_equal(stage_health(&below->actor), 5);
    world_destroy(world);
}

TEST(it_is_spent_on_whoever_it_meets_on_the_way)
{
    World *world = stage_world(stage_rules(), 1);
    Player *marked = stage_player(world, (Tile){0, 0}), *above = stage_player(world, (Tile){0, -5});
    Enemy *enemy = stage_target(world, ENEMY_CHASER, (Tile){5, -5});
    fire_drop(world, (Tile){0, 0});
    fire_drop(world, (Tile){5, 0});
    stage_run(world, FALL_TICKS);
    assert_int_equal(stage_health(&above->actor), 4);
    assert_int_equal(stage_health(&marked->actor), 5);
    assert_int_equal(stage_health(&enemy->actor), 2);
    world_destroy(world);
}

TEST(a_player_can_step_off_the_marked_tile)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    fire_drop(world, (Tile){0, 0});
    stage_run(world, FALL_TICKS - 15);
    stage_step(world, player, DIRECTION_WEST);
    stage_run(world, 30);
    assert_int_equal(stage_health(&player->actor), 5);
    world_destroy(world);
}

TEST(a_kill_by_fire_scores_for_no_one)
{
    World *world = stage_world(stage_rules(), 1);
    Player *player = stage_player(world, (Tile){0, 0});
    stage_target(world, ENEMY_PATROLLER, (Tile){5, 0});
    for (int i = 0; i < 3; i++)
        fire_drop(world, (Tile){5, 0});
    stage_run(world, FALL_TICKS);
    assert_int_equal(world->enemies.live, 0);
    assert_int_equal(player->score + player->kills, 0);
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_drops_straight_down_past_walls_onto_its_tile_and_ends_there),
        cmocka_unit_test(it_hurts_a_player_on_its_tile_and_none_beside_or_below),
        cmocka_unit_test(it_is_spent_on_whoever_it_meets_on_the_way),
        cmocka_unit_test(a_player_can_step_off_the_marked_tile),
        cmocka_unit_test(a_kill_by_fire_scores_for_no_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The patroller, measured from where it is on each tick. */
#include "tests/sim/support/stage.h"
#include "tests/support/test.h"

#include <math.h>

static double distance(Vec2 a, Vec2 b)
{
    return hypot(fixed_to_units(a.x - b.x), fixed_to_units(a.y - b.y));
}

/* Ticks for as long as the enemy keeps moving, or keeps still. Gives how long that was. */
static int run_while(World *world, const Enemy *enemy, bool moving)
{
    int ticks = 0;
    while (ticks < 10000 && moving != vec2_equal(actor_at(&enemy->actor, world->tick),
                                                 actor_at(&enemy->actor, world->tick + 1))) {
        world_tick(world);
        ticks++;
    }
    return ticks;
}

TEST(it_flies_at_5_units_a_second_to_within_a_fifth_of_its_spot_and_waits_2_seconds)
{
    double farthest = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        World *world = stage_world(stage_rules(), seed);
        Enemy *enemy = stage_spawn(world, ENEMY_PATROLLER, (Tile){3, -4});
        for (int leg = 0; leg < 20; leg++) {
            Vec2 from = actor_at(&enemy->actor, world->tick), spot = stage_spot(enemy);
            int ticks = run_while(world, enemy, true);
            Vec2 to = actor_at(&enemy->actor, world->tick);
            assert_near(distance(from, to), 5 * ticks / 60.0, 0.02);
            /* It stops on the first tick within reach, and not on a later one. */
            assert_between(distance(to, spot), 0.2 - 5 / 60.0 - 0.03, 0.2);
            farthest = fmax(farthest, distance(to, spot));
            assert_int_equal(run_while(world, enemy, false), 120);
        }
        world_destroy(world);
    }
    assert_between(farthest, 0.18, 0.2);
}

TEST(it_flies_straight_and_evenly_over_walls)
{
    World *world = stage_world(stage_rules(), 1);
    for (int32_t i = 0; i < map_area(&world->map); i++)
        world->map.cells[i] = CELL_WALL;
    Enemy *enemy = stage_spawn(world, ENEMY_PATROLLER, (Tile){-20, -20});
    Vec2 from = stage_point(-20, -20), spot = stage_spot(enemy);
    double whole = distance(from, spot);
    assert_true(whole > 5);
    for (int tick = 1; tick / 12.0 < whole - 0.2; tick++) {
        world_tick(world);
        Vec2 at = actor_at(&enemy->actor, world->tick);
        assert_near(distance(from, at), tick / 12.0, 0.02);
        assert_near(distance(at, spot), whole - tick / 12.0, 0.02);
    }
    world_destroy(world);
}

/* The box around everywhere that many patrollers from one tile go in a minute. */
static Box territory(int32_t side, Tile spawn)
{
    Rules rules = stage_rules();
    rules.arena_width = rules.arena_height = side;
    World *world = stage_world(rules, 1);
    for (int i = 0; i < 60; i++)
        stage_spawn(world, ENEMY_PATROLLER, spawn);
    Box box = box_around(tile_centre(spawn), 0, 0);
    for (int tick = 0; tick < 3600; tick++) {
        world_tick(world);
        POOL_EACH (const Enemy, enemy, &world->enemies) {
            Vec2 at = actor_at(&enemy->actor, world->tick);
            box = (Box){box_spanning(box.min, at, 0).min, box_spanning(box.max, at, 0).max};
        }
    }
    world_destroy(world);
    return box;
}

static void assert_fills(Box box, double left, double top, double side)
{
    assert_between(fixed_to_units(box.min.x), left, left + 1);
    assert_between(fixed_to_units(box.min.y), top, top + 1);
    assert_between(fixed_to_units(box.max.x), left + side - 1, left + side);
    assert_between(fixed_to_units(box.max.y), top + side - 1, top + side);
}

TEST(it_roams_20_units_each_way_and_no_farther)
{
    assert_fills(territory(101, (Tile){0, 0}), -20, -20, 40);
    assert_fills(territory(41, (Tile){17, -9}), -20, -20, 40);
}

TEST(its_bounds_are_moved_or_cut_to_fit_the_arena)
{
    assert_fills(territory(101, (Tile){50, -45}), 10, -50, 40);
    assert_fills(territory(20, (Tile){9, 9}), -10, -10, 19);
}

TEST(it_hurts_on_contact_and_not_from_the_next_tile)
{
    World *world = stage_world(stage_rules(), 1);
    Player *touched = stage_player(world, (Tile){0, 0}),
           *beside = stage_player(world, (Tile){1, 0});
    stage_target(world, ENEMY_PATROLLER, (Tile){0, 0});
    stage_run(world, 10);
    assert_int_equal(stage_health(&touched->actor), 4);
    assert_int_equal(stage_health(&beside->actor), 5);
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            it_flies_at_5_units_a_second_to_within_a_fifth_of_its_spot_and_waits_2_seconds),
        cmocka_unit_test(it_flies_straight_and_evenly_over_walls),
        cmocka_unit_test(it_roams_20_units_each_way_and_no_farther),
        cmocka_unit_test(its_bounds_are_moved_or_cut_to_fit_the_arena),
        cmocka_unit_test(it_hurts_on_contact_and_not_from_the_next_tile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

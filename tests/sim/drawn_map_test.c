/* Where players and enemies appear and go on a drawn map. */
#include "server/sim/modes/spawner.h"
#include "tests/sim/support/stage.h"
#include "tests/support/ascii_map.h"
#include "tests/support/test.h"

#include <stdlib.h>

/* Its top left tile is -10, -3. The floor at its bottom right cannot be reached. */
#define HALL(marks)                      \
    "S....................\n"            \
    ".S...................\n" marks "\n" \
    ".....................\n"            \
    "..............#######\n"            \
    "..............#......\n"            \
    "..............#......\n"
#define NO_MARKS "....................."

static World *world_on(AsciiMap desc, Rules rules, uint64_t seed)
{
    const DrawnMap *map = ascii_map_create(desc);
    World *world =
        world_create((WorldDesc){.rules = &rules, .seed = seed, .max_players = 8, .map = map});
    drawn_map_release(map);
    return world;
}

static void assert_place(World *world, EnemyKind kind, Tile expected)
{
    Tile tile;
    assert_true(spawner_find_place(world, kind, &tile));
    assert_true(tile_equal(tile, expected));
}

TEST(players_take_the_starts_and_then_the_floor_near_them)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        World *world = world_on((AsciiMap){.picture = HALL(NO_MARKS)}, stage_rules(), seed);
        Tile first = stage_join(world, 1)->stepper.tile,
             second = stage_join(world, 2)->stepper.tile;
        assert_int_equal(first.x + second.x, -10 + -9);
        assert_int_equal(first.y + second.y, -3 + -2);
        for (uint16_t number = 3; number <= 8; number++)
            assert_between(stage_join(world, number)->stepper.tile.x, -10, -4);
        world_destroy(world);
    }
}

TEST(an_enemy_appears_on_the_marks_of_its_kind_or_else_on_those_of_any)
{
    World *world = world_on((AsciiMap){.picture = HALL("..............E.C.B..")}, stage_rules(), 1);
    stage_join(world, 1);
    assert_place(world, ENEMY_PATROLLER, (Tile){4, -1});
    assert_place(world, ENEMY_SPLITTER, (Tile){4, -1});
    assert_place(world, ENEMY_CHASER, (Tile){6, -1});
    assert_place(world, ENEMY_OVERLORD, (Tile){8, -1});
    world_destroy(world);
}

TEST(standing_on_the_only_mark_does_not_hold_a_wave_off)
{
    World *world = world_on((AsciiMap){.picture = HALL("..E..................")}, stage_rules(), 1);
    stage_player(world, (Tile){-8, -1});
    Tile tile;
    for (int ticks = 0; !spawner_find_place(world, ENEMY_CHASER, &tile); ticks++)
        assert_in_range(ticks, 0, 10 * TICK_HZ);
    assert_true(MAX(abs(tile.x + 8), abs(tile.y + 1)) > 1);
    world_destroy(world);
}

TEST(nobody_appears_on_floor_that_cannot_be_reached)
{
    World *world = world_on((AsciiMap){.picture = HALL(NO_MARKS)}, stage_rules(), 1);
    stage_join(world, 1);
    int found = 0;
    for (int i = 0; i < 1000; i++) {
        Tile tile;
        if (!spawner_find_place(world, ENEMY_CHASER, &tile))
            continue;
        assert_false(tile.x >= 4 && tile.y >= 1);
        found++;
    }
    assert_in_range(found, 900, 1000);
    world_destroy(world);
}

/* Gives the box that an enemy covers in two minutes. */
static Box range_of(EnemyKind kind, const char *zone)
{
    World *world =
        world_on((AsciiMap){.picture = HALL(NO_MARKS), .objects = zone}, stage_rules(), 1);
    Tile tile;
    assert_true(spawner_find_place(world, kind, &tile));
    const Enemy *enemy = stage_spawn(world, kind, tile);
    Box range = {tile_centre(tile), tile_centre(tile)};
    for (int tick = 0; tick < 120 * TICK_HZ; tick++) {
        world_tick(world);
        Vec2 at = actor_at(&enemy->actor, world->tick);
        range = (Box){{MIN(range.min.x, at.x), MIN(range.min.y, at.y)},
                      {MAX(range.max.x, at.x), MAX(range.max.y, at.y)}};
    }
    world_destroy(world);
    return range;
}

TEST(a_patroller_roams_its_drawn_bounds)
{
    Box range = range_of(ENEMY_PATROLLER, "{\"name\": \"bounds\", \"x\": 100, \"y\": 0,"
                                          "\"width\": 90, \"height\": 30}");
    assert_between(fixed_to_units(range.min.x), 0, 1);
    assert_between(fixed_to_units(range.max.x), 7, 8);
    assert_between(fixed_to_units(range.min.y), -3, -2.5);
    assert_between(fixed_to_units(range.max.y), -1.5, -1);
}

TEST(a_dodger_runs_its_drawn_lane_from_end_to_end_even_over_walls)
{
    Box range = range_of(ENEMY_DODGER, "{\"name\": \"lane\", \"x\": 120, \"y\": 40,"
                                       "\"width\": 60, \"height\": 10}");
    assert_near(fixed_to_units(range.min.x), 2, 0.15);
    assert_near(fixed_to_units(range.max.x), 7, 0.15);
    assert_int_equal(range.min.y, FIXED_ONE);
    assert_int_equal(range.max.y, FIXED_ONE);
}

TEST(a_new_round_puts_back_the_crates_with_the_chops_of_its_rules)
{
    Rules rules = stage_rules();
    rules.crate_chops = 5;
    World *world = world_on((AsciiMap){.picture = HALL("...c.................")}, rules, 1);
    map_set(&world->map, (Tile){-7, -1}, CELL_FLOOR);
    world_change_game(world, MODE_SURVIVAL, &rules, world_drawn_map(world), 2);
    assert_int_equal(map_cell(&world->map, (Tile){-7, -1}), cell_crate(5));
    world_destroy(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_take_the_starts_and_then_the_floor_near_them),
        cmocka_unit_test(an_enemy_appears_on_the_marks_of_its_kind_or_else_on_those_of_any),
        cmocka_unit_test(standing_on_the_only_mark_does_not_hold_a_wave_off),
        cmocka_unit_test(nobody_appears_on_floor_that_cannot_be_reached),
        cmocka_unit_test(a_patroller_roams_its_drawn_bounds),
        cmocka_unit_test(a_dodger_runs_its_drawn_lane_from_end_to_end_even_over_walls),
        cmocka_unit_test(a_new_round_puts_back_the_crates_with_the_chops_of_its_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

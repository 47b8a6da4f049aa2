/* Generated arenas. */
#include "server/sim/modes/arena.h"
#include "tests/sim/support/stage.h"
#include "tests/support/test.h"

#include <stdlib.h>

static Map generate(int32_t width, int32_t height, int32_t walls, int32_t crates, uint64_t seed)
{
    Rules rules = stage_rules();
    rules.arena_wall_percent = walls;
    rules.arena_crate_percent = crates;
    Map map;
    map_init(&map, width, height);
    arena_generate(NULL, &map, &rules, &(Rng){seed});
    return map;
}

static int32_t count_cells(const Map *map, Cell cell)
{
    int32_t count = 0;
    for (int32_t i = 0; i < map_area(map); i++)
        count += map->cells[i] == cell;
    return count;
}

/* Floods from the middle, filling each tile that it reaches with wall. */
static void check_all_floor_is_reachable(Map map)
{
    assert_int_equal(map_cell(&map, (Tile){0, 0}), CELL_FLOOR);
    Tile *stack = allocate((size_t)map_area(&map), sizeof *stack);
    map_set(&map, stack[0], CELL_WALL);
    for (size_t count = 1; count > 0;) {
        Tile tile = stack[--count];
        for (Direction way = DIRECTION_EAST; way < DIRECTION_NONE; way += 2) {
            Tile next = tile_toward(tile, way, 1);
            if (map_cell(&map, next) == CELL_FLOOR) {
                map_set(&map, next, CELL_WALL);
                stack[count++] = next;
            }
        }
    }
    assert_int_equal(count_cells(&map, CELL_FLOOR), 0);
    free(stack);
    map_destroy(&map);
}

TEST(all_floor_is_reachable_without_a_chop_at_any_density)
{
    Rng rng = {1};
    for (uint64_t seed = 0; seed < 150; seed++) {
        int32_t width = rng_between(&rng, 20, 64), height = rng_between(&rng, 20, 64);
        int32_t walls = rng_between(&rng, 0, 25), crates = rng_between(&rng, 0, 15);
        check_all_floor_is_reachable(generate(width, height, walls, crates, seed));
        check_all_floor_is_reachable(generate(20, 20, 25, 15, seed));
    }
}

TEST(all_floor_is_reachable_up_to_512_by_512)
{
    const Tile sizes[] = {{20, 512}, {512, 20}, {128, 127}, {255, 300}, {512, 512}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        check_all_floor_is_reachable(generate(sizes[i].x, sizes[i].y, 25, 15, i));
}

TEST(there_is_about_as_much_cover_as_asked_for)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        Map map = generate(50, 40, 9, 3, seed);
        assert_near(count_cells(&map, CELL_WALL), 180, 10);
        assert_near(count_cells(&map, cell_crate(3)), 60, 3);
        map_destroy(&map);
    }
}

TEST(the_seed_decides_the_arena_and_each_round_has_a_new_one)
{
    World *world = stage_world(stage_busy_rules(), 7), *same = stage_world(stage_busy_rules(), 7);
    World *other = stage_world(stage_busy_rules(), 8);
    size_t area = (size_t)map_area(&world->map);
    assert_memory_equal(world->map.cells, same->map.cells, area);
    assert_memory_not_equal(world->map.cells, other->map.cells, area);

    stage_down(world, stage_player(world, (Tile){0, 0}));
    stage_run(world, world->rules.scoreboard_ticks + 1);
    assert_memory_not_equal(world->map.cells, same->map.cells, area);
    world_destroy(world);
    world_destroy(same);
    world_destroy(other);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_floor_is_reachable_without_a_chop_at_any_density),
        cmocka_unit_test(all_floor_is_reachable_up_to_512_by_512),
        cmocka_unit_test(there_is_about_as_much_cover_as_asked_for),
        cmocka_unit_test(the_seed_decides_the_arena_and_each_round_has_a_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

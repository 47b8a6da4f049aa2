#include "common/base/grid.h"
#include "common/base/rng.h"
#include "common/rules/map.h"
#include "tests/support/test.h"

enum { CAPACITY = 200 };

/* Often outside the map, and often on a tile's centre, where cells meet. */
static Vec2 random_point(Rng *rng, const Map *map)
{
    Tile tile = {rng_between(rng, map->min.x - 9, map->max.x + 9),
                 rng_between(rng, map->min.y - 9, map->max.y + 9)};
    Vec2 point = tile_centre(tile);
    point.x += rng_between(rng, -1, 1);
    point.y += rng_percent(rng, 50) ? rng_between(rng, 0, FIXED_ONE) : 0;
    return point;
}

static void check_query(const Grid *grid, const Vec2 *points, uint32_t count, Box box)
{
    int found[CAPACITY] = {0};
    GridCursor cursor = grid_query(grid, box);
    GRID_EACH (item, cursor) {
        assert_true(item->handle.index < count && vec2_equal(item->at, points[item->handle.index]));
        found[item->handle.index]++;
    }
    for (uint32_t i = 0; i < count; i++)
        assert_int_equal(found[i], box_contains(box, points[i]));
    assert_null(grid_next(&cursor));
}

static void check_refills(Rng *rng, Tile size, uint32_t cell_tiles)
{
    Map map;
    map_init(&map, size.x, size.y);
    Grid grid;
    grid_init(&grid, map_box(&map), cell_tiles, CAPACITY);
    const uint32_t counts[] = {CAPACITY, 0, 1, 50};
    for (size_t fill = 0; fill < COUNT_OF(counts); fill++) {
        Vec2 points[CAPACITY];
        grid_clear(&grid);
        for (uint32_t i = 0; i < counts[fill]; i++) {
            points[i] = random_point(rng, &map);
            grid_add(&grid, points[i], (Handle){i, 1});
        }
        grid_sort(&grid);
        for (uint32_t i = 0; i < 50; i++) {
            Vec2 corner = random_point(rng, &map);
            check_query(&grid, points, counts[fill],
                        box_spanning(corner, random_point(rng, &map), 0));
            if (i < counts[fill])
                check_query(&grid, points, counts[fill], box_around(points[i], 0, 0));
        }
    }
    grid_destroy(&grid);
    map_destroy(&map);
}

TEST(a_query_finds_each_point_in_its_box_once_and_no_other)
{
    const Tile sizes[] = {{20, 20}, {41, 41}, {21, 512}, {512, 512}};
    Rng rng = {1};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        for (uint32_t cell_tiles = 1; cell_tiles <= 64; cell_tiles *= 4)
            check_refills(&rng, sizes[i], cell_tiles);
}

/* Ties between targets are broken by this order, so it must not vary. */
TEST(items_of_one_cell_come_in_the_order_they_were_added)
{
    Map map;
    map_init(&map, 20, 20);
    Grid grid;
    grid_init(&grid, map_box(&map), 4, CAPACITY);
    for (uint32_t i = 0; i < 10; i++)
        grid_add(&grid, (Vec2){100 - (Fixed)i, 0}, (Handle){i, 1});
    grid_sort(&grid);
    uint32_t next = 0;
    GridCursor cursor = grid_query(&grid, map_box(&map));
    GRID_EACH (item, cursor)
        assert_int_equal(item->handle.index, next++);
    assert_int_equal(next, 10);
    grid_destroy(&grid);
    map_destroy(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_query_finds_each_point_in_its_box_once_and_no_other),
        cmocka_unit_test(items_of_one_cell_come_in_the_order_they_were_added),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Swept hits, against a reference that walks the path in floating point. */
#include "common/base/rng.h"
#include "common/rules/sweep.h"
#include "tests/support/test.h"

#include <math.h>

/* What rounding may cost, in 1/1024ths of a unit. */
static const double slack = 2;

typedef struct Case {
    Sweep sweep;
    Vec2 box_from, box_to;
    Fixed half_side;
} Case;

/* Between the circle's rim and the box, at a place from 0 to 1. Negative when they overlap. */
static double gap_at(const Case *c, double place)
{
    Vec2 from = vec2_sub(c->sweep.from, c->box_from), to = vec2_sub(c->sweep.to, c->box_to);
    double x = fabs(from.x + (to.x - from.x) * place), y = fabs(from.y + (to.y - from.y) * place);
    return hypot(fmax(x - c->half_side, 0), fmax(y - c->half_side, 0)) - c->sweep.radius;
}

/* Samples the path up to a place, and then again around the best sample, and so on. */
static double least_gap(const Case *c, double until)
{
    enum { SAMPLES = 12, PASSES = 7 };
    double low = 0, high = until, best = 0;
    for (int pass = 0; pass < PASSES; pass++) {
        double step = (high - low) / SAMPLES, least = gap_at(c, best);
        for (int i = 0; i <= SAMPLES; i++) {
            double gap = gap_at(c, low + i * step);
            if (gap < least) {
                least = gap;
                best = low + i * step;
            }
        }
        low = fmax(best - step, 0);
        high = fmin(best + step, until);
    }
    return gap_at(c, best);
}

/* They touch where it says, and did not overlap before. */
static void check_against_reference(const Case *c, int32_t at)
{
    if (at == SWEEP_MISS) {
        assert_between(least_gap(c, 1), -slack, INFINITY);
        return;
    }
    assert_between(at, 0, SWEEP_END);
    assert_between(gap_at(c, (double)at / SWEEP_END), -INFINITY, slack);
    if (at > 0)
        assert_between(least_gap(c, (double)at / SWEEP_END), -slack, slack);
}

static Vec2 near(Rng *rng, Vec2 centre, Fixed reach)
{
    centre.x += rng_between(rng, -reach, reach);
    centre.y += rng_between(rng, -reach, reach);
    return centre;
}

TEST(a_moving_box_is_met_where_the_reference_meets_it_from_the_slowest_path_to_the_fastest)
{
    Rng rng = {1};
    int hits_on_the_way = 0, misses = 0;
    for (int i = 0; i < 40000; i++) {
        Case c = {.half_side = rng_between(&rng, FIXED_ONE / 16, 3 * FIXED_HALF)};
        c.sweep.radius = rng_between(&rng, FIXED_ONE / 32, 2 * FIXED_ONE);
        Fixed travel = 1 << rng_between(&rng, 0, 14);
        c.box_from = near(&rng, (Vec2){0, 0}, 256 * FIXED_ONE);
        c.box_to = near(&rng, c.box_from, i % 2 ? MIN(travel, 2 * FIXED_ONE) : 0);
        Vec2 passed = near(&rng, c.box_from, c.half_side + c.sweep.radius + FIXED_HALF);
        c.sweep.from = near(&rng, passed, travel);
        c.sweep.to = vec2_add(passed, vec2_sub(passed, c.sweep.from));

        int32_t at = sweep_box(c.sweep, c.box_from, c.box_to, c.half_side);
        check_against_reference(&c, at);
        hits_on_the_way += at > 0 && at != SWEEP_MISS;
        misses += at == SWEEP_MISS;
    }
    assert_true(hits_on_the_way > 4000 && misses > 4000);
}

TEST(a_slow_circle_meets_a_corner_on_time)
{
    for (Fixed speed = 1; speed < 40; speed++) {
        for (Fixed start = 1930; start < 2040; start++) {
            Case c = {.sweep = {{start, start}, {start - speed, start - speed}, 2 * FIXED_ONE},
                      .half_side = FIXED_HALF};
            check_against_reference(&c, sweep_box(c.sweep, c.box_from, c.box_to, c.half_side));
        }
    }
}

TEST(a_box_that_runs_through_a_still_circle_hits_it)
{
    Sweep still = {.radius = FIXED_HALF};
    int32_t at = sweep_box(still, (Vec2){-4 * FIXED_ONE, 0}, (Vec2){4 * FIXED_ONE, 0}, FIXED_HALF);
    assert_int_equal(at, SWEEP_END * 3 / 8);
}

TEST(the_first_tile_of_the_chosen_layers_is_met_and_outside_is_wall)
{
    Rng rng = {2};
    Map map;
    map_init(&map, 20, 21);
    for (int32_t i = 0; i < map_area(&map); i++)
        if (rng_percent(&rng, 8))
            map.cells[i] = rng_percent(&rng, 50) ? CELL_WALL : cell_crate(2);
    for (int i = 0; i < 150; i++) {
        Layers layers = rng_between(&rng, 1, LAYER_WALLS | LAYER_CRATES);
        Case c = {.sweep.radius = rng_between(&rng, 32, FIXED_HALF), .half_side = FIXED_HALF};
        c.sweep.from = near(&rng, (Vec2){0, 0}, 9 * FIXED_ONE);
        c.sweep.to = near(&rng, (Vec2){0, 0}, 12 * FIXED_ONE);
        Tile met;
        int32_t at = sweep_map(c.sweep, &map, layers, &met);
        if (at != SWEEP_MISS) {
            assert_true(cell_layer(map_cell(&map, met)) & layers);
            c.box_from = c.box_to = tile_centre(met);
            check_against_reference(&c, at);
        }
        for (int index = 0; at > 0 && index < 27 * 27; index++) {
            Tile tile = {index % 27 - 13, index / 27 - 13};
            c.box_from = c.box_to = tile_centre(tile);
            if (cell_layer(map_cell(&map, tile)) & layers)
                assert_between(least_gap(&c, fmin((double)at / SWEEP_END, 1)), -slack, INFINITY);
        }
    }
    map_destroy(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_moving_box_is_met_where_the_reference_meets_it_from_the_slowest_path_to_the_fastest),
        cmocka_unit_test(a_slow_circle_meets_a_corner_on_time),
        cmocka_unit_test(a_box_that_runs_through_a_still_circle_hits_it),
        cmocka_unit_test(the_first_tile_of_the_chosen_layers_is_met_and_outside_is_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

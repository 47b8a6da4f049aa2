#include "common/rules/motion.h"
#include "tests/support/test.h"

#include "common/base/rng.h"

#include <math.h>

static Vec2 point(int x, int y)
{
    return (Vec2){x * FIXED_ONE, y * FIXED_ONE};
}

TEST(a_line_waits_for_its_start_moves_evenly_and_stays_at_its_end)
{
    const Tick starts[] = {100, INT32_MAX - 3, UINT32_MAX - 3};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        Motion line = motion_line(point(-4, 2), point(4, -14), starts[i], 8);
        for (int tick = -20; tick <= 20; tick++) {
            int moved = CLAMP(tick, 0, 8);
            assert_true(vec2_equal(motion_at(&line, tick_add(starts[i], tick)),
                                   point(-4 + moved, 2 - 2 * moved)));
        }
        assert_int_equal(motion_end(&line), (Tick)(starts[i] + 8));
    }
}

TEST(a_line_of_no_ticks_stands_still)
{
    Motion line = motion_line(point(1, 1), point(5, 5), 10, 0),
           still = motion_still(point(1, 1), 10);
    assert_true(motion_equal(&line, &still));
    assert_true(vec2_equal(motion_at(&line, 99), point(1, 1)));
}

TEST(points_snap_to_the_nearest_grain_on_both_sides_of_zero)
{
    for (Fixed x = -100; x <= 100; x++) {
        Vec2 snapped = motion_snap((Vec2){x, -x});
        assert_true(snapped.x % MOTION_GRAIN == 0 && snapped.y % MOTION_GRAIN == 0);
        assert_near(snapped.x, x, MOTION_GRAIN / 2.0);
        assert_near(snapped.y, -x, MOTION_GRAIN / 2.0);
    }
}

TEST(a_line_at_a_speed_takes_the_fewest_ticks_that_keep_to_it)
{
    Rng rng = {1};
    for (int i = 0; i < 5000; i++) {
        Vec2 to = {rng_between(&rng, -40000, 40000), rng_between(&rng, -40000, 40000)};
        Fixed speed = rng_between(&rng, FIXED_HALF, 120 * FIXED_ONE);
        Motion line = motion_at_speed((Vec2){0, 0}, to, 0, speed);
        double exact = hypot(line.to.x, line.to.y) * 60 / speed;
        assert_between(line.ticks, exact - 60.0 / speed, exact + 1);
        assert_true(vec2_equal(line.to, motion_snap(to)));
    }
}

TEST(a_line_too_long_for_one_segment_is_cut_short_and_not_hurried)
{
    Motion line = motion_at_speed(point(-250, 0), point(250, 0), 0, FIXED_HALF);
    assert_int_equal(line.ticks, MOTION_MAX_TICKS);
    assert_near(fixed_to_units(line.to.x), -250 + 0.5 * MOTION_MAX_TICKS / 60, 0.02);
}

TEST(an_arc_rises_by_a_sine)
{
    const int32_t durations[] = {2, 3, 30, 240, MOTION_MAX_TICKS};
    for (size_t i = 0; i < COUNT_OF(durations); i++) {
        Motion arc = motion_line(point(0, 0), point(9, 0), 0, durations[i]);
        arc.lift = 16 * FIXED_ONE;
        for (int tick = 0; tick <= durations[i]; tick++) {
            double height = fixed_to_units(motion_height(&arc, (Tick)tick));
            assert_near(height / 16, sin(M_PI * tick / durations[i]), 0.002);
            assert_near(fixed_to_units(motion_at(&arc, (Tick)tick).y), -height, 0);
        }
    }
}

TEST(a_trail_gives_the_segment_in_force_and_forgets_the_oldest)
{
    Tick first = UINT32_MAX - 95;
    MotionHistory history;
    motion_history_reset(&history, motion_still(point(0, 0), first));
    for (int newest = 1; newest < 20; newest++) {
        motion_history_push(&history, motion_still(point(newest, 0), tick_add(first, 10 * newest)));
        for (int tick = -10; tick < 220; tick++) {
            int expected = CLAMP(tick / 10, MAX(newest - MOTION_HISTORY_LENGTH + 1, 0), newest);
            assert_int_equal(motion_history_at(&history, tick_add(first, tick))->from.x,
                             expected * FIXED_ONE);
        }
    }
}

TEST(a_new_segment_replaces_those_that_start_no_earlier)
{
    MotionHistory history;
    motion_history_reset(&history, motion_still(point(1, 0), 10));
    motion_history_push(&history, motion_still(point(2, 0), 20));
    motion_history_push(&history, motion_still(point(3, 0), 30));
    motion_history_push(&history, motion_still(point(4, 0), 20));
    assert_int_equal(motion_history_at(&history, 19)->from.x, 1 * FIXED_ONE);
    assert_int_equal(motion_history_at(&history, 35)->from.x, 4 * FIXED_ONE);
    motion_history_push(&history, motion_still(point(5, 0), 5));
    assert_int_equal(history.count, 1);
    assert_int_equal(motion_history_newest(&history)->from.x, 5 * FIXED_ONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_waits_for_its_start_moves_evenly_and_stays_at_its_end),
        cmocka_unit_test(a_line_of_no_ticks_stands_still),
        cmocka_unit_test(points_snap_to_the_nearest_grain_on_both_sides_of_zero),
        cmocka_unit_test(a_line_at_a_speed_takes_the_fewest_ticks_that_keep_to_it),
        cmocka_unit_test(a_line_too_long_for_one_segment_is_cut_short_and_not_hurried),
        cmocka_unit_test(an_arc_rises_by_a_sine),
        cmocka_unit_test(a_trail_gives_the_segment_in_force_and_forgets_the_oldest),
        cmocka_unit_test(a_new_segment_replaces_those_that_start_no_earlier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

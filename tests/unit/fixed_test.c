#include "common/base/fixed.h"
#include "common/base/rng.h"
#include "tests/support/test.h"

TEST(square_root_rounds_down_on_both_sides_of_a_square)
{
    assert_int_equal(square_root(0), 0);
    assert_int_equal(square_root(UINT64_MAX), UINT32_MAX);
    Rng rng = {1};
    for (int i = 0; i < 100000; i++) {
        uint64_t root = (rng_next(&rng) >> (33 + i % 31)) + 1;
        assert_int_equal(square_root(root * root - 1), root - 1);
        assert_int_equal(square_root(root * root), root);
        assert_int_equal(square_root(root * root + 2 * root), root);
    }
}

TEST(scaling_rounds_toward_zero_and_does_not_overflow)
{
    assert_int_equal(fixed_scale(10, 2, 3), 6);
    assert_int_equal(fixed_scale(-10, 2, 3), -6);
    assert_int_equal(fixed_scale(INT32_MAX, 1000000, 1000000), INT32_MAX);
    assert_true(vec2_equal(vec2_scale((Vec2){9, -9}, 1, 2), (Vec2){4, -4}));
}

TEST(a_half_rounds_up_on_both_sides_of_zero)
{
    assert_int_equal(divide_nearest(FIXED_HALF - 1, FIXED_ONE), 0);
    assert_int_equal(divide_nearest(FIXED_HALF, FIXED_ONE), 1);
    assert_int_equal(divide_nearest(-FIXED_HALF, FIXED_ONE), 0);
    assert_int_equal(divide_nearest(-FIXED_HALF - 1, FIXED_ONE), -1);
    assert_int_equal(divide_nearest(-FIXED_ONE - FIXED_HALF, FIXED_ONE), -1);
}

TEST(distance_is_exact_even_when_its_square_exceeds_32_bits)
{
    Vec2 from = {-1000 * FIXED_ONE, 1000 * FIXED_ONE};
    Vec2 to = vec2_add(from, (Vec2){3000 * FIXED_ONE, -4000 * FIXED_ONE});
    assert_int_equal(vec2_distance(from, to), 5000 * FIXED_ONE);
    assert_near(fixed_to_units(vec2_distance(to, from)), 5000, 0);
}

TEST(a_box_holds_its_edges_and_nothing_beyond)
{
    Box box = box_around((Vec2){10, 20}, 3, 4);
    assert_true(box_contains(box, (Vec2){7, 16}));
    assert_true(box_contains(box, (Vec2){13, 24}));
    const Vec2 outside[] = {{6, 20}, {14, 20}, {10, 15}, {10, 25}};
    for (size_t i = 0; i < COUNT_OF(outside); i++)
        assert_false(box_contains(box, outside[i]));
}

TEST(clamping_gives_the_nearest_point_of_a_box)
{
    Box box = box_spanning((Vec2){5, -5}, (Vec2){-5, 5}, 1);
    assert_true(vec2_equal(box_clamp(box, (Vec2){100, -100}), (Vec2){6, -6}));
    assert_true(vec2_equal(box_clamp(box, (Vec2){-100, 2}), (Vec2){-6, 2}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(square_root_rounds_down_on_both_sides_of_a_square),
        cmocka_unit_test(scaling_rounds_toward_zero_and_does_not_overflow),
        cmocka_unit_test(a_half_rounds_up_on_both_sides_of_zero),
        cmocka_unit_test(distance_is_exact_even_when_its_square_exceeds_32_bits),
        cmocka_unit_test(a_box_holds_its_edges_and_nothing_beyond),
        cmocka_unit_test(clamping_gives_the_nearest_point_of_a_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

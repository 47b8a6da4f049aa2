#include "client/game/view/camera.h"
#include "tests/support/test.h"

static const Camera camera = {.centre = {10, -4}};

static void assert_aims_at(PixelSize window, PixelSize output, Pixel cursor, Point expected)
{
    Letterbox letterbox = letterbox_fit(window, output);
    Point aim = camera_to_world(&camera, letterbox_from_window(&letterbox, cursor));
    assert_near(aim.x, expected.x, 1e-9);
    assert_near(aim.y, expected.y, 1e-9);

    /* And what is drawn for that point is under the cursor. */
    Pixel drawn = letterbox_to_output(&letterbox, camera_to_canvas(&camera, expected));
    assert_near(drawn.x, cursor.x * output.width / window.width, 1e-6);
    assert_near(drawn.y, cursor.y * output.height / window.height, 1e-6);
}

TEST(a_click_means_the_same_point_at_twice_the_density)
{
    Pixel cursor = {640 + 3 * 32, 360 - 2 * 32};
    assert_aims_at((PixelSize){1280, 720}, (PixelSize){1280, 720}, cursor, (Point){13, -6});
    assert_aims_at((PixelSize){1280, 720}, (PixelSize){2560, 1440}, cursor, (Point){13, -6});
}

TEST(the_bars_are_allowed_for_at_twice_the_density)
{
    assert_aims_at((PixelSize){640, 800}, (PixelSize){1280, 1600},
                   (Pixel){320 + 3 * 16, 400 - 2 * 16}, (Point){13, -6});
    assert_aims_at((PixelSize){2000, 720}, (PixelSize){4000, 1440},
                   (Pixel){1000 + 3 * 32, 360 - 2 * 32}, (Point){13, -6});
}

TEST(a_window_with_no_size_still_has_a_scale)
{
    Letterbox letterbox = letterbox_fit((PixelSize){0, 0}, (PixelSize){0, 0});
    assert_between(letterbox.scale, 1e-6, 1);
    assert_near(letterbox.density.x, 1, 0);
}

TEST(a_covered_window_has_no_bars_and_shows_no_more_than_the_server_sends)
{
    const PixelSize windows[] = {{390, 844}, {844, 390}, {3440, 1440}, {1280, 720}, {700, 700}};
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        PixelSize window = windows[i];
        Letterbox letterbox =
            letterbox_cover(window, (PixelSize){3 * window.width, 3 * window.height});
        Point first = camera_to_world(&camera, letterbox_from_finger(&letterbox, 0, 0));
        Point last = camera_to_world(&camera, letterbox_from_finger(&letterbox, 1, 1));
        assert_near(MAX((last.x - first.x) / 40, (last.y - first.y) / 22.5), 1, 1e-9);
        assert_near((first.x + last.x) / 2, camera.centre.x, 0.02);
        assert_near((first.y + last.y) / 2, camera.centre.y, 0.02);
    }
}

TEST(text_keeps_its_size_on_a_phone_and_grows_on_a_large_screen)
{
    assert_near(letterbox_reflow((PixelSize){390, 844}, (PixelSize){1170, 2532}).scale, 3, 1e-9);
    assert_near(letterbox_reflow((PixelSize){844, 390}, (PixelSize){2532, 1170}).scale, 3, 1e-9);
    assert_near(letterbox_reflow((PixelSize){3440, 1440}, (PixelSize){3440, 1440}).scale, 2, 1e-9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_means_the_same_point_at_twice_the_density),
        cmocka_unit_test(the_bars_are_allowed_for_at_twice_the_density),
        cmocka_unit_test(a_window_with_no_size_still_has_a_scale),
        cmocka_unit_test(a_covered_window_has_no_bars_and_shows_no_more_than_the_server_sends),
        cmocka_unit_test(text_keeps_its_size_on_a_phone_and_grows_on_a_large_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

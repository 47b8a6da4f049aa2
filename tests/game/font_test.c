#include "client/game/gfx/palette.h"
#include "client/game/platform/system_fonts.h"
#include "tests/game/offscreen_game.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 200, HEIGHT = 40 };

static Window window;

/* A hash of the pixels that a text lights, which is 0 if there are none. */
static uint64_t look_of(const char *text)
{
    static uint32_t pixels[WIDTH * HEIGHT];
    window_begin_frame(&window, 0);
    font_print(window.font, (Pixel){4, HEIGHT - 4}, (TextStyle){.size = 20, .colour = palette.text},
               "%s", text);
    assert_int_equal(SDL_RenderReadPixels(window.canvas.renderer, &(SDL_Rect){0, 0, WIDTH, HEIGHT},
                                          SDL_PIXELFORMAT_ARGB8888, pixels, WIDTH * sizeof *pixels),
                     0);
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(pixels); i++)
        hash = hash * 31 + (pixels[i] & 0xffffff);
    return hash;
}

static bool system_has(const char *letter)
{
    SystemFonts *system_fonts = system_fonts_open();
    bool has = system_fonts_choose(system_fonts, letter, strlen(letter)) != NO_FACE;
    system_fonts_close(system_fonts);
    return has;
}

/* Boxes for missing letters would all look alike. */
static void assert_told_apart(const char *one, const char *other)
{
    if (!system_has(one) || !system_has(other))
        skip();
    assert_int_not_equal(look_of(one), 0);
    assert_int_not_equal(look_of(one), look_of(other));
}

TEST(accents_are_drawn)
{
    assert_told_apart("ë", "e");
}

TEST(korean_is_drawn)
{
    assert_told_apart("민", "준");
}

TEST(chinese_is_drawn)
{
    assert_told_apart("小", "明");
}

TEST(a_letter_typed_in_parts_looks_like_the_whole_one)
{
    assert_int_equal(look_of("Zoe\u0308"), look_of("Zo\u00eb"));
    assert_int_equal(look_of("\u1106\u1175\u11ab"), look_of("\ubbfc"));
}

TEST(a_changing_number_renders_nothing_new)
{
    look_of("Score 0123456789");
    uint64_t renders = font_render_count(window.font);
    look_of("Score 2735");
    look_of("Score 904");
    assert_int_equal(font_render_count(window.font), renders);
}

TEST(with_no_font_at_all_text_still_appears)
{
    assert_false(system_has("A"));
    assert_int_not_equal(look_of("Ada"), 0);
    assert_int_not_equal(look_of("Ada"), look_of("Bob"));
    assert_int_equal(look_of("Zoë"), look_of("Zoe"));
    assert_int_not_equal(look_of("민준"), 0);
}

static int open_window(__attribute__((unused)) void **state)
{
    offscreen_window_open(&window, false);
    return 0;
}

static int open_window_with_no_fonts(void **state)
{
    setenv("FONTCONFIG_FILE", NO_FONTS_CONFIG, true);
    return open_window(state);
}

static int close_window(__attribute__((unused)) void **state)
{
    window_close(&window);
    return 0;
}

int main(void)
{
    const struct CMUnitTest with_fonts[] = {
        cmocka_unit_test(accents_are_drawn),
        cmocka_unit_test(korean_is_drawn),
        cmocka_unit_test(chinese_is_drawn),
        cmocka_unit_test(a_letter_typed_in_parts_looks_like_the_whole_one),
        cmocka_unit_test(a_changing_number_renders_nothing_new),
    };
    const struct CMUnitTest without[] = {
        cmocka_unit_test(with_no_font_at_all_text_still_appears),
    };
    int failures = cmocka_run_group_tests(with_fonts, open_window, close_window);
    return failures + cmocka_run_group_tests(without, open_window_with_no_fonts, close_window);
}

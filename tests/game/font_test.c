#include "client/game/gfx/palette.h"
#include "client/game/platform/system_fonts.h"
#include "tests/game/offscreen_game.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

enum { WIDTH = 200, HEIGHT = 40 };

/* Between U+202D and U+202C, everything goes from left to right. */
#define FROM_THE_LEFT(text) "\xe2\x80\xad" text "\xe2\x80\xac"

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

TEST(hebrew_is_drawn_from_the_right)
{
    assert_told_apart("א", "ב");
    assert_int_equal(look_of("א ב ג"), look_of(FROM_THE_LEFT("ג ב א")));
    assert_int_equal(look_of("הוד"), look_of(FROM_THE_LEFT("דוה")));
    assert_int_not_equal(look_of("הוד"), look_of(FROM_THE_LEFT("הוד")));
}

TEST(numbers_and_latin_words_keep_their_order_within_hebrew)
{
    assert_told_apart("א", "ב");
    assert_int_equal(look_of("א 12 ב Bo!"), look_of(FROM_THE_LEFT("!Bo ב 12 א")));
}

TEST(arabic_letters_are_joined)
{
    /* The second is the initial, medial and final forms of the letter, as they are seen. */
    assert_told_apart("ع", "ب");
    assert_int_equal(look_of("ععع"), look_of(FROM_THE_LEFT("\ufeca\ufecc\ufecb")));
}

static double caret_after(const char *text, const char *start)
{
    return font_caret_x(window.font, (TextStyle){.size = 20}, text, strlen(start));
}

TEST(the_caret_moves_leftwards_through_hebrew)
{
    const char *text = "אב גד ";
    assert_near(caret_after(text, ""), font_width(window.font, (TextStyle){.size = 20}, "%s", text),
                0);
    assert_true(caret_after(text, "א") < caret_after(text, ""));
    assert_true(caret_after(text, "אב ג") < caret_after(text, "אב"));
    assert_near(caret_after(text, text), 0, 0);
}

TEST(large_text_is_a_quarter_larger_unless_it_would_be_cut_off)
{
    const char *text = "Back at the next wave";
    TextStyle style = {.size = 16};
    double usual = font_width(window.font, style, "%s", text);
    font_set_large(window.font, true);
    double large = font_width(window.font, style, "%s", text);
    double height = font_height(window.font, style, "%s", text);
    style.max_width = (int)usual + 1;
    double confined = font_width(window.font, style, "%s", text);
    font_set_large(window.font, false);
    assert_near(large / usual, 1.25, 0.06);
    assert_near(height, 1.25 * font_line_height(style), 0);
    assert_near(confined, usual, 0);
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
        cmocka_unit_test(hebrew_is_drawn_from_the_right),
        cmocka_unit_test(numbers_and_latin_words_keep_their_order_within_hebrew),
        cmocka_unit_test(arabic_letters_are_joined),
        cmocka_unit_test(the_caret_moves_leftwards_through_hebrew),
        cmocka_unit_test(large_text_is_a_quarter_larger_unless_it_would_be_cut_off),
        cmocka_unit_test(a_changing_number_renders_nothing_new),
    };
    const struct CMUnitTest without[] = {
        cmocka_unit_test(with_no_font_at_all_text_still_appears),
    };
    int failures = cmocka_run_group_tests(with_fonts, open_window, close_window);
    return failures + cmocka_run_group_tests(without, open_window_with_no_fonts, close_window);
}

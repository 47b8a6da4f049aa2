/* The window's size, and what it asks of SDL. tests/e2e/window_desktop_test.py has what needs X. */
#include "client/game/text/text_field.h"
#include "tests/game/offscreen_game.h"
#include "tests/support/test.h"

#define assert_size(size, expected_width, expected_height) \
    assert_true((size).width == (expected_width) && (size).height == (expected_height))

static Window window;

TEST(a_window_shrinks_to_its_display_and_keeps_its_shape)
{
    assert_size(window_size_fit((PixelSize){0}, (PixelSize){1920, 1080}), 1280, 720);
    assert_size(window_size_fit((PixelSize){0}, (PixelSize){1024, 600}), 1024, 576);
    assert_size(window_size_fit((PixelSize){2000, 1200}, (PixelSize){1920, 600}), 1000, 600);
    assert_size(window_size_fit((PixelSize){1, 1}, (PixelSize){1024, 600}), 320, 180);
}

TEST(a_size_that_the_display_or_the_window_manager_chose_is_not_remembered)
{
    PixelSize fitted = {1024, 576}, chosen = {800, 500}, maximised = {1024, 580};
    SizeMemory memory = size_memory_start((PixelSize){1600, 900}, fitted);
    size_memory_update(&memory, fitted, false, SECOND);
    assert_size(memory.remembered, 1600, 900);
    size_memory_update(&memory, chosen, false, 2 * SECOND);
    size_memory_update(&memory, maximised, false, 3 * SECOND);
    size_memory_update(&memory, maximised, true, 3 * SECOND + 20 * MILLISECOND);
    assert_size(memory.remembered, 800, 500);
}

TEST(the_screensaver_is_held_off_only_during_play)
{
    Preferences preferences = {0};
    assert_true(SDL_IsScreenSaverEnabled());
    window_set_aiming(&window, true);
    window_update(&window, &preferences);
    assert_false(SDL_IsScreenSaverEnabled());
    window_set_aiming(&window, false);
    window_update(&window, &preferences);
    assert_true(SDL_IsScreenSaverEnabled());
}

TEST(the_game_gives_the_desktop_its_name)
{
    assert_string_equal(SDL_GetHint(SDL_HINT_APP_NAME), "Arcfire");
}

TEST(a_long_composition_is_asked_for_whole_and_shown_whole)
{
    assert_true(SDL_GetHintBoolean(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, SDL_FALSE));
    const char *sentence =
        "きょうはみんなでいっしょにあそびましょうあしたもあさってもまたあつまって"
        "さいごのうぇーぶまでいきのころう";
    TextField field = text_field_empty(32, false);
    SDL_Event event = {.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(sentence)}};
    assert_int_equal(SDL_PushEvent(&event), 1);
    while (window_poll_event(&window, &event))
        text_field_handle(&field, &event);
    assert_string_equal(field.composition, sentence);
}

static int open_window(__attribute__((unused)) void **state)
{
    offscreen_window_open(&window, false);
    return 0;
}

static int close_window(__attribute__((unused)) void **state)
{
    window_close(&window);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_shrinks_to_its_display_and_keeps_its_shape),
        cmocka_unit_test(a_size_that_the_display_or_the_window_manager_chose_is_not_remembered),
        cmocka_unit_test(the_screensaver_is_held_off_only_during_play),
        cmocka_unit_test(the_game_gives_the_desktop_its_name),
        cmocka_unit_test(a_long_composition_is_asked_for_whole_and_shown_whole),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}

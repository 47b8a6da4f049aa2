#include "client/game/text/text_field.h"
#include "common/base/text.h"
#include "tests/support/test.h"

static void type(TextField *field, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    text_copy(event.text.text, sizeof event.text.text, text);
    assert_true(text_field_handle(field, &event));
}

static bool press(TextField *field, SDL_Keycode key)
{
    return text_field_handle(field, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = key}});
}

TEST(the_cursor_and_backspace_take_a_letter_with_its_accents)
{
    TextField field = text_field_empty(32, false);
    type(&field, "Zoe\u0308민");
    press(&field, SDLK_LEFT);
    press(&field, SDLK_BACKSPACE);
    type(&field, "!");
    assert_string_equal(field.text, "Zo!민");
}

TEST(a_full_field_never_holds_half_a_letter)
{
    TextField field = text_field_empty(9, false);
    type(&field, "민준민");
    assert_string_equal(field.text, "민준");
}

TEST(control_characters_and_broken_bytes_are_left_out)
{
    TextField field = text_field_empty(32, false);
    text_field_set(&field, "A\td\xff"
                           "a\n");
    assert_string_equal(field.text, "Ada");
}

TEST(enter_belongs_to_an_input_method_while_it_composes)
{
    TextField field = text_field_empty(32, false);
    text_field_handle(&field, &(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "xiao"}});
    assert_true(press(&field, SDLK_RETURN));
    type(&field, "小");
    assert_false(press(&field, SDLK_RETURN));
    assert_string_equal(field.text, "小");
}

TEST(the_arrows_move_the_way_they_point_in_right_to_left_text)
{
    TextField field = text_field_empty(32, false);
    type(&field, "אבג");
    press(&field, SDLK_RIGHT);
    press(&field, SDLK_RIGHT);
    press(&field, SDLK_LEFT);
    type(&field, "!");
    assert_string_equal(field.text, "אב!ג");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cursor_and_backspace_take_a_letter_with_its_accents),
        cmocka_unit_test(a_full_field_never_holds_half_a_letter),
        cmocka_unit_test(control_characters_and_broken_bytes_are_left_out),
        cmocka_unit_test(enter_belongs_to_an_input_method_while_it_composes),
        cmocka_unit_test(the_arrows_move_the_way_they_point_in_right_to_left_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

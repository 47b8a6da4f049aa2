/* Goes through a page's screens at each size. To look at them, set ARCFIRE_SCREENSHOTS to a folder.
 */
#include "common/base/text.h"
#include "tests/game/page_layout.h"
#include "tests/support/rover.h"
#include "tests/support/test.h"

static void press(FakePage *page, const char *control, SDL_Keycode key)
{
    if (page->window.touch)
        page_tap(page, area_centre(page_control(page, control)));
    else
        page_press_key(page, key);
}

TEST(the_way_in_fits_every_window_and_stays_above_the_keyboard)
{
    for (const DeviceShape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
        ServerDesc server = page_quiet_server();
        text_copy(server.config.password, PASSWORD_SIZE, "sesame");
        FakePage *page = open_on(shape, server, "");
        page_load(page);
        assert_menu_fits(page, shape, "name");
        page->keyboard_height = shape->keyboard_height;
        page_press_key(page, SDLK_RETURN);
        page_run(page, SECOND);
        page_type(page, "guess");
        assert_menu_fits(page, shape, "password");
        assert_field_is_above_keyboard(page, shape);

        guest_set_link(page->guest, (Conditions){.down = true});
        page_press_key(page, SDLK_RETURN);
        assert_menu_fits(page, shape, "connecting");
        page_run(page, 6 * SECOND);
        assert_menu_fits(page, shape, "unreachable");
        page_close(page);
    }
}

static void add_team(FakePage *page, Rover *rovers, size_t count)
{
    static const char *const names[] = {"Grace", "Bartholomew the Unready", "민준", "Zoë"};
    for (size_t i = 0; i < count; i++) {
        rovers[i] = (Rover){{i + 1}, SECOND / 2, SECOND / 4, .aims = true};
        match_add(page->match, (GuestDesc){.client.name = i < COUNT_OF(names) ? names[i] : NULL,
                                           .context = &rovers[i],
                                           .steer = rover_steer});
    }
}

static void look_at_both_thumbs(FakePage *page)
{
    Pixel move = area_centre(page_control(page, "move"));
    Pixel lob = area_centre(page_control(page, "lob"));
    page_finger(page, SDL_FINGERDOWN, 1, move);
    page_finger(page, SDL_FINGERMOTION, 1, pixel_offset(move, 30, 0));
    page_finger(page, SDL_FINGERDOWN, 2, lob);
    page_finger(page, SDL_FINGERMOTION, 2, pixel_offset(lob, 40, -20));
    page_run(page, SECOND);
    page_look(page, NULL);
    page_run(page, 5 * SECOND);
    page_look(page, "aiming");
    page_finger(page, SDL_FINGERUP, 1, move);
    page_finger(page, SDL_FINGERUP, 2, lob);
}

TEST(the_screens_of_a_game_fit_every_window_and_chat_stays_above_the_keyboard)
{
    for (const DeviceShape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
        ServerDesc server = page_quiet_server();
        server.config.room.rules.first_wave_ticks = TICK_HZ;
        FakePage *page = open_on(shape, server, "Ada");
        page->keyboard_height = shape->keyboard_height;
        page_load(page);
        Rover rovers[7];
        add_team(page, rovers, COUNT_OF(rovers));
        page_run(page, 5 * SECOND);

        press(page, "chat", SDLK_RETURN);
        page_type(page, "Meet me behind the crates");
        page_look(page, "chat");
        assert_field_is_above_keyboard(page, shape);
        page_press_key(page, SDLK_RETURN);
        page_look(page, "playing");
        if (page->window.touch) {
            look_at_both_thumbs(page);
            press(page, "scores", 0);
        } else {
            page_send(page, (SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_TAB}});
            page_run(page, SECOND / 4);
        }
        page_look(page, "scores");
        assert_true(json_is_true(json_at(page->frame, "view.scoreboard")));
        press(page, "scores", SDLK_TAB);

        press(page, "menu", SDLK_ESCAPE);
        assert_menu_fits(page, shape, "menu");
        guest_set_link(page->guest, (Conditions){.down = true});
        page_run(page, 10 * SECOND);
        assert_menu_fits(page, shape, "reconnecting");

        guest_set_link(page->guest, (Conditions){0});
        page->settings.has_place = false;
        page->settings.request.spectate = true;
        page_load(page);
        page_look(page, "watching");
        assert_true(json_is_true(json_at(page->frame, "view.watching")));
        page_close(page);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_way_in_fits_every_window_and_stays_above_the_keyboard),
        cmocka_unit_test(the_screens_of_a_game_fit_every_window_and_chat_stays_above_the_keyboard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

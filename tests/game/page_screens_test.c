/* Goes through a page's screens at each size. To look at them, set ARCFIRE_SCREENSHOTS to a folder.
 */
#include "common/base/text.h"
#include "tests/game/fake_page.h"
#include "tests/support/rover.h"
#include "tests/support/test.h"

typedef struct DeviceShape {
    PixelSize size;
    int keyboard_height; /* 0 for one with a mouse and keys */
} DeviceShape;

static const DeviceShape shapes[] = {
    {{390, 844}, 336}, {{844, 390}, 210}, {{360, 560}, 280}, {{640, 320}, 190},
    {{1440, 620}, 0},  {{900, 700}, 0},   {{420, 700}, 0},
};

static void assert_menu_fits(FakePage *page, const DeviceShape *shape, const char *name)
{
    page_look(page, name);
    json_t *items = json_at(page->screen, "items"), *item, *other;
    assert_true(json_object_size(items) > 0);
    const char *key, *other_key;
    json_object_foreach(items, key, item)
    {
        Area area = page_item(page, key);
        assert_between(area.x, 0, shape->size.width - area.width);
        assert_between(area.y, 0, shape->size.height - area.height);
        /* The trace gives only a slider's track, though its whole row can be touched. */
        if (item != json_at(items, "volume"))
            assert_between(MIN(area.width, area.height), 44, 100);
        json_object_foreach(items, other_key, other)
            assert_true(other == item || !area_overlaps(area, page_item(page, other_key)));
    }
}

static void assert_field_is_above_keyboard(const FakePage *page, const DeviceShape *shape)
{
    assert_true(page->typing);
    assert_between(page->field.y, 0, shape->size.height - shape->keyboard_height - page->field.h);
}

static FakePage *open_on(const DeviceShape *shape, ServerDesc server, const char *name)
{
    FakePage *page = page_open(server, shape->size, name);
    page->settings.starts_with_touch = shape->keyboard_height > 0;
    return page;
}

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

/* Picks upgrades, drops markers and votes, with each kind of device. */
#include "common/base/text.h"
#include "tests/game/campaign_page.h"
#include "tests/support/test.h"

#include <math.h>
#include <string.h>

enum { THUMB = 1 };

static FakePage *page;
static char offer[OFFER_CARDS][16];

static void open_game(PixelSize size, bool touch)
{
    ServerDesc server = hasty_campaign(2);
    server.config.room.rules.invulnerable = true;
    page = page_open(server, size, "Ada");
    page->settings.starts_with_touch = touch;
    page_load(page);
}

static void await_pick(void)
{
    run_until(page, "dialog", "pick");
    json_t *cards = json_at(page->frame, "campaign.build.offer");
    for (size_t i = 0; i < OFFER_CARDS; i++)
        text_copy(offer[i], sizeof offer[i], json_string_value(json_array_get(cards, i)));
}

static void open_pick(PixelSize size, bool touch)
{
    open_game(size, touch);
    await_pick();
    page_run(page, SECOND);
}

/* Both are from 1, as on the screen. */
static void assert_picked(size_t card, size_t bullet)
{
    page_run(page, SECOND / 2);
    json_t *bullets = json_at(page->frame, "campaign.build.bullets");
    assert_int_equal(whole_at(page->frame, "campaign.build.picks"), 1);
    assert_int_equal(whole_at(json_array_get(bullets, bullet - 1), offer[card - 1]), 1);
    assert_text(page->frame, "campaign.dialog", "none");
    page_close(page);
}

static bool has_card(void)
{
    return !json_at(page->screen, "items.bullet:1.disabled");
}

TEST(the_mouse_picks_and_can_change_its_mind)
{
    open_pick(DESKTOP, false);
    page_look(page, NULL);
    page_click(page, "bullet:1");
    page_click(page, "card:1");
    page_click(page, "card:1");
    page_click(page, "card:3");
    page_click(page, "bullet:5");
    assert_picked(3, 5);
}

TEST(two_digits_pick_and_backspace_goes_back)
{
    open_pick(DESKTOP, false);
    page_press_key(page, SDLK_4);
    assert_false(has_card());
    page_press_key(page, SDLK_1);
    page_press_key(page, SDLK_BACKSPACE);
    page_press_key(page, SDLK_2);
    page_press_key(page, SDLK_7);
    assert_picked(2, 7);
}

TEST(the_stepping_keys_pick_without_moving_the_player)
{
    open_pick(DESKTOP, false);
    json_t *before = json_incref(json_at(page->frame, "own.at"));
    page_press_key(page, SDLK_d);
    page_press_key(page, SDLK_SPACE);
    page_press_key(page, SDLK_RIGHT);
    assert_true(json_equal(before, json_at(page->frame, "own.at")));
    json_decref(before);
    page_press_key(page, SDLK_SPACE);
    assert_picked(2, 2);
}

TEST(a_gamepad_picks_and_goes_back)
{
    open_pick(DESKTOP, false);
    const PadButton presses[] = {PAD_SOUTH, PAD_EAST,  PAD_STICK_LEFT,
                                 PAD_SOUTH, PAD_RIGHT, PAD_RIGHT};
    for (size_t i = 0; i < COUNT_OF(presses); i++)
        page_press_button(page, presses[i]);
    page_press_button(page, PAD_RIGHT_TRIGGER);
    assert_text(page->frame, "campaign.dialog", "pick");
    page_press_button(page, PAD_SOUTH);
    assert_picked(3, 3);
}

TEST(two_taps_pick_while_the_left_thumb_rests_on_its_stick)
{
    open_game(PHONE_SIDEWAYS, true);
    page_finger(page, SDL_FINGERDOWN, THUMB, area_centre(page_control(page, "move")));
    await_pick();
    page_run(page, SECOND);
    page_tap(page, area_centre(page_item(page, "card:2")));
    page_tap(page, area_centre(page_item(page, "bullet:4")));
    assert_picked(2, 4);
}

TEST(no_shot_picks_until_the_player_has_stopped_firing)
{
    open_game(DESKTOP, false);
    page_mouse(page, SDL_MOUSEBUTTONDOWN, (Pixel){640, 250});
    await_pick();
    page_run(page, 2 * SECOND);
    assert_text(page->frame, "controls.firing", "none");
    page_mouse(page, SDL_MOUSEBUTTONUP, (Pixel){640, 250});
    for (int i = 0; i < 4; i++) {
        page_click(page, "card:2");
        page_press_key(page, SDLK_SPACE);
        assert_false(has_card());
    }
    page_run(page, SECOND / 2);
    page_click(page, "card:2");
    page_click(page, "bullet:1");
    assert_picked(2, 1);
}

TEST(a_thumb_that_was_firing_does_not_pick_as_it_lifts_or_taps_on)
{
    open_game(PHONE_SIDEWAYS, true);
    Pixel spot = {700, 140};
    page_finger(page, SDL_FINGERDOWN, THUMB, pixel_offset(spot, 0, 40));
    page_finger(page, SDL_FINGERMOTION, THUMB, spot);
    await_pick();
    assert_true(area_contains(page_item(page, "card:3"), spot));
    page_run(page, SECOND);
    page_finger(page, SDL_FINGERUP, THUMB, spot);
    for (int i = 0; i < 4; i++)
        page_tap(page, spot);
    assert_false(has_card());
    page_close(page);
}

TEST(chat_and_the_menu_work_during_the_pick)
{
    open_pick(DESKTOP, false);
    page_press_key(page, SDLK_RETURN);
    page_press_key(page, SDLK_2);
    page_type(page, "2?");
    page_press_key(page, SDLK_RETURN);
    assert_string_equal(page->last_chat, "2?");
    assert_false(has_card());
    page_press_key(page, SDLK_3);
    page_press_key(page, SDLK_ESCAPE);
    assert_text(page->screen, "screen", "pause");
    page_press_key(page, SDLK_ESCAPE);
    page_press_key(page, SDLK_6);
    assert_picked(3, 6);
}

TEST(a_card_that_is_chosen_when_the_time_runs_out_is_not_lost)
{
    open_pick(DESKTOP, false);
    page_press_key(page, SDLK_3);
    page_press_key(page, SDLK_d);
    run_until(page, "stage", "rest");
    assert_picked(3, 2);
}

static Point point_at(json_t *line, const char *path)
{
    Point point = {NAN, NAN};
    json_unpack(json_at(line, path), "[FF]", &point.x, &point.y);
    return point;
}

/* The offset is from the player, in tiles. */
static void assert_marker_at(double x, double y)
{
    page_run(page, SECOND);
    Point own = point_at(page->frame, "own.at"), marker = {NAN, NAN};
    json_t *sights = json_at(page->frame, "sights");
    for (size_t i = 0; i < json_array_size(sights); i++)
        if (strcmp(text_at(json_array_get(sights, i), "kind"), "marker") == 0)
            marker = point_at(json_array_get(sights, i), "at");
    assert_near(marker.x - own.x, x, 0.1);
    assert_near(marker.y - own.y, y, 0.1);
}

TEST(a_marker_goes_where_the_player_points)
{
    ServerDesc server = hasty_campaign(1);
    server.config.room.rules.first_wave_ticks = 60 * TICK_HZ;
    page = page_open(server, DESKTOP, "Ada");
    page_load(page);
    page_send(page, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 640 + 96, .y = 360}});
    page_press_key(page, SDLK_q);
    assert_marker_at(3, 0);
    page_look(page, NULL);

    page_tap(page, (Pixel){640, 360});
    Pixel button = area_centre(page_control(page, "marker"));
    page_tap(page, button);
    assert_marker_at(0, 0);
    page_finger(page, SDL_FINGERDOWN, THUMB, button);
    page_finger(page, SDL_FINGERUP, THUMB, (Pixel){640, 360 - 64});
    assert_marker_at(0, -2);
    page_close(page);
}

static void open_results(PixelSize size, bool touch)
{
    page = page_open(hasty_campaign(1), size, "Ada");
    page->settings.starts_with_touch = touch;
    page_load(page);
    add_team_mate(page, "Bob", false);
    page_run(page, SECOND);
    down_everyone(page);
    page_run(page, SECOND);
    page_look(page, NULL);
    assert_true(page_item(page, "go_on").width == 0);
}

static void assert_voted(const char *vote)
{
    page_run(page, SECOND / 2);
    assert_text(page->frame, "campaign.build.vote", vote);
    assert_non_null(json_at(page->screen, "items.rematch.disabled"));
    page_close(page);
}

TEST(each_device_votes)
{
    open_results(DESKTOP, false);
    page_click(page, "rematch");
    assert_voted("rematch");
    open_results(DESKTOP, false);
    page_press_key(page, SDLK_2);
    assert_voted("pass");
    open_results(DESKTOP, false);
    page_press_button(page, PAD_SOUTH);
    assert_voted("rematch");
    open_results(PHONE_UPRIGHT, true);
    page_tap(page, area_centre(page_item(page, "pass")));
    assert_voted("pass");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_picks_and_can_change_its_mind),
        cmocka_unit_test(two_digits_pick_and_backspace_goes_back),
        cmocka_unit_test(the_stepping_keys_pick_without_moving_the_player),
        cmocka_unit_test(a_gamepad_picks_and_goes_back),
        cmocka_unit_test(two_taps_pick_while_the_left_thumb_rests_on_its_stick),
        cmocka_unit_test(no_shot_picks_until_the_player_has_stopped_firing),
        cmocka_unit_test(a_thumb_that_was_firing_does_not_pick_as_it_lifts_or_taps_on),
        cmocka_unit_test(chat_and_the_menu_work_during_the_pick),
        cmocka_unit_test(a_card_that_is_chosen_when_the_time_runs_out_is_not_lost),
        cmocka_unit_test(a_marker_goes_where_the_player_points),
        cmocka_unit_test(each_device_votes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

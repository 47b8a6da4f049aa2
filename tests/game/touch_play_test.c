#include "tests/game/fake_page.h"
#include "tests/support/test.h"

enum { LEFT_THUMB = 1, RIGHT_THUMB = 2 };

static const Micros moment = 300 * MILLISECOND;

#define assert_control(page, name, value) \
    assert_string_equal(json_string_value(json_at((page)->frame, "controls." name)), value)

static FakePage *join(PixelSize size, bool spectate)
{
    FakePage *page = page_open(page_quiet_server(), size, "Ada");
    page->settings.starts_with_touch = true;
    page->settings.request.spectate = spectate;
    page_load(page);
    return page;
}

static Point point_at(const FakePage *page, const char *path)
{
    Point point;
    assert_int_equal(json_unpack(json_at(page->frame, path), "[FF]", &point.x, &point.y), 0);
    return point;
}

static Point aim_offset(const FakePage *page)
{
    Point aim = point_at(page, "controls.aim"), own = point_at(page, "own.at");
    return (Point){aim.x - own.x, aim.y - own.y};
}

static Pixel control(const FakePage *page, const char *name)
{
    assert_true(page_control(page, name).width > 0);
    return area_centre(page_control(page, name));
}

static void push(FakePage *page, SDL_FingerID finger, Pixel from, double x, double y)
{
    page_finger(page, SDL_FINGERDOWN, finger, from);
    page_finger(page, SDL_FINGERMOTION, finger, pixel_offset(from, x, y));
}

static void slide(FakePage *page, SDL_FingerID finger, Pixel to)
{
    page_finger(page, SDL_FINGERMOTION, finger, to);
    page_run(page, moment);
}

static bool is_on(const FakePage *page, const char *path)
{
    return json_is_true(json_at(page->frame, path));
}

TEST(one_thumb_steps_while_the_other_fires)
{
    FakePage *page = join(PHONE_SIDEWAYS, false);
    Point start = point_at(page, "own.at");
    Pixel left = {250, 200};
    push(page, LEFT_THUMB, left, 40, 0);
    push(page, RIGHT_THUMB, (Pixel){600, 200}, 0, -40);
    page_run(page, moment);
    assert_control(page, "held", "east");
    assert_control(page, "firing", "bolt");
    assert_true(point_at(page, "own.at").x > start.x);

    page_finger(page, SDL_FINGERUP, LEFT_THUMB, left);
    page_run(page, moment);
    assert_control(page, "held", "none");
    assert_control(page, "firing", "bolt");
    page_close(page);
}

TEST(the_stick_follows_a_long_drag_so_that_a_short_one_turns_back)
{
    FakePage *page = join(PHONE_SIDEWAYS, false);
    push(page, LEFT_THUMB, (Pixel){100, 250}, 400, 0);
    slide(page, LEFT_THUMB, (Pixel){430, 250});
    assert_control(page, "held", "west");
    slide(page, LEFT_THUMB, (Pixel){425, 222});
    assert_control(page, "held", "north_west");
    slide(page, LEFT_THUMB, (Pixel){450, 254});
    assert_control(page, "held", "none");
    page_close(page);
}

TEST(a_longer_push_aims_further_but_never_off_the_screen)
{
    FakePage *page = join(PHONE_UPRIGHT, false);
    Pixel pad = control(page, "bolt");
    push(page, RIGHT_THUMB, pad, 0, -16);
    page_run(page, moment);
    assert_between(aim_offset(page).y, -3, -1);
    slide(page, RIGHT_THUMB, pixel_offset(pad, 0, -64));
    assert_between(aim_offset(page).y, -11.25, -10);
    assert_near(aim_offset(page).x, 0, 0.01);

    /* The phone shows the view's whole height of 22.5 tiles, and so 10.4 across. */
    slide(page, RIGHT_THUMB, pixel_offset(pad, -200, 0));
    assert_between(aim_offset(page).x, -5.2, -4.5);
    page_close(page);
}

TEST(a_drag_from_the_lob_pad_lobs_and_the_next_drag_is_a_bolt_again)
{
    FakePage *page = join(PHONE_UPRIGHT, false);
    Pixel pad = control(page, "lob");
    push(page, RIGHT_THUMB, pad, -50, 0);
    page_run(page, moment);
    assert_control(page, "firing", "lob");
    assert_control(page, "held", "none");
    page_finger(page, SDL_FINGERUP, RIGHT_THUMB, pixel_offset(pad, -50, 0));
    push(page, RIGHT_THUMB, control(page, "bolt"), -50, 0);
    page_run(page, moment);
    assert_control(page, "firing", "bolt");
    page_close(page);
}

TEST(a_flick_between_two_frames_fires_one_shot)
{
    FakePage *page = join(PHONE_SIDEWAYS, false);
    Pixel pad = control(page, "lob");
    push(page, RIGHT_THUMB, pad, 40, 0);
    page_finger(page, SDL_FINGERUP, RIGHT_THUMB, pixel_offset(pad, 40, 0));
    page_run(page, 1);
    assert_control(page, "clicked", "lob");
    assert_true(aim_offset(page).x > 3);
    page_run(page, moment);
    assert_int_equal(json_integer_value(json_at(page->frame, "own.bullets")), 6);
    page_close(page);
}

TEST(a_tap_fires_at_the_spot_under_it_but_a_resting_thumb_does_not)
{
    FakePage *page = join(PHONE_SIDEWAYS, false);
    /* The phone shows the view's whole width of 40 tiles. */
    double tile = 844 / 40.0;
    Pixel spot = {422 + 5 * tile, 195 - 2 * tile};
    page_finger(page, SDL_FINGERDOWN, RIGHT_THUMB, spot);
    page_run(page, SECOND);
    page_finger(page, SDL_FINGERUP, RIGHT_THUMB, spot);
    page_run(page, 1);
    assert_control(page, "clicked", "none");

    page_finger(page, SDL_FINGERDOWN, RIGHT_THUMB, spot);
    page_finger(page, SDL_FINGERUP, RIGHT_THUMB, spot);
    page_run(page, 1);
    assert_control(page, "clicked", "bolt");
    assert_near(aim_offset(page).x, 5, 0.05);
    assert_near(aim_offset(page).y, -2, 0.05);
    page_close(page);
}

TEST(the_controls_come_with_a_finger_and_go_with_a_key_or_the_mouse)
{
    FakePage *page = page_open(page_quiet_server(), PHONE_SIDEWAYS, "Ada");
    page_load(page);
    assert_null(json_at(page->frame, "touch"));
    page_tap(page, (Pixel){400, 200});
    assert_non_null(json_at(page->frame, "touch"));
    assert_control(page, "firing", "none");
    page_press_key(page, SDLK_w);
    assert_null(json_at(page->frame, "touch"));

    push(page, LEFT_THUMB, (Pixel){100, 250}, 40, 0);
    page_send(page, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = 3}});
    page_run(page, moment);
    assert_null(json_at(page->frame, "touch"));
    assert_control(page, "held", "none");
    page_close(page);
}

TEST(chat_is_opened_sent_and_dismissed_with_no_hardware_key)
{
    FakePage *page = join(PHONE_UPRIGHT, false);
    page_tap(page, control(page, "chat"));
    assert_true(page->typing);
    assert_int_equal(page->purpose, TEXT_CHAT);
    page_type(page, "hello!");
    page_press_key(page, SDLK_BACKSPACE);
    page_tap(page, control(page, "send"));
    assert_string_equal(page->last_chat, "hello");

    page_tap(page, control(page, "chat"));
    page_type(page, "never mind");
    page_tap(page, control(page, "cancel"));
    assert_false(page->typing);
    assert_string_equal(page->last_chat, "hello");
    page_close(page);
}

TEST(a_button_acts_only_if_the_finger_lifts_on_it)
{
    FakePage *page = join(PHONE_SIDEWAYS, false);
    Pixel scores = control(page, "scores");
    page_finger(page, SDL_FINGERDOWN, RIGHT_THUMB, scores);
    page_finger(page, SDL_FINGERUP, RIGHT_THUMB, pixel_offset(scores, 0, 80));
    page_run(page, moment);
    assert_false(is_on(page, "view.scoreboard"));
    page_tap(page, scores);
    assert_true(is_on(page, "view.scoreboard"));
    page_tap(page, scores);
    assert_false(is_on(page, "view.scoreboard"));
    page_close(page);
}

TEST(the_menu_works_by_touch_and_releases_a_held_stick)
{
    FakePage *page = join(PHONE_UPRIGHT, false);
    push(page, LEFT_THUMB, control(page, "move"), 40, 0);
    page_tap(page, control(page, "menu"));
    assert_control(page, "held", "none");

    Area track = page_item(page, "volume");
    push(page, RIGHT_THUMB, area_centre(track), -0.3 * track.width, 30);
    page_tap(page, area_centre(page_item(page, "shake")));
    page_tap(page, area_centre(page_item(page, "resume")));
    assert_string_equal(json_string_value(json_at(page->screen, "screen")), "playing");
    assert_int_equal(page->settings.preferences.volume_percent, 20);
    assert_false(page->settings.preferences.shake);
    page_close(page);
}

TEST(a_spectator_looks_around_with_either_thumb_and_taps_to_follow)
{
    FakePage *page = join(PHONE_SIDEWAYS, true);
    match_add(page->match, (GuestDesc){0});
    page_run(page, 2 * SECOND);
    Point start = point_at(page, "view.centre");
    push(page, RIGHT_THUMB, (Pixel){600, 200}, -40, 0);
    page_run(page, moment);
    assert_true(point_at(page, "view.centre").x < start.x - 2);
    assert_int_equal(json_integer_value(json_at(page->frame, "view.followed")), 0);
    page_finger(page, SDL_FINGERUP, RIGHT_THUMB, (Pixel){560, 200});
    page_tap(page, (Pixel){600, 200});
    assert_int_not_equal(json_integer_value(json_at(page->frame, "view.followed")), 0);
    page_close(page);
}

static void run_until_watching_is(FakePage *page, bool watching)
{
    for (int i = 0; i < 1000 && is_on(page, "view.watching") != watching; i++)
        page_run(page, SECOND / 10);
    assert_int_equal(is_on(page, "view.watching"), watching);
}

TEST(a_right_thumb_put_down_while_downed_fires_once_the_player_is_back)
{
    ServerDesc server = match_defaults(PRESET_SURVIVAL, 1);
    server.config.room.rules.player_health = 1;
    server.config.room.rules.first_wave_size = 40;
    FakePage *page = page_open(server, PHONE_SIDEWAYS, "Ada");
    page_load(page);
    run_until_watching_is(page, true);
    push(page, RIGHT_THUMB, (Pixel){700, 250}, 0, -40);
    page_run(page, moment);
    assert_control(page, "held", "north");
    run_until_watching_is(page, false);
    page_run(page, moment);
    assert_control(page, "held", "none");
    assert_control(page, "firing", "bolt");
    page_close(page);
}

TEST(steady_play_with_both_thumbs_allocates_nothing)
{
    FakePage *page = join(PHONE_SIDEWAYS, false);
    push(page, LEFT_THUMB, control(page, "move"), 40, 0);
    push(page, RIGHT_THUMB, control(page, "lob"), 0, -50);
    trace_close(&page->trace);
    page_run(page, 3 * SECOND);
    page_look(page, NULL);
    assert_true(page->allocations > 0); /* joining allocated, so the count works */
    page->allocations = 0;
    for (int i = 0; i < 20; i++) {
        page_run(page, SECOND / 10);
        page_look(page, NULL);
    }
    assert_int_equal(page->allocations, 0);
    page_close(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_thumb_steps_while_the_other_fires),
        cmocka_unit_test(the_stick_follows_a_long_drag_so_that_a_short_one_turns_back),
        cmocka_unit_test(a_longer_push_aims_further_but_never_off_the_screen),
        cmocka_unit_test(a_drag_from_the_lob_pad_lobs_and_the_next_drag_is_a_bolt_again),
        cmocka_unit_test(a_flick_between_two_frames_fires_one_shot),
        cmocka_unit_test(a_tap_fires_at_the_spot_under_it_but_a_resting_thumb_does_not),
        cmocka_unit_test(the_controls_come_with_a_finger_and_go_with_a_key_or_the_mouse),
        cmocka_unit_test(chat_is_opened_sent_and_dismissed_with_no_hardware_key),
        cmocka_unit_test(a_button_acts_only_if_the_finger_lifts_on_it),
        cmocka_unit_test(the_menu_works_by_touch_and_releases_a_held_stick),
        cmocka_unit_test(a_spectator_looks_around_with_either_thumb_and_taps_to_follow),
        cmocka_unit_test(a_right_thumb_put_down_while_downed_fires_once_the_player_is_back),
        cmocka_unit_test(steady_play_with_both_thumbs_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

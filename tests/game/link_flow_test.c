#include "common/base/text.h"
#include "tests/game/fake_page.h"
#include "tests/support/test.h"

#include <string.h>

static const char *text_at(json_t *line, const char *path)
{
    const char *text = json_string_value(json_at(line, path));
    return text ? text : "";
}

#define assert_screen(page, name) assert_string_equal(text_at((page)->screen, "screen"), name)
#define assert_says(page, words) assert_non_null(strstr(text_at((page)->screen, "message"), words))

static void tap_item(FakePage *page, const char *name)
{
    assert_true(page_item(page, name).width > 0);
    page_tap(page, area_centre(page_item(page, name)));
    page_run(page, SECOND);
}

static json_t *only_member(const FakePage *page)
{
    json_t *members = json_at(page->frame, "room.members");
    assert_int_equal(json_array_size(members), 1);
    return json_array_get(members, 0);
}

static FakePage *load(ServerDesc server, const char *name)
{
    FakePage *page = page_open(server, PHONE_UPRIGHT, name);
    text_copy(page->settings.request.room, SENTENCE_SIZE, "attic");
    page_load(page);
    return page;
}

static ServerDesc locked_server(void)
{
    ServerDesc server = page_quiet_server();
    text_copy(server.config.password, PASSWORD_SIZE, "sesame");
    return server;
}

TEST(a_link_with_a_name_joins_its_room_at_once)
{
    FakePage *page = load(page_quiet_server(), "Ada");
    assert_screen(page, "playing");
    assert_string_equal(text_at(page->frame, "room.name"), "attic");
    assert_string_equal(text_at(only_member(page), "name"), "Ada");
    page_close(page);
}

TEST(a_link_with_no_name_asks_only_for_that_and_offers_the_saved_one)
{
    FakePage *page = page_open(page_quiet_server(), PHONE_UPRIGHT, "");
    text_copy(page->settings.preferences.name, SENTENCE_SIZE, "Grace");
    page_load(page);
    assert_screen(page, "form");
    assert_int_equal(json_object_size(json_at(page->screen, "items")), 3);
    assert_non_null(json_at(page->screen, "items.rooms"));
    assert_string_equal(text_at(page->screen, "items.name.value"), "Grace");
    tap_item(page, "join");
    assert_string_equal(text_at(only_member(page), "name"), "Grace");
    assert_false(page->typing);
    page_close(page);
}

TEST(a_tap_on_the_name_asks_for_the_keyboard_again_and_typing_replaces_it)
{
    FakePage *page = load(page_quiet_server(), "");
    int requests = page->keyboard_requests;
    tap_item(page, "name");
    assert_int_equal(page->keyboard_requests, requests + 1);
    page_type(page, "Zoë");
    page_press_key(page, SDLK_RETURN);
    page_run(page, SECOND);
    assert_string_equal(text_at(only_member(page), "name"), "Zoë");
    page_close(page);
}

TEST(a_password_is_asked_for_until_it_is_right)
{
    FakePage *page = load(locked_server(), "Ada");
    assert_says(page, "needs a password");
    assert_int_equal(page->purpose, TEXT_PASSWORD);
    page_type(page, "guess");
    tap_item(page, "join");
    assert_says(page, "wrong");
    page_type(page, "sesame");
    tap_item(page, "join");
    assert_screen(page, "playing");
    assert_string_equal(text_at(only_member(page), "name"), "Ada");
    page_close(page);
}

TEST(an_unreachable_server_is_not_blamed_on_udp_and_can_be_tried_again)
{
    FakePage *page = page_open(page_quiet_server(), PHONE_UPRIGHT, "Ada");
    guest_set_link(page->guest, (Conditions){.down = true});
    page_load(page);
    page_run(page, 6 * SECOND);
    assert_says(page, "Check your connection");
    assert_null(strstr(text_at(page->screen, "message"), "UDP"));
    guest_set_link(page->guest, (Conditions){0});
    tap_item(page, "join");
    assert_screen(page, "playing");
    page_close(page);
}

TEST(a_full_room_offers_another)
{
    ServerDesc server = page_quiet_server();
    server.config.room.size = 1;
    FakePage *page = page_open(server, PHONE_UPRIGHT, "Ada");
    text_copy(page->settings.request.room, SENTENCE_SIZE, "attic");
    match_add(page->match, (GuestDesc){.client.room = "attic"});
    match_run(page->match, SECOND);
    page_load(page);
    assert_says(page, "room is full");
    tap_item(page, "any_room");
    assert_screen(page, "playing");
    assert_string_not_equal(text_at(page->frame, "room.name"), "attic");
    page_close(page);
}

TEST(a_bad_room_blames_the_link_and_offers_another)
{
    FakePage *page = page_open(page_quiet_server(), PHONE_UPRIGHT, "Ada");
    memset(page->settings.request.room, 'x', NAME_SIZE + 20);
    page_load(page);
    assert_says(page, "Ask for another link");
    tap_item(page, "any_room");
    assert_screen(page, "playing");
    page_close(page);
}

TEST(a_reload_resumes_the_same_place_without_asking_for_the_name_or_password)
{
    FakePage *page = load(locked_server(), "");
    page_type(page, "Ada");
    tap_item(page, "join");
    page_type(page, "sesame");
    tap_item(page, "join");
    page_load(page);
    assert_screen(page, "playing");
    assert_string_equal(text_at(only_member(page), "name"), "Ada");
    page_close(page);
}

TEST(leaving_forgets_the_place_and_returns_to_the_name)
{
    FakePage *page = load(page_quiet_server(), "Ada");
    assert_true(page->settings.has_place);
    page_press_key(page, SDLK_ESCAPE);
    assert_null(json_at(page->screen, "items.quit"));
    tap_item(page, "leave");
    assert_false(page->settings.has_place);
    assert_string_equal(text_at(page->screen, "items.name.value"), "Ada");
    assert_false(page->typing);
    page_close(page);
}

/* As another player sees it. */
static bool is_away(const FakePage *page, Guest *friend)
{
    json_int_t number = json_integer_value(json_at(page->frame, "room.own_number"));
    RenderEntities seen = client_render_entities(friend->client);
    for (size_t i = 0; i < seen.count; i++)
        if (seen.items[i].kind == ENTITY_PLAYER && seen.items[i].player == number)
            return seen.items[i].away;
    fail_msg("the player is out of sight");
    return false;
}

TEST(a_hidden_page_is_away_and_silent_and_has_let_go_of_its_keys)
{
    FakePage *page = load(page_quiet_server(), "Ada");
    Guest *friend = match_add(page->match, (GuestDesc){.client.room = "attic"});
    friend->controls.firing = WEAPON_BOLT;
    page_send(page, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = SDL_SCANCODE_D}});
    page_run(page, SECOND / 2);
    page->hidden = true;
    page_run(page, SECOND);
    json_int_t sounds = json_integer_value(json_at(page->screen, "sounds"));
    assert_true(sounds > 0);
    page_run(page, 3 * SECOND);
    assert_int_equal(json_integer_value(json_at(page->screen, "sounds")), sounds);
    assert_true(is_away(page, friend));

    page->hidden = false;
    page_run(page, 2 * SECOND);
    assert_false(is_away(page, friend));
    assert_string_equal(text_at(page->frame, "controls.held"), "none");
    page_close(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_with_a_name_joins_its_room_at_once),
        cmocka_unit_test(a_link_with_no_name_asks_only_for_that_and_offers_the_saved_one),
        cmocka_unit_test(a_tap_on_the_name_asks_for_the_keyboard_again_and_typing_replaces_it),
        cmocka_unit_test(a_password_is_asked_for_until_it_is_right),
        cmocka_unit_test(an_unreachable_server_is_not_blamed_on_udp_and_can_be_tried_again),
        cmocka_unit_test(a_full_room_offers_another),
        cmocka_unit_test(a_bad_room_blames_the_link_and_offers_another),
        cmocka_unit_test(a_reload_resumes_the_same_place_without_asking_for_the_name_or_password),
        cmocka_unit_test(leaving_forgets_the_place_and_returns_to_the_name),
        cmocka_unit_test(a_hidden_page_is_away_and_silent_and_has_let_go_of_its_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Goes through the screens of rooms and lobbies on a page of each size. To look at them, set
 * ARCFIRE_SCREENSHOTS to a folder. */
#include "common/base/text.h"
#include "tests/game/page_layout.h"
#include "tests/support/friends.h"
#include "tests/support/test.h"

#include <string.h>

static const char *text_at(json_t *line, const char *path)
{
    const char *text = json_string_value(json_at(line, path));
    return text ? text : "";
}

#define assert_screen(page, name) assert_string_equal(text_at((page)->screen, "screen"), name)

/* Turns the pages until the item shows. */
static void choose(FakePage *page, const char *item)
{
    for (int turns = 0; page_item(page, item).width == 0; turns++) {
        assert_in_range(turns, 0, 20);
        page_tap(page, area_centre(page_item(page, "more")));
        page_run(page, SECOND);
    }
    /* The middle of a narrow choice is its left arrow. */
    Area area = page_item(page, item);
    page_tap(page, pixel_offset(area_centre(area), area.width / 4, 0));
    page_run(page, SECOND);
}

static void open_the_list(FakePage *page)
{
    page_load(page);
    page_type(page, "Ada");
    choose(page, "rooms");
    assert_screen(page, "room_list");
}

static void open_other_rooms(Match *match)
{
    RoomWish wish = {.intent = INTENT_CREATE, .create_flags = CREATE_PUBLIC, .password = "sesame"};
    friend_join_as(match, (ClientDesc){.name = "Grace", .room = "Friday night", .wish = wish});
    friend_set(friend_make_room(match, "Bartholomew the Unready", NULL, CREATE_PUBLIC), "locked",
               "Locked");
    match_add(match, (GuestDesc){0});
    for (int i = 0; i < 8; i++)
        friend_make_room(match, "Zoë", NULL, CREATE_PUBLIC | CREATE_START_AT_ONCE);
}

/* It runs the page meanwhile, which friend_join would not. */
static Guest *add_friend(FakePage *page, const char *name)
{
    const char *room = text_at(page->frame, "room.name");
    Guest *guest = match_add(
        page->match, (GuestDesc){.client = {.name = name, .room = room, .wish.knows_rooms = true},
                                 .ip = 0x0a000000 + (uint32_t)page->match->guest_count});
    page_run(page, SECOND);
    return guest;
}

TEST(the_room_list_and_its_forms_fit_every_window)
{
    for (const DeviceShape *shape = shapes; shape < shapes + SHAPE_COUNT; shape++) {
        FakePage *page = open_on(shape, page_quiet_server(), "");
        open_other_rooms(page->match);
        open_the_list(page);
        assert_menu_fits(page, shape, "room-list");
        choose(page, "room:Bartholomew the Unready's room");
        page_run(page, SECOND);
        assert_screen(page, "room_list");
        assert_non_null(strstr(text_at(page->screen, "message"), "locked"));

        page->keyboard_height = shape->keyboard_height;
        choose(page, "room:Friday night");
        page_type(page, "guess");
        assert_menu_fits(page, shape, "room-password");
        assert_field_is_above_keyboard(page, shape);
        page_press_key(page, SDLK_RETURN);
        page_run(page, SECOND);
        assert_non_null(strstr(text_at(page->screen, "message"), "password is wrong"));
        page_type(page, "sesame");
        page_press_key(page, SDLK_RETURN);
        page_run(page, SECOND);
        assert_string_equal(text_at(page->frame, "room.name"), "Friday night");

        page_press_key(page, SDLK_ESCAPE);
        choose(page, "leave");
        choose(page, "new_room");
        assert_menu_fits(page, shape, "new-room");
        assert_field_is_above_keyboard(page, shape);
        page_type(page, "friday NIGHT");
        page_press_key(page, SDLK_RETURN);
        page_run(page, SECOND);
        assert_screen(page, "new_room");
        assert_non_null(strstr(text_at(page->screen, "message"), "open already"));
        page_close(page);
    }
}

TEST(a_leader_runs_the_lobby_in_every_window)
{
    for (const DeviceShape *shape = shapes; shape < shapes + SHAPE_COUNT; shape++) {
        FakePage *page = open_on(shape, page_quiet_server(), "");
        open_the_list(page);
        assert_menu_fits(page, shape, "no-rooms");
        choose(page, "new_room");
        choose(page, "make");
        assert_string_equal(text_at(page->frame, "room.name"), "Ada's room");
        Guest *bob = add_friend(page, "Bartholomew the Unready"), *cy = add_friend(page, "Cy");
        client_request(cy->client, (LobbyRequest){REQUEST_READY, .value = 1});
        page_run(page, SECOND);
        assert_menu_fits(page, shape, "lobby");
        choose(page, "invite");
        assert_menu_fits(page, shape, "invite");
        choose(page, "back");

        choose(page, "room");
        assert_menu_fits(page, shape, "room");
        choose(page, "colour");
        assert_int_equal(room_state_colour(client_room(cy->client), 1), 4);
        choose(page, "set:locked");
        assert_int_equal(friend_lobby(cy)->status.flags, ROOM_LOCKED);
        choose(page, "players");
        choose(page, "mute:3");
        assert_string_equal(text_at(page->screen, "items.mute:3.value"), "UNMUTE");
        choose(page, "remove:2");
        assert_menu_fits(page, shape, "players");
        assert_int_equal(friend_refusal(bob), REASON_COUNT);
        choose(page, "remove:2");
        assert_int_equal(friend_refusal(bob), REASON_REMOVED);
        choose(page, "back");
        choose(page, "back");

        choose(page, "ready");
        assert_string_equal(text_at(page->frame, "room.stage"), "countdown");
        page_look(page, "countdown");
        choose(page, "room");
        page_run(page, 3 * SECOND);
        assert_screen(page, "playing");
        assert_string_equal(text_at(page->frame, "room.stage"), "playing");
        assert_int_equal(json_object_size(json_at(page->screen, "items")), 0);
        page_close(page);
    }
}

TEST(a_menu_pauses_the_game_of_a_player_who_is_alone)
{
    FakePage *page = open_on(&shapes[0], page_quiet_server(), "");
    open_the_list(page);
    choose(page, "new_room");
    choose(page, "make");
    choose(page, "ready");
    page_run(page, 4 * SECOND);
    page_press_key(page, SDLK_ESCAPE);
    choose(page, "settings");
    assert_string_equal(text_at(page->frame, "room.stage"), "paused");
    page_press_key(page, SDLK_ESCAPE);
    choose(page, "resume");
    assert_string_equal(text_at(page->frame, "room.stage"), "playing");
    page_close(page);
}

static FakePage *enter_by_name(Guest **leader)
{
    FakePage *page = open_on(&shapes[5], page_quiet_server(), "");
    *leader = friend_make_room(page->match, "Grace", "attic", CREATE_PUBLIC);
    open_the_list(page);
    choose(page, "by_name");
    page_type(page, "attic");
    choose(page, "join");
    assert_screen(page, "playing");
    return page;
}

static void remove_the_page(FakePage *page, Guest *leader)
{
    client_request(leader->client, (LobbyRequest){REQUEST_REMOVE, .target = 2, .name = "Ada"});
    page_run(page, SECOND);
}

TEST(a_removed_player_is_back_at_the_list_and_is_told_why)
{
    Guest *leader;
    FakePage *page = enter_by_name(&leader);
    remove_the_page(page, leader);
    assert_screen(page, "room_list");
    assert_non_null(strstr(text_at(page->screen, "message"), "removed"));
    page_close(page);
}

TEST(shots_that_outlast_a_removal_choose_nothing)
{
    Guest *leader;
    FakePage *page = enter_by_name(&leader);
    page_press_key(page, SDLK_SPACE);
    remove_the_page(page, leader);
    page_press_key(page, SDLK_SPACE);
    choose(page, "new_room");
    assert_screen(page, "room_list");
    page_run(page, SECOND);
    choose(page, "new_room");
    assert_screen(page, "new_room");
    page_close(page);
}

TEST(the_lob_key_does_not_leave_a_game_that_is_reconnecting_but_enter_does)
{
    Guest *leader;
    FakePage *page = enter_by_name(&leader);
    guest_set_link(page->guest, (Conditions){.down = true});
    for (int i = 0; i < 20; i++)
        page_press_key(page, SDLK_SPACE);
    assert_screen(page, "reconnecting");
    page_press_key(page, SDLK_RETURN);
    assert_screen(page, "form");
    assert_false(page->settings.has_place);
    page_close(page);
}

TEST(cancelling_a_join_goes_back_to_the_list)
{
    FakePage *page = open_on(&shapes[5], page_quiet_server(), "");
    open_the_list(page);
    page->match->stalled = true;
    choose(page, "quick_play");
    choose(page, "cancel");
    page->match->stalled = false;
    page_run(page, SECOND);
    assert_screen(page, "room_list");
    page_close(page);
}

TEST(a_server_is_remembered_when_its_room_asks_for_a_password)
{
    FakePage *page = open_on(&shapes[5], page_quiet_server(), "Ada");
    open_other_rooms(page->match);
    text_copy(page->settings.request.room, SENTENCE_SIZE, "Friday night");
    page_load(page);
    assert_screen(page, "room_entry");
    page_type(page, "sesame");
    choose(page, "join");
    assert_screen(page, "playing");
    assert_non_null(strstr(page->settings.preferences.recent[0], "game.test"));
    page_close(page);
}

TEST(the_lobbys_buttons_give_way_to_chat)
{
    Guest *leader;
    FakePage *page = enter_by_name(&leader);
    page_press_key(page, SDLK_RETURN);
    assert_int_equal(json_object_size(json_at(page->screen, "items")), 0);
    page_press_key(page, SDLK_ESCAPE);
    choose(page, "room");
    assert_screen(page, "room");
    page_close(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_room_list_and_its_forms_fit_every_window),
        cmocka_unit_test(a_leader_runs_the_lobby_in_every_window),
        cmocka_unit_test(a_menu_pauses_the_game_of_a_player_who_is_alone),
        cmocka_unit_test(a_removed_player_is_back_at_the_list_and_is_told_why),
        cmocka_unit_test(shots_that_outlast_a_removal_choose_nothing),
        cmocka_unit_test(the_lob_key_does_not_leave_a_game_that_is_reconnecting_but_enter_does),
        cmocka_unit_test(cancelling_a_join_goes_back_to_the_list),
        cmocka_unit_test(a_server_is_remembered_when_its_room_asks_for_a_password),
        cmocka_unit_test(the_lobbys_buttons_give_way_to_chat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Moderates and votes, on a page of each size. */
#include "client/core/community.h"
#include "tests/game/community_page.h"
#include "tests/support/friends.h"

TEST(a_moderator_bans_only_after_confirming_the_terms)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        open_page(*shape, page_quiet_server(), "");
        put_page_on(ACCESS_MODERATORS, (AccessEntry){0});
        open_the_list();
        choose("new_room");
        choose("make");
        add_friend(WIDE_NAME);
        add_friend("שלום עולם");
        choose("room");
        choose("players");
        assert_menu_fits(page, *shape, "players-moderator");
        choose("moderate:2");
        for (int i = 0; i < 3; i++)
            choose("action");
        choose("reason");
        page_type(page, "spam");
        choose("confirm");
        choose("time");
        choose("confirm");
        assert_int_equal(orders, 0);
        assert_holds(page->screen, "note", "from the server for 1 hour");
        assert_menu_fits(page, *shape, "moderation");
        choose("confirm");
        assert_screen("playing");
        assert_int_equal(last_order.type, MODERATE_BAN);
        assert_int_equal(last_order.seconds, 60 * 60);
        assert_string_equal(last_order.target.name, WIDE_NAME);
        assert_string_equal(last_order.reason, "spam");
        page_close(page);
    }
}

TEST(a_moderators_mute_in_the_chat_goes_to_the_server)
{
    open_page(&desktop, page_quiet_server(), "Ada");
    put_page_on(ACCESS_MODERATORS, (AccessEntry){0});
    page_load(page);
    add_friend("Bob");
    page_press_key(page, SDLK_RETURN);
    page_type(page, "/mute Bob");
    page_press_key(page, SDLK_RETURN);
    assert_int_equal(orders, 1);
    assert_int_equal(last_order.type, MODERATE_MUTE);
    page_close(page);
}

TEST(nobody_is_acted_on_in_place_of_a_player_who_has_left)
{
    open_page(&desktop, page_quiet_server(), "Ada");
    put_page_on(ACCESS_MODERATORS, (AccessEntry){0});
    page_load(page);
    Guest *bob = add_friend("Bob");
    open_the_menu();
    choose("room");
    choose("moderate:2");
    choose("confirm");
    client_leave(bob->client);
    add_friend("Cy");
    assert_holds(page->screen, "note", "has left");
    choose("reason");
    page_press_key(page, SDLK_RETURN);
    assert_int_equal(orders, 0);
    page_close(page);
}

TEST(a_player_calls_a_vote_from_the_list_of_players)
{
    open_page(&shapes[2], page_quiet_server(), "Ada");
    page_load(page);
    add_friend("Bob");
    add_friend("Cy");
    open_the_menu();
    choose("room");
    assert_menu_fits(page, &shapes[2], "players-vote");
    choose("moderate:2");
    assert_menu_fits(page, &shapes[2], "vote-out");
    choose("confirm");
    assert_text(page->frame, "community.ballot.target", "Bob");
    assert_int_equal(page_control(page, "vote_yes").width, 0);
    page_close(page);
}

TEST(a_vote_is_answered_by_key_finger_gamepad_or_menu)
{
    for (const DeviceShape *const *shape = tried; shape < tried + COUNT_OF(tried); shape++) {
        open_page(*shape, page_quiet_server(), "Ada");
        page_load(page);
        Guest *bob = add_friend("Bob"), *wide = add_friend(WIDE_NAME);
        call_vote(bob, wide);
        assert_true(json_is_true(json_at(page->frame, "community.ballot.may_vote")));
        page_look(page, "ballot");
        if (*shape == &desktop) {
            page_press_key(page, SDLK_y);
        } else if (*shape == &shapes[0]) {
            page_press_button(page, PAD_LEFT_SHOULDER);
        } else if (*shape == &shapes[2]) {
            open_the_menu();
            choose("room");
            assert_menu_fits(page, *shape, "players-ballot");
            assert_text(page->screen, "focus", "back");
            choose("vote_yes");
        } else {
            page_tap(page, area_centre(page_control(page, "vote_yes")));
        }
        assert_int_equal(friend_refusal(wide), REASON_VOTED_OUT);
        assert_text(page->frame, "community.ballot.stage", "passed");
        page_run(page, 4 * SECOND);
        assert_null(json_at(page->frame, "community.ballot"));
        page_close(page);
    }
}

TEST(a_player_who_is_voted_out_is_offered_another_room)
{
    open_page(&desktop, page_quiet_server(), "Ada");
    page_load(page);
    Guest *bob = add_friend("Bob"), *cy = add_friend("Cy");
    client_say(bob->client, "/votekick Ada");
    page_run(page, SECOND);
    client_vote(cy->client, true);
    page_run(page, SECOND);
    assert_holds(page->screen, "message", "voted you out");
    choose("any_room");
    assert_screen("playing");
    page_close(page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_moderator_bans_only_after_confirming_the_terms),
        cmocka_unit_test(a_moderators_mute_in_the_chat_goes_to_the_server),
        cmocka_unit_test(nobody_is_acted_on_in_place_of_a_player_who_has_left),
        cmocka_unit_test(a_player_calls_a_vote_from_the_list_of_players),
        cmocka_unit_test(a_vote_is_answered_by_key_finger_gamepad_or_menu),
        cmocka_unit_test(a_player_who_is_voted_out_is_offered_another_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

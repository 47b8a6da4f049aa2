/* Browsing a server's rooms, making one, and who is let into it. */
#include "tests/support/friends.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <string.h>

static Match *new_match(void)
{
    return match_create(match_defaults(PRESET_SURVIVAL, 1));
}

static Guest *browse(Match *match)
{
    return friend_join_as(match, (ClientDesc){.wish.intent = INTENT_BROWSE});
}

static Guest *join_as_version_1(Match *match, const char *room, const char *password)
{
    Guest *guest = match_add(match, (GuestDesc){.client = {.room = room, .password = password}});
    match_settle(match);
    return guest;
}

static Guest *make_with_password(Match *match)
{
    RoomWish wish = {.intent = INTENT_CREATE, .create_flags = CREATE_PUBLIC, .password = "sesame"};
    return friend_join_as(match, (ClientDesc){.name = "Ada", .room = "den", .wish = wish});
}

static const char *room_of(const Guest *guest)
{
    return client_room(guest->client)->name;
}

TEST(the_list_has_the_public_rooms_with_their_mode_players_wave_and_lock)
{
    Match *match = new_match();
    join_as_version_1(match, NULL, NULL);
    join_as_version_1(match, NULL, NULL);
    join_as_version_1(match, "secret", NULL);
    friend_make_room(match, "Bob", "hidden", 0);
    Guest *ada = make_with_password(match);
    Guest *browser = browse(match);
    assert_int_equal(client_status(browser->client)->phase, CLIENT_BROWSING);
    const RoomList *list = client_rooms(browser->client);
    assert_int_equal(list->total, 2);
    assert_string_equal(list->rows[0].name, "den");
    assert_string_equal(list->rows[0].mode, "Survival");
    assert_int_equal(list->rows[0].flags, ROOM_IN_LOBBY | ROOM_HAS_PASSWORD);
    assert_string_equal(list->rows[1].name, "room-1");
    assert_int_equal(list->rows[1].players, 2);
    assert_int_equal(list->rows[1].max_players, 16);
    assert_int_equal(list->rows[1].wave, 1);

    friend_set(ada, "locked", "Locked");
    match_run(match, 3 * SECOND);
    assert_true(list->rows[0].flags & ROOM_LOCKED);
    assert_int_equal(server_stats(match->server)->joins, 5);
    match_destroy(match);
}

TEST(a_long_list_comes_in_pages)
{
    Match *match = new_match();
    for (int i = 0; i < ROOM_ROWS + 3; i++)
        friend_make_room(match, "Ada", NULL, CREATE_PUBLIC);
    Guest *browser = browse(match);
    const RoomList *list = client_rooms(browser->client);
    assert_int_equal(list->total, ROOM_ROWS + 3);
    assert_int_equal(list->count, ROOM_ROWS);
    assert_string_equal(list->rows[0].name, "Ada's room");
    client_browse_from(browser->client, ROOM_ROWS);
    match_run(match, SECOND);
    assert_int_equal(list->first, ROOM_ROWS);
    assert_int_equal(list->count, 3);
    match_destroy(match);
}

TEST(browsing_needs_the_servers_password_and_does_not_last_for_ever)
{
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, 1);
    snprintf(desc.config.password, sizeof desc.config.password, "sesame");
    Match *match = match_create(desc);
    assert_int_equal(friend_refusal(browse(match)), REASON_PASSWORD);
    Guest *browser =
        friend_join_as(match, (ClientDesc){.password = "sesame", .wish.intent = INTENT_BROWSE});
    match_run(match, 14 * 60 * SECOND);
    assert_int_equal(client_status(browser->client)->phase, CLIENT_BROWSING);
    match_run(match, 2 * 60 * SECOND);
    assert_int_equal(friend_refusal(browser), REASON_IDLE);
    match_destroy(match);
}

TEST(quick_play_never_leads_into_a_private_locked_or_guarded_room)
{
    Match *match = new_match();
    Guest *private = friend_make_room(match, "Bob", NULL, 0);
    assert_int_equal(strlen(room_of(private)), 8);
    make_with_password(match);
    Guest *cy = friend_make_room(match, "Cy", "open", CREATE_PUBLIC);
    assert_string_equal(room_of(friend_join(match, "Di", NULL)), "open");
    friend_set(cy, "locked", "Locked");
    assert_string_equal(room_of(friend_join(match, "Ed", NULL)), "room-1");
    assert_int_equal(friend_refusal(friend_join(match, "Flo", "open")), REASON_ROOM_LOCKED);
    assert_string_equal(room_of(friend_join(match, "Gus", room_of(private))), room_of(private));
    match_destroy(match);
}

TEST(a_version_1_client_that_names_no_room_never_lands_in_a_lobby)
{
    Match *match = new_match();
    friend_make_room(match, "Ada", "den", CREATE_PUBLIC);
    assert_string_equal(room_of(join_as_version_1(match, NULL, NULL)), "room-1");
    match_destroy(match);
}

TEST(a_rooms_password_is_checked_for_new_and_old_clients_alike)
{
    Match *match = new_match();
    make_with_password(match);
    assert_int_equal(friend_refusal(friend_join(match, "Bob", "den")), REASON_ROOM_PASSWORD);
    ClientDesc client = {.room = "DEN", .wish.password = "Sesame"};
    assert_int_equal(friend_refusal(friend_join_as(match, client)), REASON_ROOM_PASSWORD);
    client.wish.password[0] = 's';
    assert_string_equal(room_of(friend_join_as(match, client)), "den");
    assert_int_equal(friend_refusal(join_as_version_1(match, "den", NULL)), REASON_PASSWORD);
    assert_string_equal(room_of(join_as_version_1(match, "den", "sesame")), "den");

    Reason last = REASON_PASSWORD;
    for (int guess = 0; guess < 30 && last == REASON_PASSWORD; guess++)
        last = friend_refusal(join_as_version_1(match, "den", "wrong"));
    assert_int_equal(last, REASON_GUESSES);
    match_destroy(match);
}

TEST(a_name_that_is_taken_cannot_be_made_again)
{
    Match *match = new_match();
    join_as_version_1(match, "den", NULL);
    assert_int_equal(friend_refusal(friend_make_room(match, "Bob", "Den", 0)), REASON_ROOM_EXISTS);
    match_destroy(match);
}

TEST(after_a_restart_each_room_comes_back_as_the_kind_that_it_was)
{
    Match *match = new_match();
    Guest *stranger = friend_join(match, "Bob", NULL);
    Guest *named = friend_join(match, "Cy", "room-7");
    Guest *ada = make_with_password(match);
    match_restart_server(match, true);
    match_run(match, 10 * SECOND);
    assert_true(guest_seat(stranger)->room->is_automatic);
    assert_false(guest_seat(named)->room->is_automatic);
    assert_true(lobby_state_is_open(friend_lobby(ada)));
    assert_int_equal(friend_refusal(friend_join(match, "Di", "den")), REASON_ROOM_PASSWORD);
    match_destroy(match);
}

/* The others stay frozen until this guest is back. */
static void restart_with_first_back(Match *match, const Guest *first)
{
    for (size_t i = 0; i < match->guest_count; i++)
        match->guests[i]->frozen = match->guests[i] != first;
    match_restart_server(match, true);
    match_run(match, 10 * SECOND);
    for (size_t i = 0; i < match->guest_count; i++)
        match->guests[i]->frozen = false;
    match_run(match, 10 * SECOND);
}

static uint32_t count_listed(Match *match)
{
    Guest *browser = browse(match);
    uint32_t total = client_rooms(browser->client)->total;
    client_leave(browser->client);
    return total;
}

TEST(a_public_room_is_listed_after_a_restart_whoever_is_first_back)
{
    Match *match = new_match();
    friend_make_room(match, "Ada", "den", CREATE_PUBLIC);
    restart_with_first_back(match, friend_join(match, "Bob", "den"));
    assert_int_equal(count_listed(match), 1);
    match_destroy(match);
}

TEST(a_room_that_was_closed_to_strangers_is_private_after_a_restart)
{
    Match *match = new_match();
    friend_set(friend_make_room(match, "Ada", "attic", CREATE_PUBLIC), "public", "Private");
    friend_set(friend_make_room(match, "Bob", "barn", CREATE_PUBLIC), "locked", "Locked");
    match_restart_server(match, true);
    match_run(match, 10 * SECOND);
    assert_int_equal(count_listed(match), 0);

    make_with_password(match);
    ClientDesc without_room_password = {.room = "den", .password = "sesame"};
    restart_with_first_back(match, friend_join_as(match, without_room_password));
    assert_int_equal(count_listed(match), 0);
    match_destroy(match);
}

TEST(a_private_room_that_takes_a_public_ones_name_does_not_get_its_players)
{
    Match *match = new_match();
    Guest *stranger = friend_join(match, "Bob", NULL);
    assert_string_equal(room_of(stranger), "room-1");
    stranger->frozen = true;
    match_restart_server(match, true);
    Guest *ada = friend_make_room(match, "Ada", "room-1", 0);
    stranger->frozen = false;
    match_run(match, 10 * SECOND);
    assert_string_equal(room_of(ada), "room-1");
    assert_string_equal(room_of(stranger), "room-2");
    match_destroy(match);
}

TEST(a_named_room_is_never_swapped_for_a_public_one)
{
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, 1);
    desc.config.max_rooms = 2;
    Match *match = match_create(desc);
    friend_join(match, "Ada", "den");
    assert_int_equal(friend_refusal(friend_join(match, "Bob", "room-3")), REASON_FULL);
    assert_int_equal(friend_refusal(friend_make_room(match, "Cy", NULL, 0)), REASON_FULL);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_list_has_the_public_rooms_with_their_mode_players_wave_and_lock),
        cmocka_unit_test(a_long_list_comes_in_pages),
        cmocka_unit_test(browsing_needs_the_servers_password_and_does_not_last_for_ever),
        cmocka_unit_test(quick_play_never_leads_into_a_private_locked_or_guarded_room),
        cmocka_unit_test(a_version_1_client_that_names_no_room_never_lands_in_a_lobby),
        cmocka_unit_test(a_rooms_password_is_checked_for_new_and_old_clients_alike),
        cmocka_unit_test(a_name_that_is_taken_cannot_be_made_again),
        cmocka_unit_test(after_a_restart_each_room_comes_back_as_the_kind_that_it_was),
        cmocka_unit_test(a_public_room_is_listed_after_a_restart_whoever_is_first_back),
        cmocka_unit_test(a_room_that_was_closed_to_strangers_is_private_after_a_restart),
        cmocka_unit_test(a_private_room_that_takes_a_public_ones_name_does_not_get_its_players),
        cmocka_unit_test(a_named_room_is_never_swapped_for_a_public_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

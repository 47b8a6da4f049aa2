/* Voting a player out of a public room. */
#include "common/base/text.h"
#include "server/core/admin.h"
#include "server/core/connection/limits.h"
#include "tests/support/ear.h"
#include "tests/support/friends.h"
#include "tests/support/test.h"

enum { MOST_GUESTS = 8 };

static const char *const names[MOST_GUESTS] = {"Troll", "Ada", "Bob", "Cy",
                                               "Di",    "Ed",  "Flo", "Gus"};
static Match *match;
static Guest *guests[MOST_GUESTS];
static Ear ears[MOST_GUESTS];

static Guest *arrive(ClientDesc client, uint32_t ip)
{
    Guest *guest = match_add(match, (GuestDesc){.client = client, .ip = ip});
    match_settle(match);
    return guest;
}

/* Each character of `addresses` is one guest's. The first guest is the troll. */
static void gather(const char *addresses, const char *room)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.config.community.vote_kick = true;
    match = match_create(desc);
    for (size_t i = 0; addresses[i]; i++) {
        ears[i] = (Ear){0};
        ClientDesc client = {.name = names[i], .room = room, .listener = ear_listener(&ears[i])};
        guests[i] = arrive(client, (uint32_t)addresses[i]);
    }
}

static void say(size_t who, const char *text)
{
    assert_null(client_say(guests[who]->client, text));
    match_run(match, SECOND);
}

static bool was_told(size_t who, const char *text)
{
    return ear_lines(&ears[who], LINE_NOTICE, text) > 0;
}

static bool troll_is_out(void)
{
    return friend_refusal(guests[0]) == REASON_VOTED_OUT;
}

TEST(a_majority_removes_the_player_from_that_room_for_ten_minutes)
{
    gather("abcde", NULL);
    say(1, "/votekick troll");
    say(2, "/yes");
    say(2, "/yes");
    assert_false(troll_is_out());
    say(3, "/YES");
    assert_true(troll_is_out());
    assert_true(was_told(4, "has passed"));

    ClientDesc again = {.name = "Sweet", .room = "room-1"};
    assert_int_equal(friend_refusal(arrive(again, 'a')), REASON_VOTED_OUT);
    assert_string_equal(guest_seat(arrive((ClientDesc){0}, 'a'))->room->name, "room-2");
    match_run(match, VOTED_OUT_TIME);
    assert_int_equal(friend_refusal(arrive(again, 'a')), REASON_COUNT);
    match_destroy(match);
}

TEST(many_windows_at_one_address_have_one_vote_between_them)
{
    gather("axxxxxb", NULL);
    say(1, "/votekick Troll");
    for (size_t i = 2; i <= 5; i++)
        say(i, "/yes");
    match_run(match, VOTE_TIME);
    assert_false(troll_is_out());
    assert_true(was_told(0, "has failed"));
    say(2, "/votekick Troll");
    assert_true(was_told(2, "Wait a minute"));
    match_destroy(match);
}

TEST(those_who_share_the_only_address_can_still_vote)
{
    gather("aaa", NULL);
    say(1, "/votekick Troll");
    say(2, "/yes");
    assert_true(troll_is_out());
    assert_int_equal(friend_refusal(arrive((ClientDesc){.name = "Troll", .room = "room-1"}, 'a')),
                     REASON_VOTED_OUT);
    assert_int_equal(friend_refusal(arrive((ClientDesc){.name = "Sister", .room = "room-1"}, 'a')),
                     REASON_COUNT);
    match_destroy(match);
}

TEST(half_is_enough_when_the_time_is_up_unless_as_many_said_no)
{
    for (int objects = 0; objects < 2; objects++) {
        gather("abcd", NULL);
        say(1, "/votekick Troll");
        say(2, "/yes");
        if (objects)
            say(3, "/no");
        assert_false(troll_is_out());
        match_run(match, VOTE_TIME);
        assert_int_equal(troll_is_out(), !objects);
        match_destroy(match);
    }
}

TEST(leaving_during_the_vote_is_no_escape_and_newcomers_do_not_vote)
{
    gather("abc", NULL);
    say(1, "/votekick Troll");
    client_leave(guests[0]->client);
    match_run(match, SECOND);
    guests[0] = arrive((ClientDesc){.name = "Troll", .listener = ear_listener(&ears[0])}, 'a');
    say(0, "/no");
    assert_true(was_told(0, "Only those who were playing"));
    say(2, "/yes");
    assert_true(troll_is_out());
    match_destroy(match);
}

TEST(no_vote_is_held_in_a_private_room_between_two_or_on_a_moderator)
{
    gather("abc", "den");
    say(1, "/votekick Troll");
    assert_true(was_told(1, "only in public rooms"));
    match_destroy(match);

    gather("ab", NULL);
    arrive((ClientDesc){.wish.is_bot = true}, 'c');
    arrive((ClientDesc){.spectate = true}, 'd');
    say(1, "/votekick Troll");
    assert_true(was_told(1, "needs another player"));

    PlayerKey key = player_key_new();
    AccessEntry moderator = {0};
    player_key_fingerprint(key.public_key, moderator.subject.identity);
    arrive((ClientDesc){.name = "Mo", .identity = &key}, 'e');
    match_set_access(match, ACCESS_MODERATORS, &moderator, 1);
    say(1, "/votekick Mo");
    assert_true(was_told(1, "or on a moderator"));
    match_destroy(match);
}

TEST(a_vote_fails_if_its_target_is_made_a_moderator_meanwhile)
{
    gather("ab", NULL);
    PlayerKey key = player_key_new();
    AccessEntry moderator = {0};
    player_key_fingerprint(key.public_key, moderator.subject.identity);
    Guest *mo = arrive((ClientDesc){.name = "Mo", .identity = &key}, 'c');
    say(0, "/votekick Mo");
    match_set_access(match, ACCESS_MODERATORS, &moderator, 1);
    say(1, "/yes");
    assert_true(was_told(0, "has failed"));
    assert_int_equal(friend_refusal(mo), REASON_COUNT);
    match_destroy(match);
}

TEST(a_name_that_starts_another_needs_quotes_or_its_number)
{
    gather("abc", NULL);
    Guest *longer = arrive((ClientDesc){.name = "troll Smith"}, 'd');
    say(1, "/votekick Troll Smyth");
    assert_true(was_told(1, "#1 for \"Troll\", #4 for \"troll Smith\""));
    client_leave(longer->client);
    match_run(match, SECOND);
    say(2, "/votekick Troll");
    assert_true(was_told(2, "\"troll Smith\" who left"));
    assert_false(was_told(0, "wants to remove"));
    say(1, "/votekick \"Troll\"");
    assert_true(was_told(0, "wants to remove \"Troll\""));
    match_destroy(match);
}

TEST(a_line_that_only_starts_like_a_command_is_chat)
{
    gather("ab", NULL);
    say(1, "/shrug");
    say(1, "/yesterday");
    assert_int_equal(ear_lines(&ears[0], LINE_CHAT, "/"), 2);
    match_destroy(match);
}

static void send_request(Guest *guest, Rng *rng)
{
    Message message = {.type = MESSAGE_MODERATE,
                       .moderation = {.type = (uint8_t)rng_between(rng, 0, MODERATE_BAN + 1),
                                      .target = (uint32_t)rng_between(rng, 0, 40)}};
    text_copy(message.moderation.name, NAME_SIZE, names[rng_between(rng, 0, MOST_GUESTS - 1)]);
    uint8_t bytes[MESSAGE_MAX_BYTES];
    guest_send_raw(guest, CHANNEL_CONTROL, bytes, message_write(&message, bytes));
}

static bool refuse_order(void *orders, const ModeratorOrder *order)
{
    assert_int_equal(order->type, MODERATE_VOTE_OUT);
    ++*(int *)orders;
    return true;
}

TEST(no_mix_of_requests_and_commands_gives_an_ordinary_player_a_moderators_power)
{
    static const char *const lines[] = {
        "/votekick Ada", "/votekick #3", "/votekick \"", "/votekick Bob Cy",       "/yes", "/yes",
        "/no",           "/ban Ada 1h",  "/mute",        "/votekick #99999999999", "/help"};
    gather("", NULL);
    int votes_passed = 0;
    server_set_hooks(match->server,
                     &(ServerHooks){.moderation = &votes_passed, .moderate = refuse_order});
    Rng rng = {7};
    Guest *crowd[MOST_GUESTS] = {0};
    for (int step = 0; step < 3000; step++) {
        int who = rng_between(&rng, 0, MOST_GUESTS - 1);
        if (crowd[who] && (friend_refusal(crowd[who]) != REASON_COUNT || rng_percent(&rng, 2))) {
            client_leave(crowd[who]->client);
            match_run(match, 100 * MILLISECOND);
            match_remove(match, crowd[who]);
            crowd[who] = NULL;
        }
        if (!crowd[who])
            crowd[who] = friend_join(match, names[who], NULL);
        else if (rng_percent(&rng, 50))
            send_request(crowd[who], &rng);
        else
            client_say(crowd[who]->client, lines[rng_between(&rng, 0, COUNT_OF(lines) - 1)]);
        match_run(match, 100 * MILLISECOND);
    }
    assert_true(votes_passed > 0);
    assert_int_equal(server_stats(match->server)->drops[REASON_KICKED], 0);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_majority_removes_the_player_from_that_room_for_ten_minutes),
        cmocka_unit_test(many_windows_at_one_address_have_one_vote_between_them),
        cmocka_unit_test(those_who_share_the_only_address_can_still_vote),
        cmocka_unit_test(half_is_enough_when_the_time_is_up_unless_as_many_said_no),
        cmocka_unit_test(leaving_during_the_vote_is_no_escape_and_newcomers_do_not_vote),
        cmocka_unit_test(no_vote_is_held_in_a_private_room_between_two_or_on_a_moderator),
        cmocka_unit_test(a_vote_fails_if_its_target_is_made_a_moderator_meanwhile),
        cmocka_unit_test(a_name_that_starts_another_needs_quotes_or_its_number),
        cmocka_unit_test(a_line_that_only_starts_like_a_command_is_chat),
        cmocka_unit_test(
            no_mix_of_requests_and_commands_gives_an_ordinary_player_a_moderators_power),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

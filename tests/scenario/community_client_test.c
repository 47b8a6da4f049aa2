/* The client's side of room types, leaderboards, greetings and votes. The test stands in for the
 * server's records. */
#include "client/core/community.h"
#include "client/core/state.h"
#include "common/base/text.h"
#include "server/core/admin.h"
#include "server/core/connection/limits.h"
#include "tests/support/friends.h"
#include "tests/support/test.h"

#include <string.h>

#define REPLACEMENT "\xef\xbf\xbd"

typedef struct FakeRecords {
    Match *match;
    int refusals; /* of the next queries, as too busy */
    int queries;
    bool is_silent;
} FakeRecords;

static FakeRecords records;
static RoomConfig other_types[2];

/* A board for teams of n has n % 11 rows, each with the score n. */
static bool find_board(void *context, const BoardOrder *order)
{
    (void)context;
    records.queries++;
    if (records.refusals-- > 0)
        return false;
    uint32_t size = order->name.team_size;
    BoardHeader header = {BOARD_READY, order->name, "Ti\ntle", .count = size % (BOARD_ROWS + 1)};
    BoardRow rows[BOARD_ROWS];
    for (uint32_t i = 0; i < BOARD_ROWS; i++)
        rows[i] =
            (BoardRow){i + 1, .score = size, .bots = 9, .count = 1, .names = {{"\x1b[2J", 0}}};
    if (!records.is_silent)
        admin_send_board(records.match->server, order->session, &header, rows);
    return true;
}

static Match *open_server(const char *motd)
{
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, 1);
    desc.config.room.rules.invulnerable = true;
    desc.config.community.vote_kick = true;
    text_copy(desc.config.community.motd, MOTD_SIZE, motd);
    other_types[0] = other_types[1] = desc.config.room;
    text_copy(other_types[0].name, LABEL_SIZE, "duo");
    other_types[0].size = 2;
    text_copy(other_types[1].name, LABEL_SIZE, "club");
    text_copy(other_types[1].password, PASSWORD_SIZE, "sesame");
    desc.config.other_types = other_types;
    desc.config.other_type_count = COUNT_OF(other_types);
    records = (FakeRecords){.match = match_create(desc)};
    server_set_hooks(records.match->server, &(ServerHooks){.find_board = find_board});
    return records.match;
}

static Guest *browse(Match *match)
{
    return friend_join_as(match, (ClientDesc){.name = "Ada", .wish.intent = INTENT_BROWSE});
}

static void ask_board(Guest *guest, uint32_t team_size, Micros wait)
{
    client_ask_board(guest->client, &(BoardName){.team_size = team_size});
    match_run(guest->match, wait);
}

static void send_message(Guest *guest, Message message)
{
    connection_send(guest_seat(guest)->connection, &message);
    match_run(guest->match, 100 * MILLISECOND);
}

static const CommunityNews *news_of(const Guest *guest)
{
    return community_state_news(&client_room(guest->client)->community);
}

TEST(types_and_boards_come_both_while_browsing_and_in_a_room)
{
    Match *match = open_server("");
    Guest *guests[] = {browse(match), friend_join(match, "Bob", NULL)};
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        client_ask_room_types(guests[i]->client);
        ask_board(guests[i], 3, SECOND);
        const RoomTypeList *types = client_room_types(guests[i]->client);
        assert_int_equal(types->stage, ANSWER_RECEIVED);
        assert_int_equal(types->count, 3);
        assert_int_equal(types->rows[1].size, 2);
        assert_int_equal(types->rows[2].flags, TYPE_HAS_PASSWORD);
        assert_int_equal(client_board(guests[i]->client)->stage, ANSWER_RECEIVED);
        assert_int_equal(client_board(guests[i]->client)->header.count, 3);
    }
    match_destroy(match);
}

TEST(a_boards_texts_are_cleaned_and_its_counts_made_to_agree)
{
    Guest *guest = browse(open_server(""));
    ask_board(guest, 1, SECOND);
    const Leaderboard *board = client_board(guest->client);
    assert_string_equal(board->header.title, "Ti" REPLACEMENT "tle");
    assert_string_equal(board->rows[0].names[0].name, REPLACEMENT "[2J");
    assert_int_equal(board->rows[0].players, 1);
    assert_int_equal(board->rows[0].bots, 1);
    match_destroy(guest->match);
}

TEST(a_busy_server_is_asked_again)
{
    Guest *guest = browse(open_server(""));
    records.refusals = 2;
    ask_board(guest, 2, SECOND);
    assert_int_equal(client_board(guest->client)->stage, ANSWER_AWAITED);
    match_run(guest->match, 2 * SECOND);
    assert_int_equal(client_board(guest->client)->stage, ANSWER_RECEIVED);
    assert_int_equal(records.queries, 3);
    match_destroy(guest->match);
}

TEST(hurried_choices_keep_within_the_rate_and_end_at_the_last_one)
{
    Guest *guest = browse(open_server(""));
    guest_set_link(guest, (Conditions){.delay = 40 * MILLISECOND});
    for (uint32_t i = 0; i < 500; i++) {
        ask_board(guest, 1 + i % 7, 20 * MILLISECOND);
        const Leaderboard *board = client_board(guest->client);
        assert_true(board->stage == ANSWER_AWAITED || board->rows[0].score == 1 + i % 7);
    }
    ask_board(guest, 9, SECOND);
    assert_int_equal(client_board(guest->client)->rows[8].score, 9);
    assert_in_range(records.queries, 10, 11 * SECOND / BOARD_RATE.interval);
    match_destroy(guest->match);
}

TEST(silence_is_reported_and_the_next_question_still_goes)
{
    Guest *guest = browse(open_server(""));
    records.is_silent = true;
    ask_board(guest, 2, 6 * SECOND);
    assert_int_equal(client_board(guest->client)->stage, ANSWER_MISSING);
    assert_int_equal(client_status(guest->client)->phase, CLIENT_BROWSING);
    records.is_silent = false;
    ask_board(guest, 2, SECOND);
    assert_int_equal(client_board(guest->client)->stage, ANSWER_RECEIVED);
    match_destroy(guest->match);
}

TEST(nothing_is_sent_to_a_server_whose_welcome_lacked_the_capability)
{
    Match *match = open_server("");
    Guest *guest = match_add(match, (GuestDesc){0});
    assert_true(match_settle(match));
    ask_board(guest, 2, 100 * MILLISECOND);
    assert_int_equal(client_board(guest->client)->stage, ANSWER_MISSING);
    assert_false(client_moderate(guest->client, &(ModerationRequest){.type = MODERATE_YES}));
    match_destroy(match);
}

TEST(answers_that_are_out_of_place_are_ignored)
{
    Guest *guest = friend_join(open_server(""), "Ada", NULL);
    ask_board(guest, 2, SECOND);
    send_message(guest, (Message){MESSAGE_BOARD_ROW, .board_row = {.rank = 3}});
    send_message(guest, (Message){MESSAGE_BOARD, .board = {.count = 7}});
    send_message(guest, (Message){MESSAGE_ROOM_TYPE, .room_type = {.index = 8, .count = 9}});
    send_message(guest, (Message){MESSAGE_BALLOT, .ballot = {.stage = 200, .may_vote = true}});
    assert_int_equal(client_board(guest->client)->header.count, 2);
    assert_int_equal(client_room_types(guest->client)->count, 0);
    assert_false(news_of(guest)->has_ballot);

    records.is_silent = true;
    ask_board(guest, 2, SECOND);
    send_message(guest, (Message){MESSAGE_BOARD, .board = {.status = 99, .count = 7}});
    assert_int_equal(client_board(guest->client)->header.status, BOARD_FAILED);
    assert_int_equal(client_board(guest->client)->header.count, 0);

    ask_board(guest, 2, SECOND);
    send_message(guest, (Message){MESSAGE_BOARD, .board = {.count = 7}});
    match_run(guest->match, 6 * SECOND);
    assert_int_equal(client_board(guest->client)->stage, ANSWER_MISSING);
    assert_int_equal(client_status(guest->client)->phase, CLIENT_PLAYING);
    match_destroy(guest->match);
}

TEST(a_guest_makes_the_room_again_with_its_type_after_a_restart)
{
    Match *match = open_server("");
    RoomWish wish = {.intent = INTENT_CREATE, .room_type = "duo"};
    Guest *maker =
        friend_join_as(match, (ClientDesc){.name = "Ada", .room = "attic", .wish = wish});
    Guest *guest = friend_join(match, "Bob", "attic");
    client_leave(maker->client);
    match_restart_server(match, true);
    match_run(match, 5 * SECOND);
    assert_int_equal(client_status(guest->client)->phase, CLIENT_PLAYING);
    assert_string_equal(match_room(match)->type.name, "duo");
    match_destroy(match);
}

TEST(the_greeting_is_kept_apart_from_later_notices_and_outlasts_a_resume)
{
    Match *match = open_server("Hello.\\nBe kind.");
    Guest *guest = friend_join(match, "Ada", NULL);
    admin_tell(match->server, guest_seat(guest)->id, "Later.");
    guest_set_link(guest, (Conditions){.down = true});
    match_run(match, 4 * SECOND);
    guest_set_link(guest, (Conditions){0});
    match_run(match, 8 * SECOND);
    assert_int_equal(client_status(guest->client)->phase, CLIENT_PLAYING);
    assert_string_equal(news_of(guest)->greeting, "Hello.\nBe kind.\n");
    assert_int_equal(news_of(guest)->greetings, 1);
    match_destroy(match);
}

TEST(a_vote_is_answered_once_and_a_bot_keeps_nothing_of_it)
{
    Match *match = open_server("Hello.");
    Guest *ada = friend_join(match, "Ada", NULL), *bob = friend_join(match, "Bob", NULL);
    Guest *cy = friend_join(match, "Cy", NULL);
    Guest *bot = friend_join_as(match, (ClientDesc){.name = "Bot", .wish.is_bot = true});
    assert_true(client_room(ada->client)->community.policy & POLICY_ALLOWS_VOTES);
    ModerationRequest call = {MODERATE_VOTE_OUT, guest_seat(bob)->number, .name = "Bob"};
    assert_true(client_moderate(ada->client, &call));
    match_run(match, SECOND);
    assert_true(news_of(cy)->ballot.may_vote);
    assert_false(news_of(ada)->ballot.may_vote);
    for (int i = 0; i < 100; i++)
        client_vote(cy->client, true);
    admin_announce_record(match->server, match_room(match)->id, &(Recorded){.round = 7});
    match_run(match, SECOND);
    assert_int_equal(news_of(cy)->ballot.stage, BALLOT_PASSED);
    assert_int_equal(news_of(cy)->recorded.round, 7);
    assert_int_equal(friend_refusal(bob), REASON_VOTED_OUT);
    assert_int_equal(friend_refusal(cy), REASON_COUNT);
    assert_null(bot->client->room.community.news);
    assert_null(bot->client->queries);
    match_destroy(match);
}

TEST(a_burst_of_requests_is_held_back_before_the_server_would_drop_the_client)
{
    Guest *guest = friend_join(open_server(""), "Ada", NULL);
    int sent = 0;
    for (int i = 0; i < 100; i++)
        sent += client_moderate(guest->client, &(ModerationRequest){.type = MODERATE_KICK});
    assert_in_range(sent, 1, COMMAND_RATE.burst);
    match_run(guest->match, SECOND);
    assert_int_equal(friend_refusal(guest), REASON_COUNT);
    match_destroy(guest->match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(types_and_boards_come_both_while_browsing_and_in_a_room),
        cmocka_unit_test(a_boards_texts_are_cleaned_and_its_counts_made_to_agree),
        cmocka_unit_test(a_busy_server_is_asked_again),
        cmocka_unit_test(hurried_choices_keep_within_the_rate_and_end_at_the_last_one),
        cmocka_unit_test(silence_is_reported_and_the_next_question_still_goes),
        cmocka_unit_test(nothing_is_sent_to_a_server_whose_welcome_lacked_the_capability),
        cmocka_unit_test(answers_that_are_out_of_place_are_ignored),
        cmocka_unit_test(a_guest_makes_the_room_again_with_its_type_after_a_restart),
        cmocka_unit_test(the_greeting_is_kept_apart_from_later_notices_and_outlasts_a_resume),
        cmocka_unit_test(a_vote_is_answered_once_and_a_bot_keeps_nothing_of_it),
        cmocka_unit_test(a_burst_of_requests_is_held_back_before_the_server_would_drop_the_client),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A room's lobby: readiness, the leader's powers, and the way into a round and back. */
#include "tests/sim/support/cheats.h"
#include "tests/support/ear.h"
#include "tests/support/friends.h"
#include "tests/support/test.h"

typedef struct Party {
    Match *match;
    Guest *ada, *bob; /* Ada made the room */
} Party;

static Party gather(void)
{
    static RoomConfig classic;
    classic = (RoomConfig){"classic", "Classic", .size = 16, .rules = preset_rules(PRESET_CLASSIC)};
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, 1);
    desc.config.other_types = &classic;
    desc.config.other_type_count = 1;
    Party party = {.match = match_create(desc)};
    party.ada = friend_make_room(party.match, "Ada", "den", CREATE_PUBLIC);
    party.bob = friend_join(party.match, "Bob", "den");
    return party;
}

static LobbyStage stage_of(const Guest *guest)
{
    return friend_lobby(guest)->status.stage;
}

static bool leads(const Guest *guest)
{
    return lobby_state_is_leader(friend_lobby(guest), client_room(guest->client)->own_number);
}

static uint32_t colour_seen(const Guest *viewer, const Guest *guest)
{
    return room_state_member(client_room(viewer->client), guest_seat(guest)->number)->colour;
}

static void start_round(Party party)
{
    friend_request(party.ada, REQUEST_START, 0);
    match_run(party.match, 3500 * MILLISECOND);
    assert_int_equal(stage_of(party.ada), LOBBY_PLAYING);
}

TEST(players_walk_and_shoot_in_a_lobby_and_nothing_hurts_them)
{
    Party party = gather();
    friend_set(party.ada, "friendly_fire", "On");
    Tile before = client_own_player(party.ada->client).tile;
    party.ada->controls.tapped = DIRECTION_EAST;
    match_run(party.match, SECOND);
    assert_int_equal(client_own_player(party.ada->client).tile.x, before.x + 1);
    party.ada->controls.firing = WEAPON_LOB;
    party.ada->controls.aim = client_own_player(party.bob->client).at;
    match_run(party.match, 60 * SECOND);
    assert_between(client_own_player(party.ada->client).bullets, 0, 6);
    assert_int_equal(client_own_player(party.bob->client).health, 5);
    assert_int_equal(client_room(party.bob->client)->round.wave, 0);
    assert_int_equal(stage_of(party.bob), LOBBY_GATHERING);
    match_destroy(party.match);
}

TEST(the_round_starts_three_seconds_after_all_are_ready)
{
    Party party = gather();
    friend_request(party.ada, REQUEST_READY, 1);
    friend_request(party.bob, REQUEST_READY, 1);
    assert_int_equal(stage_of(party.ada), LOBBY_COUNTDOWN);
    friend_request(party.bob, REQUEST_READY, 0);
    match_run(party.match, 5 * SECOND);
    assert_int_equal(stage_of(party.ada), LOBBY_WAITING);
    friend_request(party.bob, REQUEST_READY, 1);
    match_run(party.match, 2400 * MILLISECOND);
    assert_int_equal(stage_of(party.ada), LOBBY_COUNTDOWN);
    match_run(party.match, 2 * SECOND);
    assert_int_equal(stage_of(party.ada), LOBBY_PLAYING);
    const RoomState *room = client_room(party.bob->client);
    assert_int_equal(room->round.wave, 1);
    assert_int_equal(room->map.width, rules_default().arena_width);
    assert_int_equal(client_stats(party.bob->client).decode_errors, 0);
    match_destroy(party.match);
}

TEST(one_player_cannot_hold_up_the_round_even_by_changing_their_mind)
{
    Party party = gather();
    friend_request(party.ada, REQUEST_READY, 1);
    Micros began = party.match->now;
    for (uint32_t i = 0; i < 200 && stage_of(party.ada) != LOBBY_PLAYING; i++)
        friend_request(party.bob, REQUEST_READY, i % 2);
    assert_between(party.match->now - began, 44 * SECOND, 49 * SECOND);
    match_destroy(party.match);
}

TEST(one_eager_player_cannot_start_the_round_on_several_who_are_busy)
{
    Party party = gather();
    Guest *cy = friend_join(party.match, "Cy", "den");
    friend_request(cy, REQUEST_READY, 1);
    party.ada->controls.firing = party.bob->controls.firing = WEAPON_BOLT;
    match_run(party.match, 120 * SECOND);
    assert_int_equal(stage_of(cy), LOBBY_GATHERING);
    party.ada->controls.firing = party.bob->controls.firing = WEAPON_NONE;
    match_run(party.match, (30 + 45 + 4) * SECOND);
    assert_int_equal(stage_of(cy), LOBBY_PLAYING);
    match_destroy(party.match);
}

TEST(nobody_waits_for_a_bot_a_spectator_or_a_version_1_client)
{
    Party party = gather();
    static Ear ear;
    Guest *old = match_add(party.match,
                           (GuestDesc){.client = {.room = "den", .listener = ear_listener(&ear)}});
    friend_join_as(party.match, (ClientDesc){.room = "den", .wish.is_bot = true});
    friend_join_as(party.match, (ClientDesc){.room = "den", .spectate = true});
    assert_false(friend_lobby(old)->exists);
    assert_int_equal(ear_lines(&ear, LINE_NOTICE,
                               "This is the lobby. The round starts when the others are ready."),
                     1);
    friend_request(party.ada, REQUEST_READY, 1);
    friend_request(party.bob, REQUEST_READY, 1);
    match_run(party.match, 5 * SECOND);
    assert_int_equal(client_room(old->client)->round.wave, 1);
    assert_int_equal(client_status(old->client)->phase, CLIENT_PLAYING);
    match_destroy(party.match);
}

TEST(a_colour_can_be_picked_unless_another_has_it)
{
    Party party = gather();
    friend_request(party.bob, REQUEST_COLOUR, 7);
    friend_request(party.ada, REQUEST_COLOUR, 7);
    friend_request(party.ada, REQUEST_COLOUR, LOBBY_COLOURS + 1);
    start_round(party);
    assert_int_equal(colour_seen(party.ada, party.bob), 7);
    assert_int_equal(colour_seen(party.bob, party.ada), 1);
    match_destroy(party.match);
}

TEST(the_leaders_settings_make_the_rounds_rules)
{
    Party party = gather();
    friend_set(party.ada, "mode", "Classic");
    friend_set(party.ada, "difficulty", "Hard");
    friend_set(party.ada, "friendly_fire", "On");
    friend_set(party.ada, "players", "2");
    assert_int_equal(friend_refusal(friend_join(party.match, "Cy", "den")), REASON_ROOM_FULL);
    start_round(party);
    const Rules *rules = &client_room(party.bob->client)->rules;
    assert_int_equal(rules->player_health, 3);
    assert_int_equal(rules->arena_wall_percent, 0);
    assert_true(rules->shot_hits[WEAPON_BOLT] & LAYER_PLAYERS);
    assert_int_equal(client_own_player(party.bob->client).health, 3);
    match_destroy(party.match);
}

TEST(only_the_leader_can_use_the_leaders_powers)
{
    Party party = gather();
    friend_set(party.bob, "locked", "Locked");
    friend_request(party.bob, REQUEST_START, 0);
    friend_remove(party.bob, party.ada);
    match_run(party.match, 5 * SECOND);
    assert_int_equal(stage_of(party.ada), LOBBY_GATHERING);
    assert_int_equal(friend_lobby(party.ada)->status.flags, 0);
    start_round(party);
    friend_request(party.bob, REQUEST_END_ROUND, 0);
    assert_int_equal(stage_of(party.ada), LOBBY_PLAYING);
    friend_request(party.ada, REQUEST_END_ROUND, 0);
    assert_int_equal(stage_of(party.bob), LOBBY_GATHERING);
    match_destroy(party.match);
}

TEST(someone_who_was_removed_cannot_come_back_under_another_name_or_address)
{
    Party party = gather();
    PlayerKey key = player_key_new();
    ClientDesc client = {.name = "Cy", .room = "den", .identity = &key};
    Guest *cy = friend_join_as(party.match, client);
    friend_remove(party.ada, cy);
    assert_int_equal(friend_refusal(cy), REASON_REMOVED);
    assert_int_equal(friend_refusal(friend_join_as(party.match, client)), REASON_REMOVED);
    Guest *again = match_add(party.match, (GuestDesc){.client.room = "den", .ip = cy->desc.ip});
    match_settle(party.match);
    assert_int_equal(friend_refusal(again), REASON_REMOVED);
    assert_int_equal(friend_refusal(friend_join(party.match, "Di", "den")), REASON_COUNT);
    match_destroy(party.match);
}

TEST(the_lead_passes_on_when_the_leader_leaves_or_stays_silent)
{
    Party party = gather();
    Guest *cy = friend_join(party.match, "Cy", "den");
    assert_true(leads(party.ada));
    client_leave(party.ada->client);
    match_run(party.match, SECOND);
    assert_true(leads(party.bob));
    guest_hang_up(party.bob);
    match_run(party.match, 8 * SECOND);
    assert_false(leads(cy));
    match_run(party.match, 3 * SECOND);
    assert_true(leads(cy));
    match_destroy(party.match);
}

TEST(a_lost_round_leads_back_to_the_lobby_with_nobody_ready)
{
    Party party = gather();
    friend_request(party.ada, REQUEST_READY, 1);
    start_round(party);
    for (int second = 0; second < 600 && stage_of(party.ada) == LOBBY_PLAYING; second++)
        match_run(party.match, SECOND);
    match_run(party.match, 10 * SECOND);
    assert_int_equal(stage_of(party.ada), LOBBY_GATHERING);
    assert_false(guest_seat(party.ada)->ready);
    assert_int_equal(client_own_player(party.bob->client).health, 5);
    start_round(party);
    assert_int_equal(client_room(party.bob->client)->round.number, 2);
    match_destroy(party.match);
}

TEST(a_player_alone_with_bots_can_pause_and_a_newcomer_ends_the_pause)
{
    Match *match = match_create(match_defaults(PRESET_SURVIVAL, 1));
    Guest *ada = friend_make_room(match, "Ada", "den", CREATE_START_AT_ONCE);
    Guest *bot = friend_join_as(match, (ClientDesc){.room = "den", .wish.is_bot = true});
    match_run(match, 2 * SECOND);
    friend_request(ada, REQUEST_PAUSE, 1);
    uint64_t hash = world_hash(match_room(match)->world);
    double countdown = client_countdown(ada->client);
    bot->controls.firing = WEAPON_BOLT;
    match_run(match, 20 * 60 * SECOND);
    assert_int_equal(world_hash(match_room(match)->world), hash);
    assert_near(client_countdown(ada->client), countdown, 0.05);

    friend_request(ada, REQUEST_PAUSE, 0);
    match_run(match, SECOND);
    assert_near(client_countdown(ada->client), countdown - 1.4, 0.2);
    assert_int_equal(server_stats(match->server)->resumes, 0);

    friend_request(ada, REQUEST_PAUSE, 1);
    Guest *bob = friend_join(match, "Bob", "den");
    assert_int_equal(client_status(bob->client)->phase, CLIENT_PLAYING);
    friend_request(ada, REQUEST_PAUSE, 1);
    assert_int_equal(stage_of(ada), LOBBY_PLAYING);
    match_destroy(match);
}

static void count_control_packets(void *context, Parcel *parcel, bool upward)
{
    *(int *)context += !upward && parcel->channel == CHANNEL_CONTROL;
}

TEST(a_flood_of_requests_reaches_the_others_as_ten_messages_a_second)
{
    Party party = gather();
    int packets = 0;
    party.ada->desc.context = &packets;
    party.ada->desc.tap = count_control_packets;
    for (uint32_t i = 0; i < 500; i++) {
        client_request(party.bob->client,
                       (LobbyRequest){.type = REQUEST_COLOUR, .value = 2 + i % 10});
        match_run(party.match, 20 * MILLISECOND);
    }
    assert_between(packets, 50, 10 * 10 + 20 + 15);
    match_destroy(party.match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(players_walk_and_shoot_in_a_lobby_and_nothing_hurts_them),
        cmocka_unit_test(the_round_starts_three_seconds_after_all_are_ready),
        cmocka_unit_test(one_player_cannot_hold_up_the_round_even_by_changing_their_mind),
        cmocka_unit_test(one_eager_player_cannot_start_the_round_on_several_who_are_busy),
        cmocka_unit_test(nobody_waits_for_a_bot_a_spectator_or_a_version_1_client),
        cmocka_unit_test(a_colour_can_be_picked_unless_another_has_it),
        cmocka_unit_test(the_leaders_settings_make_the_rounds_rules),
        cmocka_unit_test(only_the_leader_can_use_the_leaders_powers),
        cmocka_unit_test(someone_who_was_removed_cannot_come_back_under_another_name_or_address),
        cmocka_unit_test(the_lead_passes_on_when_the_leader_leaves_or_stays_silent),
        cmocka_unit_test(a_lost_round_leads_back_to_the_lobby_with_nobody_ready),
        cmocka_unit_test(a_player_alone_with_bots_can_pause_and_a_newcomer_ends_the_pause),
        cmocka_unit_test(a_flood_of_requests_reaches_the_others_as_ten_messages_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Getting in, being refused in words, and what a bad message costs its sender. */
#include "protocol/input.h"
#include "tests/support/ear.h"
#include "tests/support/match.h"
#include "tests/support/test.h"

#include <string.h>

static Match *server_for(int32_t max_players, int32_t room_size)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.config.max_players = max_players;
    desc.config.room.size = room_size;
    return match_create(desc);
}

static Guest *arrive(Match *match, ClientDesc client)
{
    Guest *guest = match_add(match, (GuestDesc){.client = client});
    match_settle(match);
    return guest;
}

static const char *room_of(const Guest *guest)
{
    assert_int_equal(client_status(guest->client)->phase, CLIENT_PLAYING);
    return client_room(guest->client)->name;
}

static void assert_ended(const Guest *guest, Reason reason, const char *words)
{
    const ClientStatus *status = client_status(guest->client);
    assert_int_equal(status->phase, CLIENT_ENDED);
    assert_string_equal(reason_name(status->reason), reason_name(reason));
    if (!strstr(status->text, words))
        fail_msg("\"%s\" does not say \"%s\"", status->text, words);
}

TEST(rooms_open_on_demand_and_close_when_empty)
{
    Match *match = server_for(8, 2);
    assert_true(server_deadline(match->server) == NEVER);
    assert_string_equal(room_of(arrive(match, (ClientDesc){.room = "Den"})), "Den");
    assert_string_equal(room_of(arrive(match, (ClientDesc){0})), "room-1");
    assert_string_equal(room_of(arrive(match, (ClientDesc){0})), "room-1");
    assert_string_equal(room_of(arrive(match, (ClientDesc){0})), "room-2");
    assert_string_equal(room_of(arrive(match, (ClientDesc){.room = "den"})), "Den");
    assert_int_equal(match->server->directory.rooms.live, 3);
    for (size_t i = 0; i < match->guest_count; i++)
        client_leave(match->guests[i]->client);
    match_run(match, 100 * MILLISECOND);
    assert_int_equal(match->server->directory.rooms.live, 0);
    assert_true(server_deadline(match->server) == NEVER);
    match_destroy(match);
}

TEST(a_full_room_and_a_full_server_say_so)
{
    Match *match = server_for(2, 1);
    arrive(match, (ClientDesc){.room = "a"});
    assert_ended(arrive(match, (ClientDesc){.room = "a"}), REASON_ROOM_FULL, "room is full");
    arrive(match, (ClientDesc){0});
    assert_ended(arrive(match, (ClientDesc){0}), REASON_FULL, "server is full");
    match_destroy(match);
}

TEST(a_bad_name_is_refused_with_its_fault)
{
    static const char *const cases[][2] = {
        {"", "name"},
        {"   ", "name"},
        {"a\x1b[2Jb", "control"},
        {"\xff\xfe", "UTF-8"},
        {"abcdefghijklmnopqrstuvwxyzabcdefghijklmnopqrstuvwxyz", "longer than 48"},
    };
    Match *match = server_for(8, 8);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_ended(arrive(match, (ClientDesc){.name = cases[i][0]}), REASON_BAD_NAME,
                     cases[i][1]);
    assert_ended(arrive(match, (ClientDesc){.room = "a\nb"}), REASON_BAD_NAME, "room's name");
    assert_int_equal(match->server->directory.rooms.live, 0);
    match_destroy(match);
}

TEST(equal_names_are_told_apart)
{
    Match *match = server_for(8, 8);
    arrive(match, (ClientDesc){.name = "Zoë"});
    const RoomState *room = client_room(arrive(match, (ClientDesc){.name = "ZOË"})->client);
    assert_string_equal(room_state_member(room, 1)->name, "Zoë");
    assert_string_equal(room_state_member(room, 2)->name, "ZOË #2");
    match_destroy(match);
}

static void claim_versions(void *context, Parcel *parcel, bool upward)
{
    if (upward)
        memcpy(parcel->bytes + strlen("\1ARCF"), context, 2);
}

TEST(a_wrong_version_is_refused_with_the_side_to_update)
{
    Match *match = server_for(8, 8);
    Guest *newer =
        match_add(match, (GuestDesc){.tap = claim_versions, .context = (uint8_t[]){7, 9}});
    Guest *older =
        match_add(match, (GuestDesc){.tap = claim_versions, .context = (uint8_t[]){0, 0}});
    match_settle(match);
    assert_ended(newer, REASON_VERSION, "Update the server");
    assert_ended(older, REASON_VERSION, "Update the client");
    match_destroy(match);
}

TEST(an_unreachable_server_is_reported_within_seconds)
{
    Match *match = server_for(8, 8);
    Guest *guest = match_add(match, (GuestDesc){.link.down = true});
    match_run(match, 6 * SECOND);
    assert_ended(guest, REASON_UNREACHABLE, "UDP port");
    match_destroy(match);
}

TEST(a_malformed_message_ends_its_sender_and_touches_no_one_else)
{
    static const struct {
        Channel channel;
        size_t size;
        uint8_t bytes[8];
        const char *words;
    } cases[] = {
        {CHANNEL_STATE, 1, {MESSAGE_INPUT}, "ends too soon"},
        {CHANNEL_STATE, 4, {MESSAGE_INPUT, 8, 0, COMMAND_WINDOW + 1}, "out of range"},
        {CHANNEL_STATE, 5, {MESSAGE_INPUT, 8, 0, 1, 0xff}, "unknown command"},
        {CHANNEL_CONTROL, 3, {MESSAGE_SAY, 0xff, 0x7f}, "too long"},
        {CHANNEL_CONTROL, 4, {MESSAGE_SAY, 2, 'a', 0}, "zero byte"},
        {CHANNEL_CONTROL, 5, {MESSAGE_JOIN}, "does not belong"},
        {CHANNEL_CONTROL, 2, {MESSAGE_RULES}, "does not belong"},
    };
    Match *match = server_for(16, 16);
    Guest *bystander = arrive(match, (ClientDesc){0});
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Guest *guest = arrive(match, (ClientDesc){0});
        uint64_t before = client_stats(bystander->client).snapshots;
        guest_send_raw(guest, cases[i].channel, cases[i].bytes, cases[i].size);
        match_run(match, SECOND);
        assert_ended(guest, REASON_MALFORMED, cases[i].words);
        assert_near(client_stats(bystander->client).snapshots - before, 30, 1);
        assert_int_equal(match->server->directory.seats.live, 1);
    }
    match_destroy(match);
}

TEST(messages_and_fields_from_a_later_release_are_skipped)
{
    Match *match = server_for(8, 8);
    Ear ear = {0};
    Guest *guest = arrive(match, (ClientDesc){.listener = ear_listener(&ear)});
    guest_send_raw(guest, CHANNEL_CONTROL, (uint8_t[]){200, 1, 2, 3}, 4);
    guest_send_raw(guest, CHANNEL_STATE, (uint8_t[]){201}, 1);
    guest_send_raw(guest, CHANNEL_STATE, (uint8_t[]){MESSAGE_INPUT, 0x40, 9, 9}, 4);
    guest_send_raw(guest, CHANNEL_CONTROL, (uint8_t[]){MESSAGE_SAY, 2, 'h', 'i', 9, 9}, 6);
    match_run(match, SECOND);
    assert_int_equal(client_status(guest->client)->phase, CLIENT_PLAYING);
    assert_int_equal(ear_lines(&ear, LINE_CHAT, "hi"), 1);
    match_destroy(match);
}

TEST(a_spectator_has_no_body_and_sees_wherever_it_looks)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.config.room.rules.arena_width = 200;
    desc.config.room.rules.population = 0;
    desc.config.room.size = 1;
    Match *match = match_create(desc);
    arrive(match, (ClientDesc){.room = "den"});
    arrive(match, (ClientDesc){0});
    Guest *spectator = arrive(match, (ClientDesc){.spectate = true});
    assert_string_equal(room_of(spectator), "room-1");
    assert_false(client_own_player(spectator->client).exists);
    match_run(match, SECOND);
    assert_int_equal(client_render_entities(spectator->client).count, 1);
    spectator->controls.look = (Point){80, 0};
    spectator->controls.firing = WEAPON_BOLT;
    match_run(match, SECOND);
    assert_int_equal(client_render_entities(spectator->client).count, 0);
    assert_int_equal(world_stats(guest_seat(spectator)->room->world).shots_fired, 0);
    match_destroy(match);
}

TEST(chat_reaches_its_own_room_and_no_other)
{
    Match *match = server_for(8, 8);
    Ear mate = {0}, stranger = {0};
    Guest *speaker = arrive(match, (ClientDesc){.name = "Ada", .room = "a"});
    arrive(match, (ClientDesc){.room = "a", .spectate = true, .listener = ear_listener(&mate)});
    arrive(match, (ClientDesc){.room = "b", .listener = ear_listener(&stranger)});
    assert_null(client_say(speaker->client, "안녕 %s"));
    assert_non_null(client_say(speaker->client, "a\tb"));
    match_run(match, SECOND);
    assert_int_equal(ear_lines(&mate, LINE_CHAT, "안녕 %s"), 1);
    assert_string_equal(mate.lines[0].name, "Ada");
    assert_int_equal(stranger.counts[EVENT_LINE], 0);
    match_destroy(match);
}

TEST(a_lost_round_shows_its_scores_and_is_followed_by_a_new_arena)
{
    Match *match = match_create(match_defaults(PRESET_SURVIVAL, 1));
    Ear ear = {0};
    Guest *guest = arrive(match, (ClientDesc){.listener = ear_listener(&ear)});
    const RoomState *room = client_room(guest->client);
    for (int i = 0; i < 1800 && room->round.phase != ROUND_OVER; i++)
        match_run(match, 100 * MILLISECOND);
    match_run(match, SECOND);
    assert_int_equal(client_own_player(guest->client).health, 0);
    assert_int_equal(room_state_member(room, 1)->row.downs, 1);
    assert_int_equal(ear_lines(&ear, LINE_DOWNED, ""), 1);
    assert_int_equal(ear.counts[EVENT_WAVE], room->round.wave);

    match_run(match, (Micros)((client_countdown(guest->client) + 0.5) * (double)SECOND));
    const World *world = match_room(match)->world;
    assert_int_equal(room->round.number, 2);
    assert_int_equal(client_own_player(guest->client).health, 5);
    assert_int_equal(ear.counts[EVENT_RESPAWN], 1);
    assert_memory_equal(room->map.cells, world_map(world)->cells,
                        (size_t)map_area(world_map(world)));
    assert_true(tile_equal(client_own_player(guest->client).tile, guest_player(guest).tile));
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rooms_open_on_demand_and_close_when_empty),
        cmocka_unit_test(a_full_room_and_a_full_server_say_so),
        cmocka_unit_test(a_bad_name_is_refused_with_its_fault),
        cmocka_unit_test(equal_names_are_told_apart),
        cmocka_unit_test(a_wrong_version_is_refused_with_the_side_to_update),
        cmocka_unit_test(an_unreachable_server_is_reported_within_seconds),
        cmocka_unit_test(a_malformed_message_ends_its_sender_and_touches_no_one_else),
        cmocka_unit_test(messages_and_fields_from_a_later_release_are_skipped),
        cmocka_unit_test(a_spectator_has_no_body_and_sees_wherever_it_looks),
        cmocka_unit_test(chat_reaches_its_own_room_and_no_other),
        cmocka_unit_test(a_lost_round_shows_its_scores_and_is_followed_by_a_new_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

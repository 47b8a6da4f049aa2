/* A server that holds the right keys and sends the wrong things. */
#include "client/core/state.h"
#include "server/core/connection/connection.h"
#include "tests/support/capture.h"
#include "tests/support/ear.h"
#include "tests/support/match.h"

typedef struct Fault {
    const char *words;
    size_t size;
    uint8_t bytes[32];
} Fault;

#define FAULT(words, ...)                        \
    {                                            \
        words, sizeof((uint8_t[]){__VA_ARGS__}), \
        {                                        \
            __VA_ARGS__                          \
        }                                        \
    }

/* In an empty arena of 41 by 41, where it is the only thing in its snapshots. */
static Guest *playing_guest(Ear *ear)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.config.room.rules.population = 0;
    Match *match = match_create(desc);
    Guest *guest = match_add(match, (GuestDesc){.client.listener = ear_listener(ear)});
    assert_true(match_settle(match));
    return guest;
}

static void send_raw(Guest *guest, Channel channel, const uint8_t *bytes, size_t size)
{
    connection_send_bytes(guest_seat(guest)->connection, channel, bytes, size);
}

static void send_message(Guest *guest, Message message)
{
    connection_send(guest_seat(guest)->connection, &message);
}

/* It also says goodbye, so that the server holds no place for it. */
static void assert_ends_with(Guest *guest, const Ear *ear, const char *words)
{
    Match *match = guest->match;
    match_run(match, SECOND);
    const ClientStatus *status = client_status(guest->client);
    assert_mentions(status->text, words);
    assert_int_equal(status->phase, CLIENT_ENDED);
    assert_int_equal(status->reason, REASON_MALFORMED);
    assert_int_equal(ear->counts[EVENT_ENDED], 1);
    assert_int_equal(match->server->directory.seats.live, 0);
    client_render_entities(guest->client);
    match_destroy(match);
}

static void assert_each_ends_it(const Fault *faults, size_t count)
{
    for (const Fault *fault = faults; fault < faults + count; fault++) {
        Ear ear = {0};
        Guest *guest = playing_guest(&ear);
        Fault sent = *fault;
        bool is_snapshot = sent.bytes[0] == MESSAGE_SNAPSHOT;
        if (is_snapshot) {
            Stream tick = stream_writer(sent.bytes + 2, sizeof(uint16_t));
            stream_u16(&tick,
                       &(uint16_t){(uint16_t)(world_now(match_room(guest->match)->world) + 1)});
        }
        send_raw(guest, is_snapshot ? CHANNEL_STATE : CHANNEL_CONTROL, sent.bytes, sent.size);
        assert_ends_with(guest, &ear, fault->words);
    }
}

TEST(a_bad_map_ends_the_client_with_a_message)
{
    static const Fault faults[] = {
        FAULT("out of range", MESSAGE_MAP, 0, 40),          /* 0 wide */
        FAULT("out of range", MESSAGE_MAP, 40, 1),          /* -1 high */
        FAULT("out of range", MESSAGE_MAP, 0x82, 0x08, 40), /* 513 wide */
        FAULT("ends too soon", MESSAGE_MAP, 40),
        FAULT("more cells than the map", MESSAGE_CELLS, 1, CELL_WALL, 1),
        FAULT("out of range", MESSAGE_CELLS, 1, CELL_WALL, 0xff, 0xff, 0xff, 0xff, 0x0f),
        FAULT("outside the map", MESSAGE_CHANGES, 1, 42, 0, CELL_WALL), /* at x = 21 */
    };
    assert_each_ends_it(faults, COUNT_OF(faults));
}

TEST(a_map_that_never_finishes_ends_the_client_with_a_message)
{
    Ear ear = {0};
    Guest *guest = playing_guest(&ear);
    send_message(guest, (Message){.type = MESSAGE_MAP, .map = {41, 41}});
    /* However slowly the cells come, it waits for as long as they do. */
    for (int i = 0; i < 4; i++) {
        send_message(guest, (Message){.type = MESSAGE_CELLS, .cells = {1, {{CELL_FLOOR, 1}}}});
        match_run(guest->match, 29 * SECOND);
        assert_int_equal(ear.counts[EVENT_ENDED], 0);
    }
    match_run(guest->match, SECOND);
    assert_ends_with(guest, &ear, "map never came");
}

TEST(bad_rules_end_the_client_with_a_message)
{
    static const struct RuleRow rows[] = {
        {"weapon_velocity", 0},   {"player_step", 0},  {"player_bullets", RULES_MAX_BULLETS + 1},
        {"lob_height", -1},       {"invulnerable", 2}, {"bullet_radius", INT32_MAX},
        {"enemy_pool_policy", 3}, {"bolt_hits", 32},   {"shot_gap", INT32_MIN},
    };
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Ear ear = {0};
        Guest *guest = playing_guest(&ear);
        guest->controls = (Controls){.tapped = DIRECTION_NONE, .firing = WEAPON_LOB};
        send_message(guest, (Message){.type = MESSAGE_RULES, .rules = {1, {rows[i]}}});
        assert_ends_with(guest, &ear, "a rule in it is out of range");
    }
    static const Fault faults[] = {
        FAULT("out of range", MESSAGE_RULES, RULE_ROWS + 1),
        FAULT("too long", MESSAGE_RULES, 1, RULE_NAME_SIZE),
        FAULT("ends too soon", MESSAGE_RULES, 2, 1, 'a', 0),
    };
    assert_each_ends_it(faults, COUNT_OF(faults));
}

/* The tick is filled in when it is sent. */
#define SNAPSHOT(flags, baseline_age) MESSAGE_SNAPSHOT, flags, 0, 0, 0, baseline_age
#define PICKUP_IN(slot) (slot) << ENTITY_GENERATION_BITS, ENTITY_PICKUP, 4, 0, 0, 0, 0

TEST(a_bad_snapshot_ends_the_client_with_a_message)
{
    static const Fault faults[] = {
        FAULT("ends too soon", SNAPSHOT(0, 0)),
        FAULT("ends too soon", SNAPSHOT(0, 0), 0, 2, PICKUP_IN(1)),
        FAULT("ends too soon", SNAPSHOT(128, 0), 100, 0, 0),
        FAULT("out of range", SNAPSHOT(0, 0), 0, 0x81, 0x10), /* 2,049 records */
        FAULT("never acknowledged", SNAPSHOT(0, 200), 0, 0),
        FAULT("does not hold", SNAPSHOT(0, 0), 1, 0, 5),
        FAULT("out of order", SNAPSHOT(0, 0), 0, 2, PICKUP_IN(2), PICKUP_IN(1)),
        FAULT("out of order", SNAPSHOT(0, 0), 0, 2, PICKUP_IN(1), PICKUP_IN(1)),
        FAULT("never sent", SNAPSHOT(4, 0), 9, 0, 0, 0, 0, 0),
        /* A motion of 8,001 ticks. */
        FAULT("out of range", SNAPSHOT(0, 0), 0, 1, 0, BOLT_KIND, 5, 0, 0, 0, 0, 2, 2, 0xc1, 0x3e),
    };
    assert_each_ends_it(faults, COUNT_OF(faults));
}

enum { CROWD = 100 };

static void send_crowd(Guest *guest, SnapshotHeader header, uint32_t first_slot)
{
    uint8_t bytes[MESSAGE_MAX_BYTES];
    Stream stream = stream_writer(bytes, sizeof bytes);
    header.records = CROWD;
    stream_snapshot_header(&stream, &header);
    for (uint32_t slot = first_slot; slot < first_slot + CROWD; slot++)
        stream_record(&stream,
                      &(EntityState){.id = slot << ENTITY_GENERATION_BITS, .kind = ENTITY_PICKUP},
                      header.tick);
    assert_null(stream.error);
    send_raw(guest, CHANNEL_STATE, bytes, stream.at);
}

TEST(snapshots_that_add_up_to_too_many_things_end_the_client_with_a_message)
{
    Ear ear = {0};
    Guest *guest = playing_guest(&ear);
    Tick tick = world_now(match_room(guest->match)->world);
    for (uint32_t i = 0; i <= SNAPSHOT_MAX_ENTITIES / CROWD; i++)
        send_crowd(guest, (SnapshotHeader){.tick = (uint16_t)++tick, .baseline_ticks = i > 0},
                   i * CROWD);
    assert_ends_with(guest, &ear, "too many things");
}

TEST(a_stream_of_new_things_takes_bounded_memory)
{
    Ear ear = {0};
    Guest *guest = playing_guest(&ear);
    Tick tick = world_now(match_room(guest->match)->world);
    for (uint32_t i = 0; i < 120; i++)
        send_crowd(guest, (SnapshotHeader){.tick = (uint16_t)++tick}, i * CROWD);
    match_run(guest->match, 20 * MILLISECOND);
    assert_between(ear.counts[EVENT_SNAPSHOT], 120, 130);
    assert_between(guest->client->interpolator.capacity, 1, 4 * SNAPSHOT_MAX_ENTITIES);
    match_destroy(guest->match);
}

TEST(a_message_out_of_its_place_ends_the_client_with_a_message)
{
    Ear ear = {0};
    Guest *guest = playing_guest(&ear);
    send_message(guest, (Message){.type = MESSAGE_WELCOME});
    assert_ends_with(guest, &ear, "does not belong");
}

TEST(a_snapshot_from_the_far_future_freezes_the_game_only_until_a_resume)
{
    Ear ear = {0};
    Guest *guest = playing_guest(&ear);
    Tick tick = world_now(match_room(guest->match)->world);
    send_crowd(guest, (SnapshotHeader){.tick = (uint16_t)(tick + 30000)}, 0);
    match_run(guest->match, 32 * SECOND);
    assert_int_equal(ear.counts[EVENT_JOINED], 2);
    uint32_t snapshots = ear.counts[EVENT_SNAPSHOT];
    match_run(guest->match, SECOND);
    assert_near(ear.counts[EVENT_SNAPSHOT] - snapshots, 30, 1);
    match_destroy(guest->match);
}

TEST(unknown_messages_cannot_draw_a_handshake_out_for_ever)
{
    Match *match = match_create(match_defaults(PRESET_BENCH, 1));
    Guest *guest = match_add(match, (GuestDesc){.link.delay = 50 * MILLISECOND});
    while (!guest->open)
        match_run(match, MILLISECOND);
    match->stalled = true;
    for (int second = 0; second < 6; second++) {
        client_received(guest->client, CHANNEL_CONTROL, (uint8_t[]){200}, 1, match->now);
        match_run(match, SECOND);
    }
    assert_int_equal(client_status(guest->client)->reason, REASON_TIMEOUT);
    match_destroy(match);
}

TEST(a_servers_words_are_cleaned_before_anyone_sees_them)
{
    Ear ear = {0};
    Guest *guest = playing_guest(&ear);
    send_message(guest, (Message){.type = MESSAGE_MEMBERS,
                                  .members = {1, {{PLAYER_MAX_NUMBER, PRESENCE_AWAY, "a\xff"}}}});
    send_message(guest, (Message){.type = MESSAGE_LINE, .line = {.name = "\n", .text = "b\tc"}});
    send_message(guest, (Message){.type = MESSAGE_GOODBYE, .goodbye = {250, "\x1b[2J"}});
    match_run(guest->match, SECOND);
    assert_string_equal(room_state_member(client_room(guest->client), PLAYER_MAX_NUMBER)->name,
                        "a\uFFFD");
    assert_int_equal(ear_lines(&ear, LINE_CHAT, "b\uFFFDc"), 1);
    assert_int_equal(client_status(guest->client)->phase, CLIENT_ENDED);
    assert_string_equal(client_status(guest->client)->text, "\uFFFD[2J");
    match_destroy(guest->match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_map_ends_the_client_with_a_message),
        cmocka_unit_test(a_map_that_never_finishes_ends_the_client_with_a_message),
        cmocka_unit_test(bad_rules_end_the_client_with_a_message),
        cmocka_unit_test(a_bad_snapshot_ends_the_client_with_a_message),
        cmocka_unit_test(snapshots_that_add_up_to_too_many_things_end_the_client_with_a_message),
        cmocka_unit_test(a_stream_of_new_things_takes_bounded_memory),
        cmocka_unit_test(a_message_out_of_its_place_ends_the_client_with_a_message),
        cmocka_unit_test(a_snapshot_from_the_far_future_freezes_the_game_only_until_a_resume),
        cmocka_unit_test(unknown_messages_cannot_draw_a_handshake_out_for_ever),
        cmocka_unit_test(a_servers_words_are_cleaned_before_anyone_sees_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

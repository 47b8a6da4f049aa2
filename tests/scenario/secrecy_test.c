/* What someone on the path between a client and its server can read, change and repeat. */
#include "client/core/state.h"
#include "tests/support/capture.h"
#include "tests/support/ear.h"
#include "tests/support/match.h"

#include <stdlib.h>

#define PASSWORD "correct horse battery staple"

enum { DOWN, UP, KEPT_PARCELS = 1024 };

/* Keeps what passes, and flips one bit of the next `to_alter` packets of one kind. */
typedef struct Spy {
    Ear ear;
    Match *match;
    Guest *guest;
    Parcel parcels[2][KEPT_PARCELS];
    size_t counts[2];
    int way, to_alter;
    Channel channel;
    size_t place;
} Spy;

static void tap(void *context, Parcel *parcel, bool upward)
{
    Spy *spy = context;
    if (spy->to_alter > 0 && upward == spy->way && parcel->channel == spy->channel) {
        spy->to_alter--;
        parcel->bytes[spy->place % parcel->size] ^= 1;
    }
    assert_true(spy->counts[upward] < KEPT_PARCELS);
    memcpy(&spy->parcels[upward][spy->counts[upward]++], parcel,
           offsetof(Parcel, bytes) + parcel->size);
}

/* Its guest has yet to connect. */
static Spy *spy_create(ClientDesc client)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.config.room.rules.population = 0;
    memcpy(desc.config.password, PASSWORD, sizeof PASSWORD);
    Spy *spy = allocate(1, sizeof *spy);
    spy->match = match_create(desc);
    client.listener = ear_listener(&spy->ear);
    spy->guest = match_add(spy->match, (GuestDesc){.client = client, .context = spy, .tap = tap});
    return spy;
}

static Spy *spy_on_a_game(void)
{
    Spy *spy = spy_create((ClientDesc){.password = PASSWORD});
    assert_true(match_settle(spy->match));
    match_run(spy->match, SECOND);
    return spy;
}

static void spy_destroy(Spy *spy)
{
    match_destroy(spy->match);
    free(spy);
}

static void spy_alter(Spy *spy, int way, Channel channel, size_t place, int count)
{
    spy->way = way;
    spy->channel = channel;
    spy->place = place;
    spy->to_alter = count;
}

static const Parcel *spy_newest(const Spy *spy, int way, Channel channel)
{
    const Parcel *parcel = &spy->parcels[way][spy->counts[way] - 1];
    while (parcel->channel != channel)
        parcel--;
    return parcel;
}

static void spy_replay(Spy *spy, int way, const Parcel *parcel)
{
    lane_send(way == UP ? &spy->guest->up : &spy->guest->down, parcel, spy->match->now);
}

/* Any eight bytes in a row count: enough that ciphertext never holds them by chance. */
static bool spy_saw(const Spy *spy, const void *secret, size_t size)
{
    enum { PIECE = 8 };
    assert_true(size >= PIECE);
    for (int way = DOWN; way <= UP; way++)
        for (const Parcel *parcel = spy->parcels[way];
             parcel < spy->parcels[way] + spy->counts[way]; parcel++)
            for (size_t at = 0; at + PIECE <= size; at++)
                if (memmem(parcel->bytes, parcel->size, (const char *)secret + at, PIECE))
                    return true;
    return false;
}

static const ServerStats *stats(const Spy *spy)
{
    return server_stats(spy->match->server);
}

TEST(no_password_name_token_or_chat_is_in_any_byte_carried)
{
    static const char *const secrets[] = {PASSWORD, "Ada Lovelace", "The back room",
                                          "Meet me by the crates", "Charles Babbage"};
    Spy *spy =
        spy_create((ClientDesc){.password = secrets[0], .name = secrets[1], .room = secrets[2]});
    match_add(
        spy->match,
        (GuestDesc){.client = {.password = secrets[0], .name = secrets[4], .room = secrets[2]}});
    assert_true(match_settle(spy->match));
    assert_null(client_say(spy->guest->client, secrets[3]));
    match_run(spy->match, SECOND);
    /* A resume sends the token back. */
    client_disconnected(spy->guest->client, spy->match->now);
    match_run(spy->match, SECOND);
    assert_int_equal(stats(spy)->joins + stats(spy)->resumes, 3);
    assert_int_equal(ear_lines(&spy->ear, LINE_CHAT, secrets[3]), 1);

    for (size_t i = 0; i < COUNT_OF(secrets); i++)
        assert_false(spy_saw(spy, secrets[i], strlen(secrets[i])));
    const KeyPair *identity = &spy->match->desc.config.identity;
    assert_false(spy_saw(spy, guest_seat(spy->guest)->token, TOKEN_BYTES));
    assert_false(spy_saw(spy, identity->secret_key, KEY_BYTES));
    /* The spy can find what is there to be found. */
    assert_true(spy_saw(spy, identity->public_key, KEY_BYTES));
    spy_destroy(spy);
}

/* The connection is given up and resumed, and the line is then sent again. */
TEST(chat_altered_in_any_byte_either_way_is_shown_only_as_it_was_typed)
{
    enum { LINE_PACKET_BYTES = SEAL_BYTES + sizeof "\1\1\1\1\1guest 1\1pay 10" - 1 };
    for (int way = DOWN; way <= UP; way++) {
        for (size_t place = 0; place < LINE_PACKET_BYTES; place++) {
            Spy *spy = spy_on_a_game();
            uint32_t lines = spy->ear.counts[EVENT_LINE];
            spy_alter(spy, way, CHANNEL_CONTROL, place, 1);
            assert_null(client_say(spy->guest->client, "pay 10"));
            match_run(spy->match, 2 * SECOND);
            assert_int_equal(spy->ear.last[EVENT_LOST].reason, REASON_DAMAGED);
            assert_int_equal(spy->ear.counts[EVENT_LINE], lines + 1);
            assert_int_equal(ear_lines(&spy->ear, LINE_CHAT, "pay 10"), 1);
            spy_destroy(spy);
        }
    }
}

TEST(altered_inputs_move_nobody_and_altered_snapshots_show_nothing)
{
    for (int way = DOWN; way <= UP; way++) {
        Spy *spy = spy_on_a_game();
        spy_alter(spy, way, CHANNEL_STATE, 0, KEPT_PARCELS);
        match_run(spy->match, 50 * MILLISECOND);
        uint32_t snapshots = spy->ear.counts[EVENT_SNAPSHOT];
        spy->guest->controls.firing = WEAPON_BOLT;
        /* Once a command is overdue, an input goes every 50 ms. */
        match_run(spy->match, 200 * MILLISECOND);
        for (; spy->place < 40; spy->place++)
            match_run(spy->match, 50 * MILLISECOND);
        if (way == UP)
            assert_true(guest_player(spy->guest).commands_run == 0 &&
                        stats(spy)->bad_packets >= 40);
        else
            assert_int_equal(spy->ear.counts[EVENT_SNAPSHOT], snapshots);

        /* Anyone can forge one of these, so they must not cost the connection. */
        spy->to_alter = 0;
        match_run(spy->match, SECOND);
        assert_true(guest_player(spy->guest).commands_run > 0 &&
                    spy->ear.counts[EVENT_SNAPSHOT] > snapshots);
        assert_int_equal(spy->ear.counts[EVENT_LOST], 0);
        spy_destroy(spy);
    }
}

TEST(a_handshake_altered_in_any_byte_seats_nobody)
{
    enum { KEYS_BYTES = 2 + 2 * KEY_BYTES };
    for (int way = DOWN; way <= UP; way++) {
        for (size_t place = 0; place < KEYS_BYTES; place++) {
            Spy *spy = spy_create((ClientDesc){.password = PASSWORD});
            spy_alter(spy, way, CHANNEL_CONTROL, place, 1);
            /* Too short for a second try. */
            match_run(spy->match, 120 * MILLISECOND);
            assert_true(spy->to_alter == 0 && client_status(spy->guest->client)->text[0]);
            assert_int_equal(stats(spy)->joins, 0);
            spy_destroy(spy);
        }
    }
}

TEST(replayed_chat_is_shown_once)
{
    for (int way = DOWN; way <= UP; way++) {
        Spy *spy = spy_on_a_game();
        assert_null(client_say(spy->guest->client, "once"));
        match_run(spy->match, 50 * MILLISECOND);
        assert_int_equal(ear_lines(&spy->ear, LINE_CHAT, "once"), 1);
        spy_replay(spy, way, spy_newest(spy, way, CHANNEL_CONTROL));
        match_run(spy->match, 2 * SECOND);
        assert_int_equal(spy->ear.last[EVENT_LOST].reason, REASON_DAMAGED);
        assert_int_equal(ear_lines(&spy->ear, LINE_CHAT, "once"), 1);
        spy_destroy(spy);
    }
}

/* Commands and snapshots are numbered, so a repeat would do nothing even if it were opened, except
 * to pass for a sign of life. */
TEST(replayed_inputs_and_snapshots_keep_no_connection_alive)
{
    for (int way = DOWN; way <= UP; way++) {
        Spy *spy = spy_on_a_game();
        const Parcel *parcel = spy_newest(spy, way, CHANNEL_STATE);
        *(way == UP ? &spy->guest->frozen : &spy->match->stalled) = true;
        for (int i = 0; i < 12; i++) {
            spy_replay(spy, way, parcel);
            match_run(spy->match, SECOND / 2);
        }
        if (way == UP)
            assert_int_equal(stats(spy)->drops[REASON_TIMEOUT], 1);
        else
            assert_int_equal(spy->ear.last[EVENT_LOST].reason, REASON_TIMEOUT);
        spy_destroy(spy);
    }
}

TEST(a_whole_join_replayed_on_a_new_connection_seats_nobody)
{
    Spy *spy = spy_on_a_game();
    Server *server = spy->match->server;
    uint32_t peer = spy->match->desc.transports[0].peers - 1;
    server_connected(server, (Peer){0, peer}, (Address){IP_V4_LOOPBACK, 9}, spy->match->now);
    for (const Parcel *parcel = spy->parcels[UP]; parcel < spy->parcels[UP] + spy->counts[UP];
         parcel++)
        server_received(server, (Peer){0, peer}, parcel->channel, parcel->bytes, parcel->size,
                        spy->match->now);
    assert_int_equal(stats(spy)->refusals[REASON_DAMAGED], 1);
    assert_int_equal(server->directory.seats.live, 1);
    spy_destroy(spy);
}

static void assert_refused(const Guest *guest, Reason reason, const char *words)
{
    const ClientStatus *status = client_status(guest->client);
    assert_string_equal(reason_name(status->reason), reason_name(reason));
    assert_mentions(status->text, words);
}

TEST(a_wrong_password_is_refused_with_its_reason)
{
    static const char *const guesses[][2] = {
        {"", "needs a password"},
        {"correct horse", "password is wrong"},
        {PASSWORD "r", "password is wrong"},
        {"Correct horse battery staple", "password is wrong"},
    };
    for (size_t i = 0; i < COUNT_OF(guesses); i++) {
        Spy *spy = spy_create((ClientDesc){.password = guesses[i][0]});
        assert_false(match_settle(spy->match));
        assert_refused(spy->guest, REASON_PASSWORD, guesses[i][1]);
        assert_true(stats(spy)->refusals[REASON_PASSWORD] == 1 && stats(spy)->joins == 0);
        spy_destroy(spy);
    }
}

TEST(a_wrong_pinned_key_is_refused_before_the_password_is_sent)
{
    KeyPair other = key_pair_new();
    Spy *spy = spy_create((ClientDesc){.password = PASSWORD, .server_key = other.public_key});
    assert_false(match_settle(spy->match));
    assert_refused(spy->guest, REASON_SERVER_KEY, "not the pinned one");
    assert_true(spy->counts[UP] == 1 && spy->parcels[UP][0].bytes[0] == MESSAGE_HELLO);

    const uint8_t *right_key = spy->match->desc.config.identity.public_key;
    Guest *guest = match_add(
        spy->match, (GuestDesc){.client = {.password = PASSWORD, .server_key = right_key}});
    match_settle(spy->match);
    assert_int_equal(client_status(guest->client)->phase, CLIENT_PLAYING);
    spy_destroy(spy);
}

static void assert_resume_refused(Spy *spy, const uint8_t token[TOKEN_BYTES])
{
    Guest *forger = match_add(spy->match, (GuestDesc){0});
    ClientSession *session = &forger->client->session;
    session->join.flags |= JOIN_RESUME;
    memcpy(session->join.token, token, TOKEN_BYTES);
    memcpy(session->status.server_key, spy->match->desc.config.identity.public_key, KEY_BYTES);
    match_run(spy->match, 120 * MILLISECOND);
    assert_refused(forger, REASON_RESUME, "no longer holds your place");
    match_remove(spy->match, forger);
}

TEST(a_forged_resume_token_is_refused_with_its_reason)
{
    Spy *spy = spy_on_a_game();
    uint8_t token[TOKEN_BYTES] = {0};
    assert_resume_refused(spy, token);
    for (size_t place = 0; place < TOKEN_BYTES; place++) {
        memcpy(token, guest_seat(spy->guest)->token, TOKEN_BYTES);
        token[place] ^= 1;
        assert_resume_refused(spy, token);
    }
    assert_int_equal(spy->ear.counts[EVENT_LOST] + spy->ear.counts[EVENT_ENDED], 0);

    /* A real one is worthless once its owner has left. */
    memcpy(token, guest_seat(spy->guest)->token, TOKEN_BYTES);
    client_leave(spy->guest->client);
    assert_resume_refused(spy, token);
    assert_int_equal(stats(spy)->resumes, 0);
    spy_destroy(spy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_password_name_token_or_chat_is_in_any_byte_carried),
        cmocka_unit_test(chat_altered_in_any_byte_either_way_is_shown_only_as_it_was_typed),
        cmocka_unit_test(altered_inputs_move_nobody_and_altered_snapshots_show_nothing),
        cmocka_unit_test(a_handshake_altered_in_any_byte_seats_nobody),
        cmocka_unit_test(replayed_chat_is_shown_once),
        cmocka_unit_test(replayed_inputs_and_snapshots_keep_no_connection_alive),
        cmocka_unit_test(a_whole_join_replayed_on_a_new_connection_seats_nobody),
        cmocka_unit_test(a_wrong_password_is_refused_with_its_reason),
        cmocka_unit_test(a_wrong_pinned_key_is_refused_before_the_password_is_sent),
        cmocka_unit_test(a_forged_resume_token_is_refused_with_its_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

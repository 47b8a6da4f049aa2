/* A ServerConnection with no socket behind it: its link plays a list of a server's messages. */
#include "client/core/server_connection.h"
#include "protocol/snapshot.h"
#include "tests/support/test.h"

#include <string.h>

#define FRAME (10 * MILLISECOND)

enum { MAP_SIDE = 16, RECORDED_MAX = 8 };

typedef struct RecordedMessage {
    Micros at; /* after the handshake */
    Channel channel;
    size_t size;
    uint8_t bytes[MESSAGE_MAX_BYTES];
} RecordedMessage;

/* Each connection has new keys, so a recording holds plain messages. The link answers the handshake
 * itself, and seals each message as it plays it. */
typedef struct RecordingLink {
    RecordedMessage messages[RECORDED_MAX];
    size_t count, next;
    bool dialing, open, keyed, broken;
    uint8_t hello[MESSAGE_MAX_BYTES];
    size_t hello_size;
    SecureChannel secure;
    Micros began;
    Traffic traffic;
    int dials, unflushed, goodbyes, destroys;
} RecordingLink;

static void link_dial(void *context)
{
    RecordingLink *link = context;
    link->dials++;
    link->dialing = true;
    link->open = link->keyed = false;
    link->hello_size = link->next = 0;
}

static void link_send(void *context, Channel channel, const uint8_t *bytes, size_t size)
{
    RecordingLink *link = context;
    uint8_t opened[MESSAGE_MAX_BYTES];
    link->unflushed++;
    if (!link->keyed) {
        memcpy(link->hello, bytes, size);
        link->hello_size = size;
    } else {
        assert_true(secure_open(&link->secure, channel, bytes, size, opened) > 0);
        link->goodbyes += opened[0] == MESSAGE_GOODBYE;
    }
}

static void link_close(void *context)
{
    RecordingLink *link = context;
    link->dialing = link->open = false;
}

static void answer_hello(RecordingLink *link, const LinkReceiver *receiver, Micros now)
{
    KeyPair pair = key_pair_new();
    Message hello, reply = {.type = MESSAGE_KEYS, .keys.version = PROTOCOL_NEWEST};
    assert_null(message_read(&hello, link->hello, link->hello_size));
    memcpy(reply.keys.identity_key, pair.public_key, KEY_BYTES);
    memcpy(reply.keys.ephemeral_key, pair.public_key, KEY_BYTES);
    uint8_t keys[MESSAGE_MAX_BYTES];
    Transcript transcript = {link->hello, keys, link->hello_size, message_write(&reply, keys)};
    assert_true(
        secure_start_server(&link->secure, &pair, &pair, hello.hello.ephemeral_key, transcript));
    link->keyed = true;
    link->began = now;
    receiver->received(receiver->context, CHANNEL_CONTROL, keys, transcript.keys_size, now);
}

static void link_poll(void *context, const LinkReceiver *receiver, Micros now)
{
    RecordingLink *link = context;
    if (link->broken) {
        link->broken = link->open = false;
        receiver->disconnected(receiver->context, now);
    }
    if (link->dialing) {
        link->dialing = false;
        link->open = true;
        receiver->connected(receiver->context, now);
        answer_hello(link, receiver, now);
    }
    while (link->open && link->next < link->count &&
           link->began + link->messages[link->next].at <= now) {
        const RecordedMessage *message = &link->messages[link->next++];
        uint8_t packet[PACKET_MAX_BYTES];
        size_t size =
            secure_seal(&link->secure, message->channel, message->bytes, message->size, packet);
        link->traffic.datagrams_down++;
        receiver->received(receiver->context, message->channel, packet, size, now);
    }
}

static void link_flush(void *context, Micros now)
{
    (void)now;
    ((RecordingLink *)context)->unflushed = 0;
}

static Traffic link_traffic(const void *context)
{
    return ((const RecordingLink *)context)->traffic;
}

static void link_destroy(void *context)
{
    ((RecordingLink *)context)->destroys++;
}

static void record_control(RecordingLink *link, const Message *message)
{
    RecordedMessage *recorded = &link->messages[link->count++];
    recorded->channel = CHANNEL_CONTROL;
    recorded->size = message_write(message, recorded->bytes);
}

static void record_snapshot(RecordingLink *link, Micros at, SnapshotHeader header)
{
    RecordedMessage *recorded = &link->messages[link->count++];
    Stream stream = stream_writer(recorded->bytes, sizeof recorded->bytes);
    stream_snapshot_header(&stream, &header);
    recorded->at = at;
    recorded->channel = CHANNEL_STATE;
    recorded->size = stream.at;
}

/* The recording is a welcome, a map, and a snapshot after 100 ms and another after 200 ms. */
static ServerConnection open_recording(RecordingLink *link)
{
    *link = (RecordingLink){0};
    record_control(link, &(Message){.type = MESSAGE_WELCOME, .welcome = {.room = "den"}});
    record_control(link, &(Message){.type = MESSAGE_MAP, .map = {MAP_SIDE, MAP_SIDE}});
    record_control(link,
                   &(Message){.type = MESSAGE_CELLS,
                              .cells = {.count = 1, .runs = {{.length = MAP_SIDE * MAP_SIDE}}}});
    record_snapshot(link, 100 * MILLISECOND, (SnapshotHeader){.tick = 6});
    record_snapshot(link, 200 * MILLISECOND, (SnapshotHeader){.tick = 12, .sequence = 1});
    return (ServerConnection){.link = {.transport = {link, link_dial, link_send, link_close},
                                       .poll = link_poll,
                                       .flush = link_flush,
                                       .traffic = link_traffic,
                                       .destroy = link_destroy}};
}

static void run(ServerConnection *connection, Micros from, Micros to)
{
    for (Micros now = from; now < to; now += FRAME) {
        server_connection_prefetch(connection);
        server_connection_receive(connection, now);
        server_connection_update(connection, &CONTROLS_IDLE, now);
    }
}

static ClientPhase phase_of(const ServerConnection *connection)
{
    return client_status(connection->client)->phase;
}

TEST(a_client_plays_from_a_recording_at_its_pace)
{
    RecordingLink link;
    ServerConnection connection = open_recording(&link);
    server_connection_join(&connection, (ClientDesc){.name = "ann", .spectate = true}, 0);
    run(&connection, 0, 100 * MILLISECOND);
    assert_string_equal(client_room(connection.client)->name, "den");
    assert_int_equal(phase_of(&connection), CLIENT_CONNECTING);
    run(&connection, 100 * MILLISECOND, SECOND);
    assert_int_equal(phase_of(&connection), CLIENT_PLAYING);
    assert_int_equal(client_stats(connection.client).snapshots, 2);
    assert_int_equal(server_connection_traffic(&connection).datagrams_down, link.count);
    assert_int_equal(server_connection_arrival_age(&connection), 0);
    assert_int_equal(link.unflushed, 0);
    server_connection_close(&connection, SECOND);
}

TEST(a_client_dials_again_when_its_link_reports_a_disconnect)
{
    RecordingLink link;
    ServerConnection connection = open_recording(&link);
    server_connection_join(&connection, (ClientDesc){.name = "ann"}, 0);
    run(&connection, 0, SECOND);
    link.broken = true;
    run(&connection, SECOND, SECOND + FRAME);
    assert_int_equal(phase_of(&connection), CLIENT_RECONNECTING);
    run(&connection, SECOND + FRAME, 2 * SECOND);
    assert_int_equal(phase_of(&connection), CLIENT_PLAYING);
    assert_int_equal(link.dials, 2);
    server_connection_close(&connection, 2 * SECOND);
}

TEST(one_link_carries_one_client_after_another)
{
    RecordingLink link;
    ServerConnection connection = open_recording(&link);
    for (int visit = 0; visit < 2; visit++) {
        server_connection_join(&connection, (ClientDesc){.name = "ann"}, visit * SECOND);
        run(&connection, visit * SECOND, (visit + 1) * SECOND);
        assert_int_equal(phase_of(&connection), CLIENT_PLAYING);
        client_leave(connection.client);
        server_connection_drop_client(&connection);
    }
    assert_int_equal(link.destroys, 0);
    server_connection_close(&connection, 2 * SECOND);
    assert_int_equal(link.goodbyes, 2);
    assert_int_equal(link.destroys, 1);
}

TEST(closing_says_goodbye_and_destroys_the_link_once)
{
    RecordingLink link;
    ServerConnection connection = open_recording(&link);
    server_connection_join(&connection, (ClientDesc){.name = "ann"}, 0);
    run(&connection, 0, SECOND);
    server_connection_close(&connection, SECOND);
    server_connection_close(&connection, SECOND);
    assert_int_equal(link.goodbyes, 1);
    assert_int_equal(link.unflushed, 0);
    assert_int_equal(link.destroys, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_client_plays_from_a_recording_at_its_pace),
        cmocka_unit_test(a_client_dials_again_when_its_link_reports_a_disconnect),
        cmocka_unit_test(one_link_carries_one_client_after_another),
        cmocka_unit_test(closing_says_goodbye_and_destroys_the_link_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

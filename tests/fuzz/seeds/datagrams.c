#include "common/net/a2s/query.h"
#include "common/net/enet/fast_path.h"
#include "tests/fuzz/seeds/seed.h"

enum { ACKNOWLEDGED = ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE, NO_CHANNEL = 0xff };

static void add_query(FILE *seed, DatagramAction action, Query query)
{
    uint8_t bytes[QUERY_MAX_BYTES];
    seed_step(seed, BYTES((uint8_t)action, 0));
    seed_add(seed, bytes, query_write(&query, bytes));
}

static void write_queries(void)
{
    FILE *seed = seed_open("datagram");
    add_query(seed, DATAGRAM_RAW, (Query){.kind = QUERY_ASK_INFO});
    add_query(seed, DATAGRAM_PROVEN, (Query){.kind = QUERY_ASK_INFO});
    add_query(seed, DATAGRAM_PROVEN, (Query){.kind = QUERY_ASK_PLAYERS});
    add_query(seed, DATAGRAM_A2S_CLIENT, (Query){.kind = QUERY_CHALLENGE});
    add_query(seed, DATAGRAM_A2S_CLIENT,
              (Query){.kind = QUERY_INFO, .info = {"Zoë's", "survival", "1.0", 300, 4000, true}});
    fclose(seed);
}

/* With a payload of one byte if its kind has one, and zeros for its other fields. */
static void add_command(FILE *seed, ENetProtocolCommand kind, uint8_t channel, uint16_t number)
{
    ENetProtocol command = {
        .connect = {{(uint8_t)((int)kind | ACKNOWLEDGED), channel, ENET_HOST_TO_NET_16(number)},
                    .mtu = 0}};
    size_t size = enet_protocol_command_size((uint8_t)kind);
    bool carries = kind == ENET_PROTOCOL_COMMAND_SEND_RELIABLE ||
                   kind == ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE ||
                   kind == ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED;
    if (carries)
        ((uint8_t *)&command)[size - 1] = 1;
    if (kind == ENET_PROTOCOL_COMMAND_CONNECT)
        command.connect.channelCount = ENET_HOST_TO_NET_32(CHANNEL_COUNT);
    seed_add(seed, &command, size + carries);
}

static void write_commands(void)
{
    for (int kind = 1; kind < ENET_PROTOCOL_COMMAND_COUNT; kind++) {
        FILE *seed = seed_open("datagram");
        seed_step(seed, BYTES(DATAGRAM_JOIN, 0));
        seed_step(seed, BYTES(DATAGRAM_COMMANDS, 0));
        add_command(seed, ENET_PROTOCOL_COMMAND_SEND_RELIABLE, CHANNEL_CONTROL, 1);
        add_command(seed, (ENetProtocolCommand)kind, CHANNEL_STATE, 0);
        seed_step(seed, BYTES(DATAGRAM_BURST, 0, 4, 0));
        add_command(seed, (ENetProtocolCommand)kind, CHANNEL_CONTROL, 63);
        fclose(seed);
    }
}

static void write_fast_path(void)
{
    FILE *seed = seed_open("datagram");
    seed_step(seed, BYTES(DATAGRAM_JOIN, 0));
    for (int session = 0; session < 4; session++)
        seed_step(seed, BYTES(DATAGRAM_RAW, 0, (uint8_t)(session << 4), 0, FAST_PATH_COMMAND,
                              CHANNEL_STATE, 0, 0, 0, 1, 0, 1, 'x'));
    seed_step(seed, BYTES(DATAGRAM_ANSWER, 0, CHANNEL_STATE, 0, 4, 3));
    fclose(seed);
}

static void write_crowd(void)
{
    FILE *seed = seed_open("datagram");
    for (int action = DATAGRAM_RAW; action <= DATAGRAM_PROVEN; action++) {
        seed_step(seed, BYTES((uint8_t)action, 5, 0x8f, 0xff, 0, 0));
        add_command(seed, ENET_PROTOCOL_COMMAND_CONNECT, NO_CHANNEL, 1);
    }
    for (uint8_t who = 0; who < 5; who++) {
        seed_step(seed, BYTES(DATAGRAM_JOIN, who));
        seed_step(seed, BYTES(who % 2 ? DATAGRAM_ANSWER : DATAGRAM_KEEP, who));
        seed_step(seed, BYTES(DATAGRAM_WAIT, 0, 6));
    }
    for (int i = 0; i < 2; i++)
        seed_step(seed, BYTES(DATAGRAM_ANSWER, 0, CHANNEL_CONTROL, 0, 4, 255));
    fclose(seed);
}

static void write_dial(void)
{
    const ENetProtocolVerifyConnect verify = {
        .header = {ENET_PROTOCOL_COMMAND_VERIFY_CONNECT | ACKNOWLEDGED, NO_CHANNEL,
                   ENET_HOST_TO_NET_16(1)},
        .channelCount = ENET_HOST_TO_NET_32(CHANNEL_COUNT),
        .packetThrottleInterval = ENET_HOST_TO_NET_32(ENET_PEER_PACKET_THROTTLE_INTERVAL),
        .packetThrottleAcceleration = ENET_HOST_TO_NET_32(ENET_PEER_PACKET_THROTTLE_ACCELERATION),
        .packetThrottleDeceleration = ENET_HOST_TO_NET_32(ENET_PEER_PACKET_THROTTLE_DECELERATION),
    };
    FILE *seed = seed_open("datagram");
    seed_step(seed, BYTES(DATAGRAM_CLIENT, 0, 0, 0, ENET_PROTOCOL_COMMAND_DISCONNECT, NO_CHANNEL, 0,
                          0, 0x80, 1, 2, 3));
    seed_step(seed, BYTES(DATAGRAM_CLIENT, 0, 0x80, 0, 0, 0));
    seed_add(seed, &verify, sizeof verify);
    seed_step(seed, BYTES(DATAGRAM_CLIENT, 0, 0x80, 0, 0, 0));
    add_command(seed, ENET_PROTOCOL_COMMAND_SEND_RELIABLE, CHANNEL_CONTROL, 1);
    seed_step(seed, BYTES(DATAGRAM_CLIENT, 0, 0, 0, FAST_PATH_COMMAND, CHANNEL_STATE, 0, 0, 0, 1, 0,
                          1, 'x'));
    seed_step(seed, BYTES(DATAGRAM_CLIENT, 0, 0x80, 0, 0, 0));
    add_command(seed, ENET_PROTOCOL_COMMAND_DISCONNECT, NO_CHANNEL, 2);
    fclose(seed);
}

void seeds_of_datagrams(void)
{
    write_queries();
    write_commands();
    write_fast_path();
    write_crowd();
    write_dial();
}

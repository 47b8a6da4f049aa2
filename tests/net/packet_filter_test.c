/* Datagrams that no honest client or server sends. */
#include "tests/net/stranger.h"

#include <unistd.h>

static void send_junk(int socket, Address to, Rng *rng)
{
    const size_t sizes[] = {0, 1, 3, 0, 4, 52, 700, DATAGRAM_MAX_BYTES, 5000, 0};
    uint8_t bytes[5000];
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        for (size_t at = 0; at < sizes[i]; at++)
            bytes[at] = (uint8_t)rng_next(rng);
        udp_write(socket, to, bytes, sizes[i]);
    }
}

TEST(empty_oversized_and_random_datagrams_delay_nothing)
{
    Rig *rig = rig_create(4, DIRECT);
    rig_connect(rig);
    Address from;
    int socket = udp_open(&from);
    Rng rng = {1};
    for (int round = 1; round <= 50; round++) {
        send_junk(socket, udp_server_address(rig->udp), &rng);
        send_junk(socket, rig->peer_address, &rng);
        rig_send_up(rig, CHANNEL_STATE, 0, 1);
        rig_send_down(rig, CHANNEL_STATE, 0, 1);
        rig_flush_client(rig);
        rig_step(rig);
        assert_int_equal(rig->at_server.packets[CHANNEL_STATE], round);
        assert_int_equal(rig->at_client.packets[CHANNEL_STATE], round);
    }
    close(socket);
    rig_destroy(rig);
}

TEST(one_receive_reads_more_than_one_of_enets_batches)
{
    enum { DATAGRAMS = 300 };
    Rig *rig = rig_create(4, DIRECT);
    rig_connect(rig);
    for (int i = 0; i < DATAGRAMS; i++) {
        rig_send_up(rig, CHANNEL_STATE, 0, 1);
        rig_flush_client(rig);
    }
    rig_step_server(rig);
    assert_int_equal(rig->at_server.packets[CHANNEL_STATE], DATAGRAMS);
    rig_destroy(rig);
}

static Stranger joined_stranger(void)
{
    Rig *rig = rig_create(1, DIRECT);
    Stranger stranger = stranger_create(rig, udp_server_address(rig->udp));
    stranger_join(&stranger);
    return stranger;
}

static void finish(Stranger *stranger)
{
    rig_destroy(stranger->rig);
    stranger_destroy(stranger);
}

/* How many packets the server has been given on a channel, once these commands have arrived. */
static int received_after(Stranger *stranger, Channel channel, const void *commands, size_t size)
{
    stranger_send_raw(stranger, commands, size);
    rig_run(stranger->rig, 2 * RIG_STEP);
    return stranger->rig->at_server.packets[channel];
}

static ENetProtocolSendReliable empty_reliable(Channel channel, uint16_t number)
{
    return (ENetProtocolSendReliable){
        .header = {ENET_PROTOCOL_COMMAND_SEND_RELIABLE | ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE,
                   (uint8_t)channel, ENET_HOST_TO_NET_16(number)}};
}

TEST(a_fragment_is_dropped)
{
    Stranger stranger = joined_stranger();
    /* A whole packet of one byte, which ENet would deliver. */
    const struct ENET_PACKED {
        ENetProtocolSendFragment command;
        uint8_t byte;
    } fragment = {.command = {.header = {ENET_PROTOCOL_COMMAND_SEND_FRAGMENT, CHANNEL_CONTROL,
                                         ENET_HOST_TO_NET_16(1)},
                              .startSequenceNumber = ENET_HOST_TO_NET_16(1),
                              .dataLength = ENET_HOST_TO_NET_16(1),
                              .fragmentCount = ENET_HOST_TO_NET_32(1),
                              .totalLength = ENET_HOST_TO_NET_32(1)}};
    assert_int_equal(received_after(&stranger, CHANNEL_CONTROL, &fragment, sizeof fragment), 0);
    ENetProtocolSendReliable whole = empty_reliable(CHANNEL_CONTROL, 1);
    assert_int_equal(received_after(&stranger, CHANNEL_CONTROL, &whole, sizeof whole), 1);
    finish(&stranger);
}

TEST(only_sixty_four_reliable_packets_wait_for_a_missing_one)
{
    Stranger stranger = joined_stranger();
    for (uint16_t number = 2; number <= 500; number++) {
        ENetProtocolSendReliable early = empty_reliable(CHANNEL_CONTROL, number);
        assert_int_equal(received_after(&stranger, CHANNEL_CONTROL, &early, sizeof early), 0);
    }
    const ENetProtocolSendReliable both[] = {empty_reliable(CHANNEL_CONTROL, 500),
                                             empty_reliable(CHANNEL_CONTROL, 1)};
    assert_int_equal(received_after(&stranger, CHANNEL_CONTROL, both, sizeof both), 64);
    finish(&stranger);
}

TEST(an_unreliable_packet_never_waits)
{
    Stranger stranger = joined_stranger();
    ENetProtocolSendUnreliable early = {
        .header = {ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE, CHANNEL_STATE, ENET_HOST_TO_NET_16(1)},
        .unreliableSequenceNumber = ENET_HOST_TO_NET_16(1)};
    assert_int_equal(received_after(&stranger, CHANNEL_STATE, &early, sizeof early), 0);
    ENetProtocolSendReliable awaited = empty_reliable(CHANNEL_STATE, 1);
    assert_int_equal(received_after(&stranger, CHANNEL_STATE, &awaited, sizeof awaited), 1);
    finish(&stranger);
}

TEST(a_datagram_holds_no_more_commands_than_enet_would_send)
{
    Stranger stranger = joined_stranger();
    ENetProtocolSendReliable commands[ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS + 1];
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        commands[i] = empty_reliable(CHANNEL_CONTROL, (uint16_t)(i + 1));
    assert_int_equal(received_after(&stranger, CHANNEL_CONTROL, commands, sizeof commands), 0);
    assert_int_equal(
        received_after(&stranger, CHANNEL_CONTROL, commands, sizeof commands - sizeof commands[0]),
        ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS);
    finish(&stranger);
}

TEST(random_commands_from_a_peer_leave_the_server_serving)
{
    Rig *rig = rig_create(2, DIRECT);
    Stranger stranger = stranger_create(rig, udp_server_address(rig->udp));
    Rng rng = {1};
    for (int round = 0; round < 5000; round++) {
        if (rig->at_server.connects == rig->at_server.disconnects) {
            stranger_destroy(&stranger);
            stranger = stranger_create(rig, udp_server_address(rig->udp));
            stranger_join(&stranger);
        }
        /* Mostly zeros, so that lengths and channels are often plausible. */
        uint8_t bytes[24];
        for (size_t at = 0; at < sizeof bytes; at++)
            bytes[at] = at == 0 || rng_percent(&rng, 20) ? (uint8_t)rng_next(&rng) : 0;
        stranger_send_raw(&stranger, bytes, (size_t)rng_between(&rng, 0, sizeof bytes));
        rig_step_server(rig);
    }
    assert_true(rig->at_server.packets[CHANNEL_CONTROL] > 0);
    rig_connect(rig);
    finish(&stranger);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(empty_oversized_and_random_datagrams_delay_nothing),
        cmocka_unit_test(one_receive_reads_more_than_one_of_enets_batches),
        cmocka_unit_test(a_fragment_is_dropped),
        cmocka_unit_test(only_sixty_four_reliable_packets_wait_for_a_missing_one),
        cmocka_unit_test(an_unreliable_packet_never_waits),
        cmocka_unit_test(a_datagram_holds_no_more_commands_than_enet_would_send),
        cmocka_unit_test(random_commands_from_a_peer_leave_the_server_serving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

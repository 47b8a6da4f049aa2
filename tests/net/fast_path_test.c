/* State packets that go past ENet, with batches and without. */
#include "common/net/enet/fast_path.h"
#include "tests/net/stranger.h"

#include <errno.h>
#include <unistd.h>

static Stranger join_stranger(bool batched)
{
    rig_is_plain = !batched;
    Rig *rig = rig_create(2, DIRECT);
    rig_is_plain = false;
    Stranger stranger = stranger_create(rig, udp_server_address(rig->udp));
    stranger_join(&stranger);
    return stranger;
}

static void finish(Stranger *stranger)
{
    rig_destroy(stranger->rig);
    stranger_destroy(stranger);
}

static void send_up(Stranger *stranger, Channel channel, uint32_t flags)
{
    assert_int_equal(enet_peer_send(stranger->peer, channel, enet_packet_create("x", 1, flags)), 0);
}

static int count_packets(Stranger *stranger)
{
    int count = 0;
    for (ENetEvent event; enet_host_service(stranger->enet, &event, 0) > 0; count++) {
        assert_true(event.type == ENET_EVENT_TYPE_RECEIVE && event.channelID == CHANNEL_STATE);
        enet_packet_destroy(event.packet);
    }
    return count;
}

TEST(a_stock_enet_gets_every_packet_across_the_wrap_of_their_numbers)
{
    enum { BURST = 100, PACKETS = 70000 };
    for (int batched = 0; batched < 2; batched++) {
        Stranger stranger = join_stranger(batched);
        for (int sent = 0; sent < PACKETS; sent += BURST) {
            for (int i = 0; i < BURST; i++)
                rig_send_down(stranger.rig, CHANNEL_STATE, i, 20);
            udp_server_flush(stranger.rig->udp, stranger.rig->now);
            assert_int_equal(count_packets(&stranger), BURST);
        }
        finish(&stranger);
    }
}

TEST(a_packet_that_shares_a_datagram_arrives_after_many_that_enet_never_saw)
{
    for (int batched = 0; batched < 2; batched++) {
        Stranger stranger = join_stranger(batched);
        const int *received = stranger.rig->at_server.packets;
        stranger.peer->outgoingUnsequencedGroup = 40000;
        send_up(&stranger, CHANNEL_STATE, ENET_PACKET_FLAG_UNSEQUENCED);
        enet_host_flush(stranger.enet);
        rig_await(stranger.rig, &received[CHANNEL_STATE], 1, SECOND);

        send_up(&stranger, CHANNEL_CONTROL, ENET_PACKET_FLAG_RELIABLE);
        send_up(&stranger, CHANNEL_STATE, ENET_PACKET_FLAG_UNSEQUENCED);
        enet_host_flush(stranger.enet);
        rig_await(stranger.rig, &received[CHANNEL_STATE], 2, SECOND);
        finish(&stranger);
    }
}

TEST(a_datagram_from_another_port_or_session_is_ignored)
{
    for (int batched = 0; batched < 2; batched++) {
        Stranger stranger = join_stranger(batched);
        Rig *rig = stranger.rig;
        PeerRoute route = fast_path_route(stranger.peer);
        uint8_t datagram[FAST_PATH_HEADER_BYTES + 1];
        fast_path_write(&route, (const uint8_t *)"x", 1, datagram);
        Address elsewhere, server = udp_server_address(rig->udp);
        int socket = udp_open(&elsewhere);
        udp_write(socket, server, datagram, sizeof datagram);
        udp_write(stranger.enet->socket, server, datagram, sizeof datagram);
        datagram[0] ^= 1 << (ENET_PROTOCOL_HEADER_SESSION_SHIFT - 8);
        udp_write(stranger.enet->socket, server, datagram, sizeof datagram);
        rig_step(rig);
        assert_int_equal(rig->at_server.packets[CHANNEL_STATE], 1);
        assert_int_equal(udp_server_stats(rig->udp).filtered_out, 2);
        close(socket);
        finish(&stranger);
    }
}

TEST(a_light_receive_gives_enet_its_turn_within_a_tick)
{
    Stranger stranger = join_stranger(true);
    Rig *rig = stranger.rig;
    int sockets[UDP_SERVER_MAX_SOCKETS];
    if (udp_server_sockets(rig->udp, sockets) < 2) {
        finish(&stranger);
        skip();
    }
    send_up(&stranger, CHANNEL_CONTROL, ENET_PACKET_FLAG_RELIABLE);
    enet_host_flush(stranger.enet);
    send_up(&stranger, CHANNEL_STATE, ENET_PACKET_FLAG_UNSEQUENCED);
    enet_host_flush(stranger.enet);
    udp_server_receive_lightly(rig->udp, rig->now += 2 * MILLISECOND);
    assert_int_equal(rig->at_server.packets[CHANNEL_STATE], 1);
    assert_int_equal(rig->at_server.packets[CHANNEL_CONTROL], 0);
    udp_server_receive_lightly(rig->udp, rig->now += 14 * MILLISECOND);
    assert_int_equal(rig->at_server.packets[CHANNEL_CONTROL], 1);
    finish(&stranger);
}

TEST(more_than_one_batch_holds_is_all_sent)
{
    enum { SMALL = 2500, LARGE = 500 };
    Stranger stranger = join_stranger(true);
    Rig *rig = stranger.rig;
    uint64_t before = udp_server_stats(rig->udp).traffic.datagrams_down;
    for (int i = 0; i < SMALL + LARGE; i++)
        rig_send_down(rig, CHANNEL_STATE, i, i < SMALL ? 1 : PACKET_MAX_BYTES);
    udp_server_flush(rig->udp, rig->now);
    assert_int_equal(udp_server_stats(rig->udp).traffic.datagrams_down - before, SMALL + LARGE);
    finish(&stranger);
}

TEST(a_second_server_cannot_share_the_port)
{
    Rig *rig = rig_create(1, DIRECT);
    assert_null(udp_server_create(
        &(UdpServerDesc){udp_server_address(rig->udp), .peers = 1, .batched = true}));
    assert_int_equal(errno, EADDRINUSE);
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stock_enet_gets_every_packet_across_the_wrap_of_their_numbers),
        cmocka_unit_test(a_packet_that_shares_a_datagram_arrives_after_many_that_enet_never_saw),
        cmocka_unit_test(a_datagram_from_another_port_or_session_is_ignored),
        cmocka_unit_test(a_light_receive_gives_enet_its_turn_within_a_tick),
        cmocka_unit_test(more_than_one_batch_holds_is_all_sent),
        cmocka_unit_test(a_second_server_cannot_share_the_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

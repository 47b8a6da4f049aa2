#include "tests/net/rig.h"

#include <stdlib.h>
#include <string.h>

bool rig_is_plain;

static void note_packet(Received *received, Channel channel, const uint8_t *bytes, size_t size)
{
    if (channel == CHANNEL_CONTROL && size > 0 && bytes[0] != (uint8_t)received->packets[channel])
        received->out_of_order = true;
    received->packets[channel]++;
    received->last_size = size;
    memcpy(received->last, bytes, size);
}

static void note_disconnect(Received *received)
{
    received->disconnects++;
    received->packets_at_disconnect = received->packets[CHANNEL_CONTROL];
}

static void udp_server_connected(void *context, uint32_t peer, Address address, Micros now)
{
    Rig *rig = context;
    assert_int_equal(now, rig->now);
    rig->at_server.connects++;
    rig->peer = peer;
    rig->peer_address = address;
}

static void udp_server_received(void *context, uint32_t peer, Channel channel, const uint8_t *bytes,
                                size_t size, Micros now)
{
    Rig *rig = context;
    assert_int_equal(now, rig->now);
    assert_true(rig->crowded || peer == rig->peer);
    note_packet(&rig->at_server, channel, bytes, size);
}

static void udp_server_disconnected(void *context, uint32_t peer, PeerLoss loss, Micros now)
{
    Rig *rig = context;
    assert_int_equal(now, rig->now);
    assert_true(rig->crowded || peer == rig->peer);
    rig->loss = loss;
    note_disconnect(&rig->at_server);
}

static void udp_client_connected(void *context, Micros now)
{
    Rig *rig = context;
    assert_int_equal(now, rig->now);
    rig->at_client.connects++;
}

static void udp_client_received(void *context, Channel channel, const uint8_t *bytes, size_t size,
                                Micros now)
{
    Rig *rig = context;
    assert_int_equal(now, rig->now);
    note_packet(&rig->at_client, channel, bytes, size);
    if (rig->on_client_packet)
        rig->on_client_packet(rig);
}

static void udp_client_disconnected(void *context, Micros now)
{
    Rig *rig = context;
    assert_int_equal(now, rig->now);
    note_disconnect(&rig->at_client);
}

Rig *rig_create(uint32_t peers, Route route)
{
    Rig *rig = allocate(1, sizeof *rig);
    /* Every test that lasts a second crosses the wrap of ENet's 32-bit clock. */
    rig->now = (INT64_C(1) << 32) * MILLISECOND - SECOND + MILLISECOND;
    rig->udp = udp_server_create(&(UdpServerDesc){
        .bind = {IP_V4_LOOPBACK, 0},
        .peers = peers,
        .batched = !rig_is_plain,
        .events = {rig, udp_server_connected, udp_server_received, udp_server_disconnected}});
    assert_non_null(rig->udp);
    rig->server = udp_server_transport(rig->udp);
    relay_open(&rig->relay, udp_server_address(rig->udp));

    Address target = route == RELAYED ? rig->relay.address : udp_server_address(rig->udp);
    Problem problem;
    assert_true(udp_client_open(&(ClientLinkDesc){.server = target}, &rig->link, &problem));
    rig->client = rig->link.transport;
    return rig;
}

void rig_destroy(Rig *rig)
{
    udp_server_destroy(rig->udp);
    rig->link.destroy(rig->client.context);
    relay_close(&rig->relay);
    free(rig);
}

void rig_step_server(Rig *rig)
{
    rig->now += RIG_STEP;
    udp_server_receive(rig->udp, rig->now);
    udp_server_flush(rig->udp, rig->now);
}

void rig_poll_client(Rig *rig)
{
    LinkReceiver receiver = {rig, udp_client_connected, udp_client_received,
                             udp_client_disconnected};
    rig->link.poll(rig->client.context, &receiver, rig->now);
}

void rig_flush_client(Rig *rig)
{
    rig->link.flush(rig->client.context, rig->now);
}

void rig_step(Rig *rig)
{
    rig_step_server(rig);
    relay_run(&rig->relay, rig->now);
    rig_poll_client(rig);
    rig_flush_client(rig);
    relay_run(&rig->relay, rig->now);
}

void rig_run(Rig *rig, Micros duration)
{
    for (Micros end = rig->now + duration; rig->now < end;)
        rig_step(rig);
}

void rig_await(Rig *rig, const int *count, int wanted, Micros limit)
{
    for (Micros end = rig->now + limit; *count < wanted && rig->now < end;)
        rig_step(rig);
    assert_int_equal(*count, wanted);
}

void rig_connect(Rig *rig)
{
    int server_connects = rig->at_server.connects, client_connects = rig->at_client.connects;
    rig->client.dial(rig->client.context);
    rig_await(rig, &rig->at_client.connects, client_connects + 1, 5 * SECOND);
    rig_await(rig, &rig->at_server.connects, server_connects + 1, 5 * SECOND);
}

void rig_send_up(Rig *rig, Channel channel, int number, size_t size)
{
    uint8_t bytes[PACKET_MAX_BYTES];
    memset(bytes, number, size);
    rig->client.send(rig->client.context, channel, bytes, size);
}

void rig_send_down(Rig *rig, Channel channel, int number, size_t size)
{
    uint8_t bytes[PACKET_MAX_BYTES];
    memset(bytes, number, size);
    rig->server.send(rig->server.context, rig->peer, channel, bytes, size);
}

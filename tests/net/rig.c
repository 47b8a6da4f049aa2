#include "tests/net/rig.h"

#include <stdlib.h>
#include <string.h>

bool rig_is_plain;

static void hear(Heard *heard, Channel channel, const uint8_t *bytes, size_t size)
{
    if (channel == CHANNEL_CONTROL && size > 0 && bytes[0] != (uint8_t)heard->packets[channel])
        heard->out_of_order = true;
    heard->packets[channel]++;
    heard->last_size = size;
    memcpy(heard->last, bytes, size);
}

static void hear_end(Heard *heard)
{
    heard->disconnects++;
    heard->packets_at_disconnect = heard->packets[CHANNEL_CONTROL];
}

static void host_connected(void *context, uint32_t peer, Address address, Micros now)
{
    Rig *rig = context;
    assert_int_equal(now, rig->now);
    rig->server_heard.connects++;
    rig->peer = peer;
    rig->peer_address = address;
}

static void host_received(void *context, uint32_t peer, Channel channel, const uint8_t *bytes,
                          size_t size, Micros now)
{
    Rig *rig = context;
    assert_int_equal(now, rig->now);
    assert_true(rig->crowded || peer == rig->peer);
    hear(&rig->server_heard, channel, bytes, size);
}

static void host_disconnected(void *context, uint32_t peer, HostLoss loss, Micros now)
{
    Rig *rig = context;
    assert_int_equal(now, rig->now);
    assert_true(rig->crowded || peer == rig->peer);
    rig->loss = loss;
    hear_end(&rig->server_heard);
}

static void dialer_connected(void *context, Micros now)
{
    Rig *rig = context;
    assert_int_equal(now, rig->now);
    rig->client_heard.connects++;
}

static void dialer_received(void *context, Channel channel, const uint8_t *bytes, size_t size,
                            Micros now)
{
    Rig *rig = context;
    assert_int_equal(now, rig->now);
    hear(&rig->client_heard, channel, bytes, size);
    if (rig->on_client_packet)
        rig->on_client_packet(rig);
}

static void dialer_disconnected(void *context, Micros now)
{
    Rig *rig = context;
    assert_int_equal(now, rig->now);
    hear_end(&rig->client_heard);
}

Rig *rig_create(uint32_t peers, Route route)
{
    Rig *rig = allocate(1, sizeof *rig);
    /* Every test that lasts a second crosses the wrap of ENet's 32-bit clock. */
    rig->now = (INT64_C(1) << 32) * MILLISECOND - SECOND + MILLISECOND;
    rig->host = host_create(&(HostDesc){.bind = {LOOPBACK, 0},
                                        .peers = peers,
                                        .batched = !rig_is_plain,
                                        .context = rig,
                                        .connected = host_connected,
                                        .received = host_received,
                                        .disconnected = host_disconnected});
    assert_non_null(rig->host);
    rig->server = host_transport(rig->host);
    relay_open(&rig->relay, host_address(rig->host));

    Address target = route == RELAYED ? rig->relay.address : host_address(rig->host);
    Problem problem;
    rig->dialer = dialer_create(&(DialerDesc){.server = target,
                                              .context = rig,
                                              .connected = dialer_connected,
                                              .received = dialer_received,
                                              .disconnected = dialer_disconnected},
                                &problem);
    assert_non_null(rig->dialer);
    rig->client = dialer_transport(rig->dialer);
    return rig;
}

void rig_destroy(Rig *rig)
{
    host_destroy(rig->host);
    dialer_destroy(rig->dialer);
    relay_close(&rig->relay);
    free(rig);
}

void rig_step_host(Rig *rig)
{
    rig->now += RIG_STEP;
    host_receive(rig->host, rig->now);
    host_flush(rig->host, rig->now);
}

void rig_step(Rig *rig)
{
    rig_step_host(rig);
    relay_run(&rig->relay, rig->now);
    dialer_receive(rig->dialer, rig->now);
    dialer_flush(rig->dialer, rig->now);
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
    int server_connects = rig->server_heard.connects, client_connects = rig->client_heard.connects;
    rig->client.dial(rig->client.context);
    rig_await(rig, &rig->client_heard.connects, client_connects + 1, 5 * SECOND);
    rig_await(rig, &rig->server_heard.connects, server_connects + 1, 5 * SECOND);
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

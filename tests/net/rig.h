/* An ENet server and client on real loopback sockets, stepped on a fake clock, with a record of
 * what each side has received. */
#pragma once

#include "common/net/enet/udp_client.h"
#include "common/net/enet/udp_server.h"
#include "tests/net/relay.h"
#include "tests/support/test.h"

#define RIG_STEP (10 * MILLISECOND)

typedef struct Received {
    int connects, disconnects;
    int packets[CHANNEL_COUNT];
    int packets_at_disconnect;
    bool out_of_order; /* a control packet's first byte was not its number */
    size_t last_size;
    uint8_t last[PACKET_MAX_BYTES];
} Received;

typedef struct Rig {
    Micros now;
    UdpServer *udp;
    ServerTransport server;
    Received at_server;
    uint32_t peer; /* the latest to connect */
    bool crowded;  /* packets may come from other peers too */
    Address peer_address;
    PeerLoss loss;

    ClientLink link;
    ClientTransport client;
    Received at_client;
    void (*on_client_packet)(struct Rig *rig); /* called from inside rig_poll_client */

    Relay relay;
} Rig;

typedef enum Route { DIRECT, RELAYED } Route;

/* Rigs that are made while this is set do not batch. */
extern bool rig_is_plain;

Rig *rig_create(uint32_t peers, Route route);
void rig_destroy(Rig *rig);

void rig_step_server(Rig *rig);
void rig_poll_client(Rig *rig);
void rig_flush_client(Rig *rig);
void rig_step(Rig *rig);
void rig_run(Rig *rig, Micros duration);

/* Steps until the count reaches `wanted`, and fails the test if it does not within `limit`. */
void rig_await(Rig *rig, const int *count, int wanted, Micros limit);

/* Dials, and waits until both sides know of the connection. */
void rig_connect(Rig *rig);

/* Each sends `size` bytes of the value `number`. */
void rig_send_up(Rig *rig, Channel channel, int number, size_t size);
void rig_send_down(Rig *rig, Channel channel, int number, size_t size);

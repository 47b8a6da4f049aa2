/* A client's connection over ENet, on a socket of its own. It never blocks. */
#pragma once

#include "common/base/transport.h"
#include "common/net/enet/network_simulator.h"
#include "common/net/resolver.h"
#include "common/net/traffic.h"

typedef struct UdpClient UdpClient;

typedef struct UdpClientDesc {
    Address server;
    /* With it, a server that stays silent is looked up again: a restarted container often has a new
     * address. It must outlive the dialer. */
    Resolver *resolver;
    NetworkConditions conditions;
    /* Called only from udp_client_receive. They may use the dialer's transport. */
    void *context;
    void (*connected)(void *context, Micros now);
    void (*received)(void *context, Channel channel, const uint8_t *bytes, size_t size, Micros now);
    void (*disconnected)(void *context, Micros now);
} UdpClientDesc;

/* NULL if the machine gives no socket. Nothing is sent until its transport dials. */
UdpClient *udp_client_create(const UdpClientDesc *desc, Problem *problem);
void udp_client_destroy(UdpClient *udp_client);

ClientTransport udp_client_transport(UdpClient *udp_client);

/* Reads what has arrived and runs ENet's timers. */
void udp_client_receive(UdpClient *udp_client, Micros now);

/* Sends what the transport has queued. Costs nothing when that is nothing. */
void udp_client_flush(UdpClient *udp_client, Micros now);

/* For a caller with thousands: starts to bring what the next frame needs into the cache. */
void udp_client_prefetch(const UdpClient *udp_client);

/* Over all its connections. */
Traffic udp_client_traffic(const UdpClient *udp_client);

/* How long ago the datagram that was read last reached this machine. The kernel keeps such times
 * only for a socket that has asked, so the first call on a connection gives 0. */
Micros udp_client_arrival_age(const UdpClient *udp_client);

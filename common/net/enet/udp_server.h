/* The server's side of the ENet transport: all the connections on one UDP port. It never blocks.
 *
 * A connection is reported only once its client has proved its address (connect_challenge.h). The
 * memory that a peer can make the server hold is bounded, both for what comes in (packet_filter.h)
 * and for what goes out (udp_host.h). */
#pragma once

#include "common/net/a2s/query.h"
#include "common/net/peer_events.h"

typedef struct UdpServer UdpServer;

enum {
    UDP_SERVER_MAX_PEERS = 4095,
    UDP_SERVER_MAX_SOCKETS = 2,
    UDP_SERVER_WANTED_BUFFER_BYTES = 4 << 20
};

typedef struct UdpServerDesc {
    Address bind; /* port 0 lets the system pick */
    uint32_t peers;
    bool batched;      /* state packets go many to a system call (batch.h), where the system can */
    PeerEvents events; /* they come only from udp_server_receive */
    /* These answer A2S queries, which go unanswered if they are NULL. They are given the events'
     * context. */
    QueryInfo (*describe)(void *context);
    size_t (*list_players)(void *context, QueryPlayer players[QUERY_MAX_PLAYERS], Micros now);
} UdpServerDesc;

/* Since the server was created. */
typedef struct UdpServerStats {
    Traffic traffic;
    uint64_t kernel_drops; /* datagrams of a useless size, or that found the buffer full */
    uint64_t filtered_out; /* datagrams that were of no connection, or broke ENet's limits */
    uint64_t cookies_sent, peers_taken_back, queries;
} UdpServerStats;

/* NULL if the address cannot be had, and errno says why. Only the calling thread may use it. */
UdpServer *udp_server_create(const UdpServerDesc *desc);
/* Disconnects whoever is left, without waiting. */
void udp_server_destroy(UdpServer *server);

ServerTransport udp_server_transport(UdpServer *server);

/* Reads what has arrived and runs the timers. */
void udp_server_receive(UdpServer *server, Micros now);

/* For a caller that comes every few milliseconds and never waits on the sockets. Each turn of ENet
 * scans every peer, so this gives it one only now and then, and otherwise reads just the batches.
 */
void udp_server_receive_lightly(UdpServer *server, Micros now);

/* Sends what the transport has queued. Costs nothing when that is nothing. */
void udp_server_flush(UdpServer *server, Micros now);

/* When udp_server_receive is next needed even if nothing arrives. NEVER once no peer is connecting,
 * connected or closing. */
Micros udp_server_deadline(const UdpServer *server);

UdpServerStats udp_server_stats(const UdpServer *server);

Address udp_server_address(const UdpServer *server);

/* Whether every answer comes from the address that was dialled. False only for a server on 0.0.0.0,
 * on a system that cannot set a datagram's source. */
bool udp_server_answers_as_dialled(const UdpServer *server);

/* To wait on: ENet's, and the batches' if it has one. Only this module reads from them. */
size_t udp_server_sockets(const UdpServer *server, int sockets[UDP_SERVER_MAX_SOCKETS]);

/* How much of UDP_SERVER_WANTED_BUFFER_BYTES the system granted for datagrams waiting to be read.
 */
size_t udp_server_receive_buffer_bytes(const UdpServer *server);

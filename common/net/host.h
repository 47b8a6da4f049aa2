/* A server's connections over ENet, on one port. It never blocks.
 *
 * A connection is reported only once its client has proved its address (gate.h). What a peer can
 * make the host store is bounded, both coming in (screen.h) and going out (wire.h). */
#pragma once

#include "common/net/query.h"
#include "common/net/traffic.h"

typedef struct Host Host;

enum { HOST_MAX_PEERS = 4095, HOST_MAX_SOCKETS = 2, HOST_WANTED_BUFFER_BYTES = 4 << 20 };

/* Why a connection ended without being closed by the server. */
typedef enum HostLoss {
    HOST_LOSS_GONE,    /* the client hung up, stopped acknowledging, or was not kept and gave way */
    HOST_LOSS_BACKLOG, /* more reliable data was waiting for it than a peer may have */
} HostLoss;

typedef struct HostDesc {
    Address bind; /* port 0 lets the system pick */
    uint32_t peers;
    bool batched; /* state packets go many to a system call (batch.h), where the system can */
    /* Called only from host_receive. They may use the host's transport. */
    void *context;
    void (*connected)(void *context, uint32_t peer, Address address, Micros now);
    void (*received)(void *context, uint32_t peer, Channel channel, const uint8_t *bytes,
                     size_t size, Micros now);
    void (*disconnected)(void *context, uint32_t peer, HostLoss loss, Micros now);
    /* For queries, which go unanswered without them. */
    QueryInfo (*describe)(void *context);
    size_t (*list_players)(void *context, QueryPlayer players[QUERY_MAX_PLAYERS], Micros now);
} HostDesc;

/* Since the host was made. */
typedef struct HostStats {
    Traffic traffic;
    uint64_t kernel_drops; /* datagrams of a useless size, or that found the buffer full */
    uint64_t screened_out; /* datagrams that were of no connection, or broke ENet's limits */
    uint64_t cookies_sent, peers_taken_back, queries;
} HostStats;

/* NULL if the address cannot be had, and errno says why. */
Host *host_create(const HostDesc *desc);
/* Hangs up on whoever is left, without waiting. */
void host_destroy(Host *host);

ServerTransport host_transport(Host *host);

/* Reads what has arrived and runs the timers. */
void host_receive(Host *host, Micros now);

/* For a caller that comes every few milliseconds and never waits on the sockets. Each turn of ENet
 * scans every peer, so this gives it one only now and then, and otherwise reads just the batches.
 */
void host_receive_lightly(Host *host, Micros now);

/* Sends what the transport has queued. Costs nothing when that is nothing. */
void host_flush(Host *host, Micros now);

/* When host_receive is next needed even if nothing arrives. NEVER once no peer is connecting,
 * connected or closing. */
Micros host_deadline(const Host *host);

HostStats host_stats(const Host *host);

Address host_address(const Host *host);

/* To wait on: ENet's, and the batches' if it has one. Only the host reads from them. */
size_t host_sockets(const Host *host, int sockets[HOST_MAX_SOCKETS]);

/* How much of HOST_WANTED_BUFFER_BYTES the system granted for datagrams waiting to be read. */
size_t host_receive_buffer_bytes(const Host *host);

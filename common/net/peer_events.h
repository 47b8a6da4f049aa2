/* What the server's side of any transport reports to its owner. */
#pragma once

#include "common/base/transport.h"

/* Why a connection ended without being closed by the server. */
typedef enum PeerLoss {
    PEER_LOSS_GONE,      /* the client disconnected, stopped acknowledging, or was evicted */
    PEER_LOSS_BACKLOG,   /* more reliable data was waiting for it than a peer may have */
    PEER_LOSS_MALFORMED, /* it broke the transport's own protocol or limits */
} PeerLoss;

/* The functions may use the transport that called them. */
typedef struct PeerEvents {
    void *context;
    void (*connected)(void *context, uint32_t peer, Address address, Micros now);
    void (*received)(void *context, uint32_t peer, Channel channel, const uint8_t *bytes,
                     size_t size, Micros now);
    void (*disconnected)(void *context, uint32_t peer, PeerLoss loss, Micros now);
    /* Packets that claim to be from these peers, which may not exist, are about to be reported. May
     * be NULL. */
    void (*prefetch)(void *context, const uint32_t *peers, size_t count);
} PeerEvents;

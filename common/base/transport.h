/* The seam between the two cores and whatever carries their bytes: ENet in the programs, a
 * simulated link in the tests. A transport never calls back into a core from these functions. */
#pragma once

#include "common/base/address.h"

typedef enum Channel {
    CHANNEL_CONTROL, /* reliable and ordered */
    CHANNEL_STATE,   /* unreliable, and never held back by a lost control message */
    CHANNEL_COUNT,
} Channel;

enum {
    /* The largest datagram, with its IP, UDP and ENet headers. It fits through most tunnels. */
    DATAGRAM_MAX_BYTES = 1200,
    IP_UDP_HEADER_BYTES = 28,
    /* The largest packet. ENet splits a packet that leaves no room for 28 bytes of its own, and a
     * split packet turns reliable, so nothing larger is ever sent. */
    PACKET_MAX_BYTES = DATAGRAM_MAX_BYTES - IP_UDP_HEADER_BYTES - 28,
};

/* A server's side. Peers are small numbers, which are reused. */
typedef struct ServerTransport {
    void *context;
    void (*send)(void *context, uint32_t peer, Channel channel, const uint8_t *bytes, size_t size);
    /* Delivers what is queued if it can, and hangs up. Nothing more is heard of that connection. */
    void (*close)(void *context, uint32_t peer);
    /* The peer is a player's. Until then it may have to give way to a newcomer. May be NULL. */
    void (*keep)(void *context, uint32_t peer);
} ServerTransport;

/* A client's side: one connection at a time, to one server. */
typedef struct ClientTransport {
    void *context;
    /* Drops any connection without a word, and keeps trying for a new one from a new port. */
    void (*dial)(void *context);
    void (*send)(void *context, Channel channel, const uint8_t *bytes, size_t size);
    /* Sends what is queued, hangs up and stops trying. Nothing more is heard until a dial. */
    void (*close)(void *context);
} ClientTransport;

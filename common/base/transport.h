/* The interfaces between the game and whatever carries its packets. The server's core and the
 * client's core use only these, so a UDP socket, a WebSocket, a recording or a test's simulated
 * network can stand behind them. No function here blocks, and only ClientLink.poll calls back into
 * its caller. */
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

/* What a transport has carried, with the headers of the layers below it. Up is to the server. */
typedef struct Traffic {
    uint64_t bytes_up, bytes_down, datagrams_up, datagrams_down;
} Traffic;

/* What a server sends through. Peers are small numbers, which are reused. */
typedef struct ServerTransport {
    void *context;
    void (*send)(void *context, uint32_t peer, Channel channel, const uint8_t *bytes, size_t size);
    /* Delivers what is queued if it can, and disconnects. That connection reports nothing more. */
    void (*close)(void *context, uint32_t peer);
    /* Marks the peer as a player's. Until then it may be dropped for a newcomer. May be NULL. */
    void (*keep)(void *context, uint32_t peer);
    /* Whether earlier packets are still waiting to go out. A stream delivers every packet in order,
     * so a snapshot sent now would only queue behind them. NULL for a transport that drops instead.
     */
    bool (*is_behind)(void *context, uint32_t peer);
    /* The peer has said that it can read state packets with a short header. May be NULL. */
    void (*shorten_headers)(void *context, uint32_t peer);
} ServerTransport;

/* The longest that a client's link goes on delivering after a close. Someone who quits waits this
 * long if the server has just died. */
#define LINK_LINGER (500 * MILLISECOND)

/* What a client sends through: one connection at a time, to one server. */
typedef struct ClientTransport {
    void *context;
    /* Drops any connection silently, and keeps trying to make a new one from a new port. */
    void (*dial)(void *context);
    /* Copies the packet. It is discarded if there is no connection. */
    void (*send)(void *context, Channel channel, const uint8_t *bytes, size_t size);
    /* Sends what is queued, disconnects and stops trying. Nothing is reported until a dial.
     * What is lost on the way is sent again only while ClientLink.is_closing. */
    void (*close)(void *context);
} ClientTransport;

/* Where a poll reports what has happened. Its functions may dial, send and close. */
typedef struct LinkReceiver {
    void *context;
    void (*connected)(void *context, Micros now);
    /* One whole packet, whose bytes last only for the call. */
    void (*received)(void *context, Channel channel, const uint8_t *bytes, size_t size, Micros now);
    /* The server or the network ended the connection. A close or a dial is not reported. */
    void (*disconnected)(void *context, Micros now);
} LinkReceiver;

/* A whole client-side transport: the part that a client sends through, and the functions with which
 * its owner drives it. All of them take `transport.context`. An implementation whose packets arrive
 * in callbacks, as a browser's do, queues them until the next poll. */
typedef struct ClientLink {
    ClientTransport transport;
    /* Reports, in order, all that has happened since the last poll, and runs any timers. */
    void (*poll)(void *context, const LinkReceiver *receiver, Micros now);
    /* Sends what is queued. */
    void (*flush)(void *context, Micros now);
    /* The totals over all its connections. */
    Traffic (*traffic)(const void *context);
    /* Frees it, and sends nothing. */
    void (*destroy)(void *context);

    /* Whether a closed connection still has control packets, a goodbye say, that the server has not
     * acknowledged. Polls deliver them, for LINK_LINGER at most, and a dial gives them up. May be
     * NULL. */
    bool (*is_closing)(const void *context);
    /* Starts to bring what the next poll needs into the cache. May be NULL. */
    void (*prefetch)(const void *context);
    /* How long ago the packet that was reported last reached this machine, or 0 if that is not
     * known. May be NULL. */
    Micros (*arrival_age)(const void *context);
} ClientLink;

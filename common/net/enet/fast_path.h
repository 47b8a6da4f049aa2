/* The fast path, by which unreliable state packets bypass ENet. This is private to common/net.
 *
 * Nearly every datagram is one state packet, which needs no resending and no ordering. ENet would
 * allocate three times for each, and scan all its peers for each batch. So these datagrams are read
 * and written here. They keep ENet's own format, so the other side may be a stock ENet:
 *
 *   peer and session (2 bytes)   command, channel (2)   unused (2)   number (2)   size (2)   packet
 *
 * A client can say that it is no stock ENet. It has only one peer, and the seal proves who sent a
 * packet, so what goes to it then has a header of one byte. ENet would take that byte for its flag
 * of compression, which Arcfire never uses. */
#pragma once

#include "common/net/enet/packet_filter.h"

enum {
    FAST_PATH_COMMAND =
        ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED,
    FAST_PATH_COMMAND_AT = 2,
    FAST_PATH_SIZE_AT = 8,
    FAST_PATH_HEADER_BYTES = 10,
    FAST_PATH_SHORT_HEADER = ENET_PROTOCOL_HEADER_FLAG_COMPRESSED >> 8,
};

/* All that the fast path needs of a connected peer. It is far smaller than an ENetPeer. */
typedef struct PeerRoute {
    ENetAddress address;
    enet_uint32 source;          /* as in source_address.h */
    uint16_t outgoing, incoming; /* the peer and session that begin a datagram, each way */
    uint16_t sent;
    bool has_short_header;
} PeerRoute;

PeerRoute fast_path_route(const ENetPeer *peer);

/* Writes a datagram and gives its size, which is at most FAST_PATH_HEADER_BYTES more. */
size_t fast_path_write(PeerRoute *route, const uint8_t *packet, size_t size, uint8_t *datagram);

/* Whether a datagram is one for the fast path. If so, the packet follows its header. */
bool fast_path_is_datagram(const uint8_t *datagram, size_t size);

/* For such a datagram: the peer that it claims to be for, and whether it is of that connection. */
uint32_t fast_path_peer(const uint8_t *datagram);
bool fast_path_matches(const PeerRoute *route, const uint8_t *datagram, ENetAddress from);

static inline bool fast_path_is_from(const PeerRoute *route, ENetAddress from)
{
    return from.host == route->address.host && from.port == route->address.port;
}

/* For a client: whether a datagram has the short header. */
static inline bool fast_path_is_short(const uint8_t *datagram, size_t size)
{
    return size > 1 && size <= 1 + PACKET_MAX_BYTES && datagram[0] == FAST_PATH_SHORT_HEADER;
}

typedef void FastPathReceived(void *context, ENetAddress from, const uint8_t *datagram,
                              size_t size);

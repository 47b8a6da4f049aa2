/* Private to common/net: the express lane, by which state packets go past ENet.
 *
 * Nearly every datagram is one state packet, which needs no resending and no ordering. For each,
 * ENet would allocate three times, and for each batch it would scan all its peers. So these are
 * read and written here, still in ENet's own format: the other side may be a stock ENet, and cannot
 * tell.
 *
 *   peer and session (2 bytes)   command, channel (2)   unused (2)   number (2)   size (2)   packet
 */
#pragma once

#include "common/net/enet/packet_filter.h"

enum {
    FAST_PATH_COMMAND =
        ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED,
    FAST_PATH_COMMAND_AT = 2,
    FAST_PATH_SIZE_AT = 8,
    FAST_PATH_HEADER_BYTES = 10,
};

/* All that the lane needs of a connected peer, in a tenth of the memory. */
typedef struct PeerRoute {
    ENetAddress address;
    uint16_t outgoing, incoming; /* the peer and session, as each way's datagrams open */
    uint16_t sent;
} PeerRoute;

PeerRoute fast_path_route(const ENetPeer *peer);

/* Writes a datagram of `size` + FAST_PATH_HEADER_BYTES bytes. */
void fast_path_write(PeerRoute *route, const uint8_t *packet, size_t size, uint8_t *datagram);

/* Whether a datagram is of the lane's kind. If so, the packet follows its header. */
bool fast_path_is_datagram(const uint8_t *datagram, size_t size);

/* For such a datagram: the peer that it claims to be for, and whether it is of that connection. */
uint32_t fast_path_peer(const uint8_t *datagram);
bool fast_path_matches(const PeerRoute *route, const uint8_t *datagram, ENetAddress from);

typedef void FastPathReceived(void *context, ENetAddress from, const uint8_t *datagram,
                              size_t size);

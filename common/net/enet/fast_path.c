#include "common/net/enet/fast_path.h"

#include <string.h>

_Static_assert(FAST_PATH_HEADER_BYTES ==
                   offsetof(ENetProtocolHeader, sentTime) + sizeof(ENetProtocolSendUnsequenced),
               "ENet's format has changed");

static uint16_t load(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] << 8 | bytes[1]);
}

static uint16_t peer_header(unsigned peer, unsigned session)
{
    return (uint16_t)(peer | session << ENET_PROTOCOL_HEADER_SESSION_SHIFT);
}

PeerRoute fast_path_route(const ENetPeer *peer)
{
    return (PeerRoute){.address = peer->address,
                       .outgoing = peer_header(peer->outgoingPeerID & ENET_PROTOCOL_MAXIMUM_PEER_ID,
                                               peer->outgoingSessionID),
                       .incoming = peer_header(peer->incomingPeerID, peer->incomingSessionID)};
}

size_t fast_path_write(PeerRoute *route, const uint8_t *packet, size_t size, uint8_t *datagram)
{
    ASSERT(size <= PACKET_MAX_BYTES);
    if (route->has_short_header) {
        datagram[0] = FAST_PATH_SHORT_HEADER;
        memcpy(datagram + 1, packet, size);
        return 1 + size;
    }
    const uint16_t header[] = {htons(route->outgoing),
                               htons(FAST_PATH_COMMAND << 8 | CHANNEL_STATE), 0,
                               htons(++route->sent), htons((uint16_t)size)};
    memcpy(mempcpy(datagram, header, sizeof header), packet, size);
    return sizeof header + size;
}

bool fast_path_is_datagram(const uint8_t *datagram, size_t size)
{
    if (size < FAST_PATH_HEADER_BYTES || size > FAST_PATH_HEADER_BYTES + PACKET_MAX_BYTES)
        return false;
    return !(load(datagram) & ENET_PROTOCOL_HEADER_FLAG_MASK) &&
           load(datagram + FAST_PATH_COMMAND_AT) == (FAST_PATH_COMMAND << 8 | CHANNEL_STATE) &&
           load(datagram + FAST_PATH_SIZE_AT) == size - FAST_PATH_HEADER_BYTES;
}

uint32_t fast_path_peer(const uint8_t *datagram)
{
    return load(datagram) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

bool fast_path_matches(const PeerRoute *route, const uint8_t *datagram, ENetAddress from)
{
    return load(datagram) == route->incoming && fast_path_is_from(route, from);
}

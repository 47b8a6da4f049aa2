#include "common/net/express.h"

#include <string.h>

_Static_assert(EXPRESS_HEADER_BYTES ==
                   offsetof(ENetProtocolHeader, sentTime) + sizeof(ENetProtocolSendUnsequenced),
               "ENet's format has changed");

static uint16_t load(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] << 8 | bytes[1]);
}

static uint16_t opening(unsigned peer, unsigned session)
{
    return (uint16_t)(peer | session << ENET_PROTOCOL_HEADER_SESSION_SHIFT);
}

Ticket express_ticket(const ENetPeer *peer)
{
    return (Ticket){.address = peer->address,
                    .outgoing = opening(peer->outgoingPeerID & ENET_PROTOCOL_MAXIMUM_PEER_ID,
                                        peer->outgoingSessionID),
                    .incoming = opening(peer->incomingPeerID, peer->incomingSessionID)};
}

void express_write(Ticket *ticket, const uint8_t *packet, size_t size, uint8_t *datagram)
{
    ASSERT(size <= PACKET_MAX_BYTES);
    const uint16_t header[] = {htons(ticket->outgoing), htons(EXPRESS_COMMAND << 8 | CHANNEL_STATE),
                               0, htons(++ticket->sent), htons((uint16_t)size)};
    memcpy(mempcpy(datagram, header, sizeof header), packet, size);
}

bool express_is_datagram(const uint8_t *datagram, size_t size)
{
    if (size < EXPRESS_HEADER_BYTES || size > EXPRESS_HEADER_BYTES + PACKET_MAX_BYTES)
        return false;
    return !(load(datagram) & ENET_PROTOCOL_HEADER_FLAG_MASK) &&
           load(datagram + EXPRESS_COMMAND_AT) == (EXPRESS_COMMAND << 8 | CHANNEL_STATE) &&
           load(datagram + EXPRESS_SIZE_AT) == size - EXPRESS_HEADER_BYTES;
}

uint32_t express_peer(const uint8_t *datagram)
{
    return load(datagram) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
}

bool express_matches(const Ticket *ticket, const uint8_t *datagram, ENetAddress from)
{
    return load(datagram) == ticket->incoming && from.host == ticket->address.host &&
           from.port == ticket->address.port;
}

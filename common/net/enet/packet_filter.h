/* Checks each datagram before ENet parses it, to bound the memory that a peer can make ENet hold.
 * ENet's own limits count only payload bytes, so fragments, or empty packets sent out of order,
 * could take far more. This is private to common/net. */
#pragma once

#include "common/base/transport.h"

#include <enet/enet.h>

/* ENet's MTU counts its own headers, but not those of IP and UDP. */
enum { UDP_MTU = DATAGRAM_MAX_BYTES - IP_UDP_HEADER_BYTES };

typedef struct FilteredDatagram {
    ENetProtocol *first; /* its first command; NULL if the datagram is to be dropped */
    bool disconnects;    /* it holds a DISCONNECT */
} FilteredDatagram;

/* Rewrites the datagram that `enet` has just received. What is left is either one CONNECT, or
 * whole commands from a known peer with no fragment among them and nothing that would wait more
 * than `max_ahead` places for its turn. */
FilteredDatagram packet_filter_apply(ENetHost *enet, uint16_t max_ahead);

static inline ENetProtocolCommand command_kind(const ENetProtocol *command)
{
    return (ENetProtocolCommand)(command->header.command & ENET_PROTOCOL_COMMAND_MASK);
}

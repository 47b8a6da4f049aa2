/* Makes a server on 0.0.0.0 answer each client from the address that the client dialled. Left
 * alone, the kernel picks the source by the route back, and a client or its NAT drops an answer
 * that comes from any other address. This is private to common/net.
 *
 * IP_PKTINFO tells where a datagram was sent to, and sets where one is sent from. ENet does not use
 * it, so it is added to ENet's calls of recvmsg and sendmsg (socket_hook.h). An address here is in
 * the network's byte order, and 0 leaves the choice to the kernel. */
#pragma once

#include "common/base/base.h"

#include <enet/enet.h>

typedef struct SourceAddresses SourceAddresses;

/* Only the calling thread may use the host from now on. NULL where the system cannot do this. */
SourceAddresses *source_addresses_create(ENetHost *enet);
void source_addresses_destroy(SourceAddresses *sources);

/* Where to answer the datagram that ENet has just received from. For a broadcast that is an address
 * of the interface on which it came. These three accept NULL, which stands for sources of 0. */
enet_uint32 source_addresses_latest(const SourceAddresses *sources);

/* ENet is about to give this peer the CONNECT that it has just received. */
void source_addresses_admit(SourceAddresses *sources, const ENetPeer *peer,
                            const ENetProtocolConnect *connect);
enet_uint32 source_addresses_of(const SourceAddresses *sources, const ENetPeer *peer);

/* Room for the control message that holds an address. */
typedef struct SourceControl {
    _Alignas(struct cmsghdr) uint8_t bytes[CMSG_SPACE(sizeof(struct in_pktinfo))];
} SourceControl;

/* Has the message sent from `source`. The control must last until it is sent. */
void source_address_attach(struct msghdr *message, SourceControl *control, enet_uint32 source);

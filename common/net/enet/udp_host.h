/* Wraps one ENetHost, which is ENet's name for a socket and its peers, with the set-up and the
 * polling that the client and the server share. Where ENet's defaults cost too much or fail on a
 * bad network, the fix is here. This is private to common/net. */
#pragma once

#include "common/base/transport.h"
#include "common/net/enet/fast_path.h"
#include "common/net/enet/source_address.h"

typedef struct UdpHostDesc {
    Address bind;
    uint32_t peers;
    uint16_t max_ahead; /* reliable packets that a channel keeps while an earlier one is missing */
    void *context;
    /* Whether ENet may see a datagram that opens with this CONNECT, VERIFY_CONNECT or DISCONNECT.
     * It may change the command. */
    bool (*allow_handshake)(void *context, ENetProtocol *command);
    /* Takes a datagram that is marked as a query. Without it they are dropped. */
    void (*queried)(void *context, Address from, const uint8_t *bytes, size_t size);
    /* Sees each datagram during a handshake, before it is checked against a peer's address. It may
     * be NULL. */
    void (*heard)(void *context, Address from, const uint8_t *bytes, size_t size);
    FastPathReceived *fast_path;
    bool takes_short_headers; /* which go to the fast path too */
    void (*connected)(void *context, ENetPeer *peer);
    void (*received)(void *context, ENetPeer *peer, Channel channel, const uint8_t *bytes,
                     size_t size);
    void (*disconnected)(void *context, ENetPeer *peer, uint32_t data);
} UdpHostDesc;

/* It must not move while it is open. */
typedef struct UdpHost {
    UdpHostDesc desc;
    ENetHost *enet;           /* NULL while closed */
    SourceAddresses *sources; /* kept by the owner, and NULL unless it is a server on 0.0.0.0 */
    bool handshaking;         /* kept by the owner: some peer may be about to connect */
    bool queued;              /* something waits for udp_host_flush */
    uint64_t filtered_out;
} UdpHost;

enum { UDP_MAX_BACKLOG_BYTES = 512 * 1024 };

/* On failure errno says why. */
bool udp_host_open(UdpHost *host, const UdpHostDesc *desc);
void udp_host_close(UdpHost *host);

/* Sends what is queued or due again, reads the socket dry, and makes the calls in the desc. */
void udp_host_receive(UdpHost *host, Micros now);
/* The same for a host with nothing to send again. It reads in one system call, and gives ENet a
 * turn only if something has come for it. */
void udp_host_receive_lightly(UdpHost *host, Micros now);
void udp_host_flush(UdpHost *host, Micros now);

/* Queues a control packet, unless the peer has gone. `backlog` counts the memory held by the peer's
 * unacknowledged packets, and must outlive them. False means that this one would take it past
 * UDP_MAX_BACKLOG_BYTES, and was not queued. */
bool udp_host_send_control(UdpHost *host, ENetPeer *peer, size_t *backlog, const uint8_t *bytes,
                           size_t size);

/* Sends a state packet at once. */
void udp_host_send_state(UdpHost *host, PeerRoute *route, const uint8_t *bytes, size_t size);

/* Adds what has passed since the last call. ENet's own counters are only 32 bits wide. */
void udp_host_collect_traffic(UdpHost *host, Traffic *traffic, bool is_server);

/* Answers the datagram that ENet has just received, outside any connection. */
void udp_host_reply(UdpHost *host, const void *bytes, size_t size);

static inline ENetAddress address_to_enet(Address address)
{
    return (ENetAddress){ENET_HOST_TO_NET_32(ip_to_v4(address.ip)), address.port};
}

static inline Address address_from_enet(ENetAddress address)
{
    return (Address){ip_from_v4(ENET_NET_TO_HOST_32(address.host)), address.port};
}

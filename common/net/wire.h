/* Private to common/net: one ENet host, set up and driven the way that both the server's side and
 * the client's need. Where ENet's defaults cost too much or fail on a bad link, the fix is here. */
#pragma once

#include "common/net/express.h"
#include "common/net/traffic.h"

typedef struct WireDesc {
    Address bind;
    uint32_t peers;
    uint16_t max_ahead; /* reliable packets that a channel keeps while an earlier one is missing */
    void *context;
    /* Whether ENet may see a datagram that opens with this CONNECT, VERIFY_CONNECT or DISCONNECT.
     * It may change the command. */
    bool (*vet)(void *context, ENetProtocol *command);
    /* Takes a datagram that is marked as a query. Without it they are dropped. */
    void (*queried)(void *context, Address from, const uint8_t *bytes, size_t size);
    ExpressReceived *express;
    void (*connected)(void *context, ENetPeer *peer);
    void (*received)(void *context, ENetPeer *peer, Channel channel, const uint8_t *bytes,
                     size_t size);
    void (*disconnected)(void *context, ENetPeer *peer, uint32_t data);
} WireDesc;

/* It must not move while it is open. */
typedef struct Wire {
    WireDesc desc;
    ENetHost *enet;   /* NULL while closed */
    bool handshaking; /* kept by the owner: some peer may be about to connect */
    bool queued;      /* something waits for wire_flush */
    uint64_t screened_out;
} Wire;

enum { WIRE_MAX_BACKLOG_BYTES = 512 * 1024 };

/* On failure errno says why. */
bool wire_open(Wire *wire, const WireDesc *desc);
void wire_close(Wire *wire);

/* Sends what is queued or due again, reads the socket dry, and makes the calls in the desc. */
void wire_receive(Wire *wire, Micros now);
void wire_flush(Wire *wire, Micros now);

/* Queues a control packet, unless the peer has gone. `backlog` counts the memory held by the peer's
 * unacknowledged packets, and must outlive them. False means that this one would take it past
 * WIRE_MAX_BACKLOG_BYTES, and was not queued. */
bool wire_send_control(Wire *wire, ENetPeer *peer, size_t *backlog, const uint8_t *bytes,
                       size_t size);

/* Sends a state packet at once. */
void wire_send_state(Wire *wire, Ticket *ticket, const uint8_t *bytes, size_t size);

/* Adds what has passed since the last call. ENet's own counters are only 32 bits wide. */
void wire_collect_traffic(Wire *wire, Traffic *traffic, bool is_server);

/* Answers the datagram that ENet has just received, outside any connection. */
void wire_reply(ENetHost *enet, const void *bytes, size_t size);

static inline ENetAddress wire_enet_address(Address address)
{
    return (ENetAddress){ENET_HOST_TO_NET_32(address.ip), address.port};
}

static inline Address wire_address(ENetAddress address)
{
    return (Address){ENET_NET_TO_HOST_32(address.host), address.port};
}

/* Floods that never get as far as a join. */
#include "common/base/rng.h"
#include "common/net/cookie.h"
#include "common/net/enet/udp_host.h"
#include "tests/flood/flood.h"

#include <stdlib.h>
#include <string.h>

enum { JUNK_PER_SECOND = 20000, CONNECTS_PER_SECOND = 1000, CONNECTORS = 256 };

static ENetHost *open_host(void)
{
    ENetAddress local = address_to_enet((Address){IP_V4_LOOPBACK, 0});
    ENetHost *enet = enet_host_create(&local, 1, CHANNEL_COUNT, 0, 0);
    ASSERT(enet);
    return enet;
}

static void send_bytes(const ENetHost *enet, Address server, const void *bytes, size_t size)
{
    ENetAddress to = address_to_enet(server);
    enet_socket_send(enet->socket, &to, &(ENetBuffer){.data = (void *)bytes, .dataLength = size},
                     1);
}

static uint64_t due(Micros start, int64_t per_second)
{
    return (uint64_t)((flood_clock() - start) * per_second / SECOND);
}

/* In turn: random, empty, random of the largest size, and oversized. */
uint64_t flood_junk(Address server, Micros end)
{
    static uint64_t noise[2048];
    Rng rng = {1};
    for (size_t i = 0; i < COUNT_OF(noise); i++)
        noise[i] = rng_next(&rng);
    ENetHost *enet = open_host();
    uint64_t sent = 0;
    for (Micros start = flood_clock(); flood_pause(end);) {
        for (uint64_t wanted = due(start, JUNK_PER_SECOND); sent < wanted; sent++) {
            const int32_t sizes[] = {rng_between(&rng, 1, 200), 0, UDP_MTU,
                                     rng_between(&rng, 1200, 8000)};
            send_bytes(enet, server, (uint8_t *)noise + rng_between(&rng, 0, 8000),
                       (size_t)sizes[sent % COUNT_OF(sizes)]);
        }
    }
    enet_host_destroy(enet);
    return sent;
}

static void knock(ENetHost *enet, Address server, uint32_t cookie)
{
    ENetAddress to = address_to_enet(server);
    enet_peer_reset(enet->peers);
    ASSERT(enet_host_connect(enet, &to, CHANNEL_COUNT, cookie));
    enet_host_flush(enet);
}

/* The worst kind: each proves its address and takes a peer. Half then fall silent in ENet's
 * handshake, and half finish it and never say hello. */
uint64_t flood_connects(Address server, Micros end)
{
    ENetHost *hosts[CONNECTORS] = {0};
    bool listening[CONNECTORS] = {0};
    uint64_t sent = 0;
    for (Micros start = flood_clock(); flood_pause(end);) {
        for (uint64_t wanted = due(start, CONNECTS_PER_SECOND); sent < wanted; sent++) {
            size_t i = sent % CONNECTORS;
            enet_host_destroy(hosts[i]);
            hosts[i] = open_host();
            listening[i] = true;
            knock(hosts[i], server, 0);
        }
        for (size_t i = 0; i < CONNECTORS; i++) {
            ENetEvent event;
            if (!listening[i] || enet_host_service(hosts[i], &event, 0) <= 0)
                continue;
            bool is_cookie = event.type == ENET_EVENT_TYPE_DISCONNECT && (event.data & COOKIE_MARK);
            if (is_cookie)
                knock(hosts[i], server, event.data);
            enet_host_flush(hosts[i]);
            listening[i] = is_cookie && i % 2;
        }
    }
    for (size_t i = 0; i < CONNECTORS; i++)
        enet_host_destroy(hosts[i]);
    return sent;
}

/* Each claims to be the first of a million fragments of 30 MiB. */
static void send_fragment(const ENetHost *enet, Address server, uint16_t number)
{
    const ENetPeer *peer = enet->peers;
    uint16_t id = (uint16_t)(peer->outgoingPeerID | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME |
                             peer->outgoingSessionID << ENET_PROTOCOL_HEADER_SESSION_SHIFT);
    ENetProtocolHeader header = {.peerID = ENET_HOST_TO_NET_16(id)};
    ENetProtocolSendFragment fragment = {
        .header = {number % 2 ? ENET_PROTOCOL_COMMAND_SEND_FRAGMENT
                              : ENET_PROTOCOL_COMMAND_SEND_UNRELIABLE_FRAGMENT,
                   .reliableSequenceNumber = ENET_HOST_TO_NET_16(number % 2 ? number : 0)},
        .startSequenceNumber = ENET_HOST_TO_NET_16(number),
        .dataLength = ENET_HOST_TO_NET_16(1),
        .fragmentCount = ENET_HOST_TO_NET_32(1 << 20),
        .totalLength = ENET_HOST_TO_NET_32(30 << 20),
    };
    uint8_t bytes[sizeof header + sizeof fragment + 1] = {0};
    memcpy(mempcpy(bytes, &header, sizeof header), &fragment, sizeof fragment);
    send_bytes(enet, server, bytes, sizeof bytes);
}

uint64_t flood_fragments(Address server, Micros end)
{
    ENetHost *enet = open_host();
    knock(enet, server, 0);
    uint64_t sent = 0;
    while (flood_pause(end)) {
        ENetEvent event = {.type = ENET_EVENT_TYPE_NONE};
        enet_host_service(enet, &event, 0);
        if (event.type == ENET_EVENT_TYPE_RECEIVE)
            enet_packet_destroy(event.packet);
        else if (event.type == ENET_EVENT_TYPE_DISCONNECT)
            knock(enet, server, event.data);
        if (enet->peers->state == ENET_PEER_STATE_CONNECTED)
            send_fragment(enet, server, (uint16_t)++sent);
    }
    enet_host_destroy(enet);
    return sent;
}

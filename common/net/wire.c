#include "common/net/wire.h"

#include "common/net/pacing.h"
#include "common/net/query.h"

#include <errno.h>

enum {
    /* One pass reads at most 256 datagrams. The bound lets the game go on during a flood. */
    MAX_PASSES = 32,
    /* What ENet allocates for a queued packet besides its bytes. */
    PACKET_OVERHEAD_BYTES = sizeof(ENetPacket) + sizeof(ENetOutgoingCommand),
};

_Static_assert(PACKET_MAX_BYTES + sizeof(ENetProtocolHeader) + sizeof(ENetProtocolSendFragment) <=
                   SCREEN_MTU,
               "ENet would split the largest packet");

static void deliver(Wire *wire, const ENetEvent *event)
{
    const WireDesc *desc = &wire->desc;
    switch (event->type) {
    case ENET_EVENT_TYPE_CONNECT:
        event->peer->mtu = SCREEN_MTU;
        pacing_start(event->peer);
        desc->connected(desc->context, event->peer);
        break;
    case ENET_EVENT_TYPE_RECEIVE:
        /* An empty packet has no buffer, and even memcpy of nothing must not be given NULL. */
        desc->received(desc->context, event->peer, (Channel)event->channelID,
                       event->packet->data ? event->packet->data : (const uint8_t *)"",
                       event->packet->dataLength);
        enet_packet_destroy(event->packet);
        break;
    case ENET_EVENT_TYPE_DISCONNECT:
        desc->disconnected(desc->context, event->peer, event->data);
        break;
    case ENET_EVENT_TYPE_NONE:
        break;
    }
}

static void deliver_waiting(Wire *wire)
{
    ENetEvent event;
    while (enet_host_check_events(wire->enet, &event) > 0)
        deliver(wire, &event);
}

static bool is_handshake(ENetProtocolCommand kind)
{
    return kind == ENET_PROTOCOL_COMMAND_CONNECT || kind == ENET_PROTOCOL_COMMAND_VERIFY_CONNECT ||
           kind == ENET_PROTOCOL_COMMAND_DISCONNECT;
}

static int ENET_CALLBACK intercept(ENetHost *enet, ENetEvent *event)
{
    enum { PARSE, DROP };
    (void)event;
    Wire *wire = enet->peers[0].data;
    if (express_is_datagram(enet->receivedData, enet->receivedDataLength)) {
        deliver_waiting(wire); /* what came before it */
        wire->desc.express(wire->desc.context, enet->receivedAddress, enet->receivedData,
                           enet->receivedDataLength);
        return DROP;
    }
    if (wire->desc.queried && query_is_marked(enet->receivedData, enet->receivedDataLength)) {
        wire->desc.queried(wire->desc.context, wire_address(enet->receivedAddress),
                           enet->receivedData, enet->receivedDataLength);
        return DROP;
    }
    Screened screened = screen_datagram(enet, wire->desc.max_ahead);
    if (!screened.first) {
        wire->screened_out++;
        return DROP;
    }
    if (is_handshake(screen_kind(screened.first)) &&
        !wire->desc.vet(wire->desc.context, screened.first))
        return DROP;
    /* A DISCONNECT makes ENet discard the peer's undelivered packets, its goodbye among them. */
    if (screened.hangs_up)
        deliver_waiting(wire);
    return PARSE;
}

bool wire_open(Wire *wire, const WireDesc *desc)
{
    ASSERT(desc->peers >= 1 && desc->peers <= ENET_PROTOCOL_MAXIMUM_PEER_ID);
    ASSERT(enet_initialize() == 0);
    ENetAddress address = wire_enet_address(desc->bind);
    ENetHost *enet = enet_host_create(&address, desc->peers, CHANNEL_COUNT, 0, 0);
    *wire = (Wire){.desc = *desc, .enet = enet};
    if (!enet)
        return false;

    enet_socket_set_option(enet->socket, ENET_SOCKOPT_BROADCAST, 0);
    enet->mtu = SCREEN_MTU;
    enet->maximumPacketSize = PACKET_MAX_BYTES;
    /* More than the early packets can fill, or they would shut out the one they wait for. */
    enet->maximumWaitingData = (size_t)(CHANNEL_COUNT * desc->max_ahead + 1) * PACKET_MAX_BYTES;
    enet->intercept = intercept;
    /* An ENetHost has no field for its owner, but a peer has, and ENet never writes to it. */
    enet->peers[0].data = wire;
    return true;
}

void wire_close(Wire *wire)
{
    enet_host_destroy(wire->enet);
    wire->enet = NULL;
}

/* ENet reads the wall clock, and drops its peers when that is stepped. */
static void set_clock(Micros now)
{
    enet_time_set((enet_uint32)(now / MILLISECOND));
}

/* Gives whether the socket ran dry. ENet's result does not say: it also stops at its 256th
 * datagram, at an empty or oversized one, and at a failed send. errno does, and for free. */
static bool service(Wire *wire)
{
    /* Given an event to fill, ENet stops reading at each connect, and every new call scans all
     * peers twice. But given none, it discards the packets that arrive with a handshake's last
     * step, and the join waits for a resend. So it gets one only while there are handshakes. */
    ENetEvent event = {.type = ENET_EVENT_TYPE_NONE};
    errno = 0;
    enet_host_service(wire->enet, wire->handshaking ? &event : NULL, 0);
    bool dry = errno == EAGAIN;
    deliver(wire, &event);
    deliver_waiting(wire);
    return dry;
}

void wire_receive(Wire *wire, Micros now)
{
    set_clock(now);
    bool dry = false;
    for (int pass = 0; pass < MAX_PASSES && !dry; pass++) {
        pacing_skip_bandwidth_round(wire->enet, now);
        dry = service(wire);
    }
}

void wire_flush(Wire *wire, Micros now)
{
    if (!wire->queued)
        return;
    wire->queued = false;
    set_clock(now);
    /* A send that fails, to an address with no route say, ends the pass for all later peers. */
    for (int pass = 0; pass < MAX_PASSES; pass++) {
        errno = 0;
        enet_host_flush(wire->enet);
        if (errno == 0 || errno == EAGAIN)
            break;
    }
}

static void ENET_CALLBACK leave_backlog(ENetPacket *packet)
{
    size_t *backlog = packet->userData;
    *backlog -= packet->dataLength + PACKET_OVERHEAD_BYTES;
}

bool wire_send_control(Wire *wire, ENetPeer *peer, size_t *backlog, const uint8_t *bytes,
                       size_t size)
{
    ASSERT(size <= PACKET_MAX_BYTES);
    if (*backlog + size + PACKET_OVERHEAD_BYTES > WIRE_MAX_BACKLOG_BYTES)
        return false;
    ENetPacket *packet = enet_packet_create(bytes, size, ENET_PACKET_FLAG_RELIABLE);
    ASSERT(packet);
    *backlog += size + PACKET_OVERHEAD_BYTES;
    packet->userData = backlog;
    packet->freeCallback = leave_backlog;
    if (enet_peer_send(peer, CHANNEL_CONTROL, packet) < 0)
        enet_packet_destroy(packet);
    wire->queued = true;
    return true;
}

static void send_datagram(ENetHost *enet, ENetAddress to, const void *bytes, size_t size)
{
    ENetBuffer buffer = {.data = (void *)bytes, .dataLength = size};
    if (enet_socket_send(enet->socket, &to, &buffer, 1) > 0) {
        enet->totalSentPackets++;
        enet->totalSentData += (enet_uint32)size;
    }
}

void wire_send_state(Wire *wire, Ticket *ticket, const uint8_t *bytes, size_t size)
{
    uint8_t datagram[EXPRESS_HEADER_BYTES + PACKET_MAX_BYTES];
    express_write(ticket, bytes, size, datagram);
    send_datagram(wire->enet, ticket->address, datagram, EXPRESS_HEADER_BYTES + size);
}

static void collect(enet_uint32 *datagrams, enet_uint32 *bytes, uint64_t *datagram_total,
                    uint64_t *byte_total)
{
    *datagram_total += *datagrams;
    *byte_total += *bytes + (uint64_t)*datagrams * IP_UDP_HEADER_BYTES;
    *datagrams = *bytes = 0;
}

void wire_collect_traffic(Wire *wire, Traffic *traffic, bool is_server)
{
    ENetHost *enet = wire->enet;
    collect(is_server ? &enet->totalReceivedPackets : &enet->totalSentPackets,
            is_server ? &enet->totalReceivedData : &enet->totalSentData, &traffic->datagrams_up,
            &traffic->bytes_up);
    collect(is_server ? &enet->totalSentPackets : &enet->totalReceivedPackets,
            is_server ? &enet->totalSentData : &enet->totalReceivedData, &traffic->datagrams_down,
            &traffic->bytes_down);
}

void wire_reply(ENetHost *enet, const void *bytes, size_t size)
{
    send_datagram(enet, enet->receivedAddress, bytes, size);
}

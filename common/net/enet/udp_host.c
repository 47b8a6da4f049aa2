#include "common/net/enet/udp_host.h"

#include "common/net/a2s/query.h"
#include "common/net/enet/socket_hook.h"
#include "common/net/enet/tuning.h"

#include <errno.h>
#include <string.h>

enum {
    /* One pass reads at most 256 datagrams. The bound lets the game go on during a flood. */
    MAX_PASSES = 32,
    /* What ENet allocates for a queued packet besides its bytes. */
    PACKET_OVERHEAD_BYTES = sizeof(ENetPacket) + sizeof(ENetOutgoingCommand),
};

_Static_assert(PACKET_MAX_BYTES + sizeof(ENetProtocolHeader) + sizeof(ENetProtocolSendFragment) <=
                   UDP_MTU,
               "ENet would split the largest packet");

static void deliver(UdpHost *host, const ENetEvent *event)
{
    const UdpHostDesc *desc = &host->desc;
    switch (event->type) {
    case ENET_EVENT_TYPE_CONNECT:
        event->peer->mtu = UDP_MTU;
        tuning_start(event->peer);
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

static void deliver_waiting(UdpHost *host)
{
    ENetEvent event;
    while (enet_host_check_events(host->enet, &event) > 0)
        deliver(host, &event);
}

static bool is_handshake(ENetProtocolCommand kind)
{
    return kind == ENET_PROTOCOL_COMMAND_CONNECT || kind == ENET_PROTOCOL_COMMAND_VERIFY_CONNECT ||
           kind == ENET_PROTOCOL_COMMAND_DISCONNECT;
}

static bool is_for_fast_path(const UdpHost *host, const uint8_t *datagram, size_t size)
{
    return fast_path_is_datagram(datagram, size) ||
           (host->desc.takes_short_headers && fast_path_is_short(datagram, size));
}

static int ENET_CALLBACK intercept(ENetHost *enet, ENetEvent *event)
{
    enum { PARSE, DROP };
    (void)event;
    UdpHost *host = enet->peers[0].data;
    if (is_for_fast_path(host, enet->receivedData, enet->receivedDataLength)) {
        deliver_waiting(host); /* what came before it */
        host->desc.fast_path(host->desc.context, enet->receivedAddress, enet->receivedData,
                             enet->receivedDataLength);
        return DROP;
    }
    if (host->desc.queried && query_is_marked(enet->receivedData, enet->receivedDataLength)) {
        host->desc.queried(host->desc.context, address_from_enet(enet->receivedAddress),
                           enet->receivedData, enet->receivedDataLength);
        return DROP;
    }
    if (host->handshaking && host->desc.heard)
        host->desc.heard(host->desc.context, address_from_enet(enet->receivedAddress),
                         enet->receivedData, enet->receivedDataLength);
    FilteredDatagram filtered = packet_filter_apply(enet, host->desc.max_ahead);
    if (!filtered.first) {
        host->filtered_out++;
        return DROP;
    }
    if (is_handshake(command_kind(filtered.first)) &&
        !host->desc.allow_handshake(host->desc.context, filtered.first))
        return DROP;
    /* A DISCONNECT makes ENet discard the peer's undelivered packets, its goodbye among them. */
    if (filtered.disconnects)
        deliver_waiting(host);
    return PARSE;
}

bool udp_host_open(UdpHost *host, const UdpHostDesc *desc)
{
    ASSERT(desc->peers >= 1 && desc->peers <= ENET_PROTOCOL_MAXIMUM_PEER_ID);
    ASSERT(enet_initialize() == 0);
    ENetAddress address = address_to_enet(desc->bind);
    ENetHost *enet = enet_host_create(&address, desc->peers, CHANNEL_COUNT, 0, 0);
    *host = (UdpHost){.desc = *desc, .enet = enet};
    if (!enet)
        return false;

    enet_socket_set_option(enet->socket, ENET_SOCKOPT_BROADCAST, 0);
    enet->mtu = UDP_MTU;
    enet->maximumPacketSize = PACKET_MAX_BYTES;
    /* More than the early packets can fill, or they would shut out the one they wait for. */
    enet->maximumWaitingData = (size_t)(CHANNEL_COUNT * desc->max_ahead + 1) * PACKET_MAX_BYTES;
    enet->intercept = intercept;
    /* An ENetHost has no field for its owner, but a peer has, and ENet never writes to it. */
    enet->peers[0].data = host;
    return true;
}

void udp_host_close(UdpHost *host)
{
    enet_host_destroy(host->enet);
    host->enet = NULL;
}

/* ENet reads the wall clock, and drops its peers when that is stepped. */
static void set_clock(Micros now)
{
    enet_time_set((enet_uint32)(now / MILLISECOND));
}

/* Gives whether the socket ran dry. ENet's result does not say: it also stops at its 256th
 * datagram, at an empty or oversized one, and at a failed send. errno does, and for free. */
static bool service(UdpHost *host)
{
    /* Given an event to fill, ENet stops reading at each connect, and every new call scans all
     * peers twice. But given none, it discards the packets that arrive with a handshake's last
     * step, and the join waits for a resend. So it gets one only while there are handshakes. */
    ENetEvent event = {.type = ENET_EVENT_TYPE_NONE};
    errno = 0;
    enet_host_service(host->enet, host->handshaking ? &event : NULL, 0);
    bool dry = errno == EAGAIN;
    deliver(host, &event);
    deliver_waiting(host);
    return dry;
}

void udp_host_receive(UdpHost *host, Micros now)
{
    set_clock(now);
    bool dry = false;
    for (int pass = 0; pass < MAX_PASSES && !dry; pass++) {
        tuning_skip_bandwidth_round(host->enet, now);
        dry = service(host);
    }
}

enum { LIGHT_READS = 4 };

/* Datagrams that have been read from ENet's socket, and that ENet has yet to see. */
typedef struct ReadAhead {
    int next, count;
    struct mmsghdr headers[LIGHT_READS];
    struct iovec contents[LIGHT_READS];
    struct sockaddr_in senders[LIGHT_READS];
    uint8_t bytes[LIGHT_READS][UDP_MTU + 1];
} ReadAhead;

static ssize_t pass_on_send(void *context, int socket, const struct msghdr *message, int flags)
{
    (void)context;
    return socket_hook_real_send(socket, message, flags);
}

static ssize_t give_read_ahead(void *context, int socket, struct msghdr *message, int flags)
{
    ReadAhead *ahead = context;
    if (ahead->next == ahead->count)
        return socket_hook_real_receive(socket, message, flags);
    size_t size = MIN(ahead->headers[ahead->next].msg_len, message->msg_iov->iov_len);
    memcpy(message->msg_name, &ahead->senders[ahead->next], sizeof *ahead->senders);
    memcpy(message->msg_iov->iov_base, ahead->bytes[ahead->next++], size);
    message->msg_flags = 0;
    return (ssize_t)size;
}

void udp_host_receive_lightly(UdpHost *host, Micros now)
{
    ReadAhead ahead;
    for (int i = 0; i < LIGHT_READS; i++) {
        ahead.contents[i] = (struct iovec){ahead.bytes[i], sizeof ahead.bytes[i]};
        ahead.headers[i].msg_hdr = (struct msghdr){.msg_name = &ahead.senders[i],
                                                   .msg_namelen = sizeof ahead.senders[i],
                                                   .msg_iov = &ahead.contents[i],
                                                   .msg_iovlen = 1};
    }
    ENetHost *enet = host->enet;
    ahead.count = recvmmsg(enet->socket, ahead.headers, LIGHT_READS, 0, NULL);
    if (ahead.count < 0 && errno == EAGAIN)
        return;
    bool is_dry = ahead.count >= 0 && ahead.count < LIGHT_READS;
    ahead.count = MAX(ahead.count, 0);
    for (ahead.next = 0; ahead.next < ahead.count; ahead.next++) {
        const struct sockaddr_in *from = &ahead.senders[ahead.next];
        uint32_t size = ahead.headers[ahead.next].msg_len;
        if (!is_for_fast_path(host, ahead.bytes[ahead.next], size))
            break;
        enet->totalReceivedPackets++;
        enet->totalReceivedData += size;
        host->desc.fast_path(host->desc.context,
                             (ENetAddress){from->sin_addr.s_addr, ntohs(from->sin_port)},
                             ahead.bytes[ahead.next], size);
    }
    if (is_dry && ahead.next == ahead.count)
        return;
    SocketHook hook = {.socket = enet->socket,
                       .context = &ahead,
                       .send = pass_on_send,
                       .receive = give_read_ahead};
    socket_hook_add(&hook);
    udp_host_receive(host, now);
    socket_hook_remove(&hook);
}

void udp_host_flush(UdpHost *host, Micros now)
{
    if (!host->queued)
        return;
    host->queued = false;
    set_clock(now);
    /* A send that fails, to an address with no route say, ends the pass for all later peers. */
    for (int pass = 0; pass < MAX_PASSES; pass++) {
        errno = 0;
        enet_host_flush(host->enet);
        if (errno == 0 || errno == EAGAIN)
            break;
    }
}

static void ENET_CALLBACK leave_backlog(ENetPacket *packet)
{
    size_t *backlog = packet->userData;
    *backlog -= packet->dataLength + PACKET_OVERHEAD_BYTES;
}

bool udp_host_send_control(UdpHost *host, ENetPeer *peer, size_t *backlog, const uint8_t *bytes,
                           size_t size)
{
    ASSERT(size <= PACKET_MAX_BYTES);
    if (*backlog + size + PACKET_OVERHEAD_BYTES > UDP_MAX_BACKLOG_BYTES)
        return false;
    ENetPacket *packet = enet_packet_create(bytes, size, ENET_PACKET_FLAG_RELIABLE);
    ASSERT(packet);
    *backlog += size + PACKET_OVERHEAD_BYTES;
    packet->userData = backlog;
    packet->freeCallback = leave_backlog;
    if (enet_peer_send(peer, CHANNEL_CONTROL, packet) < 0)
        enet_packet_destroy(packet);
    host->queued = true;
    return true;
}

static void send_datagram(ENetHost *enet, enet_uint32 source, ENetAddress to, const void *bytes,
                          size_t size)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(to.port), .sin_addr = {to.host}};
    struct msghdr message = {.msg_name = &address,
                             .msg_namelen = sizeof address,
                             .msg_iov = &(struct iovec){(void *)bytes, size},
                             .msg_iovlen = 1};
    SourceControl control;
    source_address_attach(&message, &control, source);
    if (sendmsg(enet->socket, &message, MSG_NOSIGNAL) > 0) {
        enet->totalSentPackets++;
        enet->totalSentData += (enet_uint32)size;
    }
}

void udp_host_send_state(UdpHost *host, PeerRoute *route, const uint8_t *bytes, size_t size)
{
    uint8_t datagram[FAST_PATH_HEADER_BYTES + PACKET_MAX_BYTES];
    size = fast_path_write(route, bytes, size, datagram);
    send_datagram(host->enet, route->source, route->address, datagram, size);
}

static void collect(enet_uint32 *datagrams, enet_uint32 *bytes, uint64_t *datagram_total,
                    uint64_t *byte_total)
{
    *datagram_total += *datagrams;
    *byte_total += *bytes + (uint64_t)*datagrams * IP_UDP_HEADER_BYTES;
    *datagrams = *bytes = 0;
}

void udp_host_collect_traffic(UdpHost *host, Traffic *traffic, bool is_server)
{
    ENetHost *enet = host->enet;
    collect(is_server ? &enet->totalReceivedPackets : &enet->totalSentPackets,
            is_server ? &enet->totalReceivedData : &enet->totalSentData, &traffic->datagrams_up,
            &traffic->bytes_up);
    collect(is_server ? &enet->totalSentPackets : &enet->totalReceivedPackets,
            is_server ? &enet->totalSentData : &enet->totalReceivedData, &traffic->datagrams_down,
            &traffic->bytes_down);
}

void udp_host_reply(UdpHost *host, const void *bytes, size_t size)
{
    send_datagram(host->enet, source_addresses_latest(host->sources), host->enet->receivedAddress,
                  bytes, size);
}

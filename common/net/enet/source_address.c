#include "common/net/enet/source_address.h"

#include "common/net/enet/socket_hook.h"

#include <stdlib.h>
#include <string.h>

/* ENet does not say which peer a datagram is for. The client's address, and the client's own number
 * for the connection, which opens the datagram, tell it. */
typedef struct PeerSource {
    enet_uint32 host, source;
    uint16_t port, number;
} PeerSource;

struct SourceAddresses {
    ENetHost *enet;
    SocketHook hook;
    bool hooked; /* a call of ENet's has come through the hook */
    enet_uint32 latest;
    PeerSource *peers;
    size_t last_found;
};

void source_address_attach(struct msghdr *message, SourceControl *control, enet_uint32 source)
{
    if (!source)
        return;
    struct in_pktinfo info = {.ipi_spec_dst = {source}};
    struct cmsghdr header = {
        .cmsg_len = CMSG_LEN(sizeof info), .cmsg_level = IPPROTO_IP, .cmsg_type = IP_PKTINFO};
    *control = (SourceControl){0};
    memcpy(control->bytes, &header, sizeof header);
    memcpy(control->bytes + CMSG_LEN(0), &info, sizeof info);
    message->msg_control = control->bytes;
    message->msg_controllen = sizeof control->bytes;
}

static bool is_same_connection(const PeerSource *a, const PeerSource *b)
{
    return a->host == b->host && a->port == b->port && a->number == b->number;
}

/* ENet sends to its peers in order, so all the searches of one pass add up to one scan. */
static enet_uint32 find_source(SourceAddresses *sources, const PeerSource *wanted)
{
    size_t count = sources->enet->peerCount, id = sources->last_found;
    for (size_t tried = 0; tried < count; tried++, id = id + 1 < count ? id + 1 : 0) {
        if (is_same_connection(&sources->peers[id], wanted)) {
            sources->last_found = id;
            return sources->peers[id].source;
        }
    }
    return 0;
}

static ssize_t on_send(void *context, int socket, const struct msghdr *message, int flags)
{
    SourceAddresses *sources = context;
    /* A datagram that is not ENet's own already has its source. */
    if ((const void *)message->msg_iov != sources->enet->buffers)
        return socket_hook_real_send(socket, message, flags);

    const struct sockaddr_in *to = message->msg_name;
    uint16_t header;
    memcpy(&header, message->msg_iov[0].iov_base, sizeof header);
    PeerSource wanted = {.host = to->sin_addr.s_addr,
                         .port = ntohs(to->sin_port),
                         .number = ntohs(header) & ENET_PROTOCOL_MAXIMUM_PEER_ID};
    struct msghdr sourced = *message;
    SourceControl control;
    source_address_attach(&sourced, &control, find_source(sources, &wanted));
    return socket_hook_real_send(socket, &sourced, flags);
}

static ssize_t on_receive(void *context, int socket, struct msghdr *message, int flags)
{
    SourceAddresses *sources = context;
    SourceControl control;
    message->msg_control = control.bytes;
    message->msg_controllen = sizeof control.bytes;
    ssize_t size = socket_hook_real_receive(socket, message, flags);

    struct in_pktinfo info = {0};
    const struct cmsghdr *header = size >= 0 ? CMSG_FIRSTHDR(message) : NULL;
    if (header && header->cmsg_level == IPPROTO_IP && header->cmsg_type == IP_PKTINFO)
        memcpy(&info, control.bytes + CMSG_LEN(0), sizeof info);
    sources->latest = info.ipi_spec_dst.s_addr;
    sources->hooked = true;
    message->msg_control = NULL;
    message->msg_controllen = 0;
    return size;
}

SourceAddresses *source_addresses_create(ENetHost *enet)
{
    if (setsockopt(enet->socket, IPPROTO_IP, IP_PKTINFO, &(int){1}, sizeof(int)) != 0)
        return NULL;
    SourceAddresses *sources = allocate(1, sizeof *sources);
    *sources = (SourceAddresses){
        .enet = enet,
        .hook = {.socket = enet->socket,
                 .context = sources,
                 .send = on_send,
                 .receive = on_receive},
        .peers = allocate(enet->peerCount, sizeof(PeerSource)),
    };
    socket_hook_add(&sources->hook);

    /* A trial read shows whether this build of ENet comes through the hook. */
    uint8_t byte;
    enet_socket_receive(enet->socket, NULL, &(ENetBuffer){.data = &byte, .dataLength = 1}, 1);
    if (sources->hooked)
        return sources;
    source_addresses_destroy(sources);
    return NULL;
}

void source_addresses_destroy(SourceAddresses *sources)
{
    if (!sources)
        return;
    socket_hook_remove(&sources->hook);
    free(sources->peers);
    free(sources);
}

enet_uint32 source_addresses_latest(const SourceAddresses *sources)
{
    return sources ? sources->latest : 0;
}

void source_addresses_admit(SourceAddresses *sources, const ENetPeer *peer,
                            const ENetProtocolConnect *connect)
{
    if (!sources)
        return;
    const ENetHost *enet = sources->enet;
    PeerSource admitted = {.host = enet->receivedAddress.host,
                           .port = enet->receivedAddress.port,
                           .number = ntohs(connect->outgoingPeerID) & ENET_PROTOCOL_MAXIMUM_PEER_ID,
                           .source = sources->latest};
    /* The client may have dialled another address before, and a search could find that first. */
    for (size_t id = 0; id < enet->peerCount; id++)
        if (id == peer->incomingPeerID || is_same_connection(&sources->peers[id], &admitted))
            sources->peers[id] = admitted;
}

enet_uint32 source_addresses_of(const SourceAddresses *sources, const ENetPeer *peer)
{
    return sources ? sources->peers[peer->incomingPeerID].source : 0;
}

#include "common/net/enet/udp_client.h"

#include "common/net/cookie.h"
#include "common/net/enet/network_simulator.h"
#include "common/net/enet/server_search.h"
#include "common/net/enet/tuning.h"
#include "common/net/enet/udp_host.h"

#include <errno.h>
#include <linux/sockios.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/time.h>

#define RESOLVE_AGAIN_AFTER SECOND

/* A server sends a newcomer the rules, the map and every name in one burst. */
enum { MAX_AHEAD = 1024 };

typedef enum UdpClientPhase {
    UDP_CLIENT_IDLE,
    UDP_CLIENT_DIALED, /* the socket is replaced later, as a dial may come from inside ENet */
    UDP_CLIENT_CONNECTING,
    UDP_CLIENT_CONNECTED,
    UDP_CLIENT_CLOSING,    /* closed, with control packets still to be acknowledged */
    UDP_CLIENT_BACKLOGGED, /* given up, and not yet reported to the receiver */
} UdpClientPhase;

typedef struct UdpClient {
    const LinkReceiver *receiver; /* valid only during a poll */
    UdpHost host;
    ENetPeer *peer;              /* its only one */
    NetworkSimulator *simulator; /* NULL unless the desc sets conditions */
    UdpClientPhase phase;
    PeerRoute route;
    bool socket_used;
    uint32_t cookie; /* 0 until the server has given one */
    size_t backlog;
    Traffic traffic;
    Micros now, dialed_at;
    Micros linger_until; /* a close does not know the time, so this is NEVER until the next poll */
    /* Last, because they are large and play does not read them. */
    ServerSearch search;
    ClientLinkDesc desc;
} UdpClient;

static void send_connect(UdpClient *client)
{
    ENetAddress server =
        address_to_enet(client->simulator ? network_simulator_address(client->simulator)
                                          : server_search_current(&client->search));
    client->peer->mtu = UDP_MTU; /* ENet 1.3.17 would ask for its default */
    ASSERT(enet_host_connect(client->host.enet, &server, CHANNEL_COUNT, client->cookie));
    client->phase = UDP_CLIENT_CONNECTING;
    client->host.handshaking = client->host.queued = true;
}

static void on_heard(void *context, Address from, const uint8_t *bytes, size_t size)
{
    UdpClient *client = context;
    /* A simulator stands between ENet and the server, and does this itself. */
    if (client->simulator)
        return;
    server_search_hear(&client->search, from, bytes, size, client->now);
    client->peer->address = address_to_enet(server_search_current(&client->search));
}

/* Each CONNECT that was sent gets an answer, and ENet would abandon the attempt in hand on seeing
 * the answer to an earlier one. */
static bool allow_handshake(void *context, ENetProtocol *command)
{
    const UdpClient *client = context;
    if (command_kind(command) == ENET_PROTOCOL_COMMAND_VERIFY_CONNECT)
        return command->verifyConnect.connectID == client->peer->connectID;
    if (command_kind(command) != ENET_PROTOCOL_COMMAND_DISCONNECT)
        return false;
    uint32_t data = ENET_NET_TO_HOST_32(command->disconnect.data);
    return !(data & COOKIE_MARK) ||
           (client->phase == UDP_CLIENT_CONNECTING && data != client->cookie);
}

static Micros link_arrival_age(const void *context)
{
    const UdpClient *client = context;
    struct timeval arrived, now;
    if (!client->host.enet || ioctl(client->host.enet->socket, SIOCGSTAMP, &arrived) != 0)
        return 0;
    gettimeofday(&now, NULL);
    return MAX((now.tv_sec - arrived.tv_sec) * SECOND + now.tv_usec - arrived.tv_usec, 0);
}

static void on_connected(void *context, ENetPeer *peer)
{
    UdpClient *client = context;
    client->route = fast_path_route(peer);
    client->phase = UDP_CLIENT_CONNECTED;
    client->host.handshaking = false;
    server_search_end(&client->search);
    /* The kernel keeps arrival times only for a socket that has asked for one before. */
    if (client->desc.times_arrivals)
        link_arrival_age(client);
    client->receiver->connected(client->receiver->context, client->now);
}

static void on_received(void *context, ENetPeer *peer, Channel channel, const uint8_t *bytes,
                        size_t size)
{
    (void)peer;
    UdpClient *client = context;
    if (client->phase == UDP_CLIENT_CONNECTED)
        client->receiver->received(client->receiver->context, channel, bytes, size, client->now);
}

static void on_fast_path(void *context, ENetAddress from, const uint8_t *datagram, size_t size)
{
    UdpClient *client = context;
    if (client->phase != UDP_CLIENT_CONNECTED)
        return;
    bool is_short = fast_path_is_short(datagram, size);
    size_t header = is_short ? 1 : FAST_PATH_HEADER_BYTES;
    if (is_short ? fast_path_is_from(&client->route, from)
                 : fast_path_matches(&client->route, datagram, from))
        on_received(client, NULL, CHANNEL_STATE, datagram + header, size - header);
}

static void report_end(UdpClient *client)
{
    client->phase = UDP_CLIENT_IDLE;
    client->receiver->disconnected(client->receiver->context, client->now);
}

static void on_disconnected(void *context, ENetPeer *peer, uint32_t data)
{
    (void)peer;
    UdpClient *client = context;
    if (client->phase == UDP_CLIENT_CLOSING) {
        client->phase = UDP_CLIENT_IDLE;
        return;
    }
    if (client->phase != UDP_CLIENT_CONNECTING) {
        report_end(client);
        return;
    }
    if (data & COOKIE_MARK)
        client->cookie = data;
    send_connect(client);
}

static void collect_traffic(UdpClient *client)
{
    udp_host_collect_traffic(&client->host, &client->traffic, false);
}

static bool open_socket(UdpClient *client)
{
    bool local = server_search_is_local(&client->search);
    Address bind = {local ? IP_V4_LOOPBACK : IP_V4_ANY, 0};
    if (network_conditions_is_set(client->desc.conditions)) {
        NetworkSimulator *old = client->simulator;
        client->simulator =
            network_simulator_create(client->desc.conditions, bind, &client->search);
        network_simulator_destroy(old);
        if (!client->simulator)
            return false;
    }
    bool opened = udp_host_open(&client->host, &(UdpHostDesc){.bind = bind,
                                                              .peers = 1,
                                                              .max_ahead = MAX_AHEAD,
                                                              .context = client,
                                                              .allow_handshake = allow_handshake,
                                                              .heard = on_heard,
                                                              .fast_path = on_fast_path,
                                                              .takes_short_headers = true,
                                                              .connected = on_connected,
                                                              .received = on_received,
                                                              .disconnected = on_disconnected});
    client->peer = opened ? client->host.enet->peers : NULL;
    return opened;
}

/* If the machine has no socket to give, the dial stays pending and the next call tries again. */
static void start_pending_dial(UdpClient *client)
{
    if (client->phase != UDP_CLIENT_DIALED)
        return;
    if (client->socket_used) {
        /* The old socket is closed last, so that the new one cannot be given the same port. */
        UdpHost old = client->host;
        client->host = (UdpHost){0};
        bool opened = open_socket(client);
        udp_host_close(&old);
        if (!opened)
            return;
    }
    client->socket_used = true;
    client->cookie = 0;
    client->dialed_at = client->now;
    server_search_begin(&client->search, client->now);
    send_connect(client);
}

static bool is_active(const UdpClient *client)
{
    return client->phase == UDP_CLIENT_CONNECTING || client->phase == UDP_CLIENT_CONNECTED ||
           client->phase == UDP_CLIENT_CLOSING;
}

static void hang_up(UdpClient *client)
{
    enet_peer_disconnect_now(client->peer, 0);
    /* Nothing will pump the simulator again. */
    if (client->simulator)
        network_simulator_drain(client->simulator, client->now);
    collect_traffic(client);
    client->phase = UDP_CLIENT_IDLE;
}

static void transport_dial(void *context)
{
    UdpClient *client = context;
    if (client->phase == UDP_CLIENT_CLOSING)
        hang_up(client);
    else if (is_active(client))
        enet_peer_reset(client->peer);
    client->phase = UDP_CLIENT_DIALED;
}

static void transport_send(void *context, Channel channel, const uint8_t *bytes, size_t size)
{
    UdpClient *client = context;
    if (client->phase != UDP_CLIENT_CONNECTED)
        return;
    if (channel == CHANNEL_STATE) {
        udp_host_send_state(&client->host, &client->route, bytes, size);
    } else if (!udp_host_send_control(&client->host, client->peer, &client->backlog, bytes, size)) {
        enet_peer_reset(client->peer);
        client->phase = UDP_CLIENT_BACKLOGGED;
    }
}

static void transport_close(void *context)
{
    UdpClient *client = context;
    if (client->phase == UDP_CLIENT_CONNECTED) {
        udp_host_flush(&client->host, client->now);
        client->phase = UDP_CLIENT_CLOSING;
        client->linger_until = NEVER;
        if (client->backlog == 0)
            hang_up(client);
    } else if (client->phase != UDP_CLIENT_CLOSING) {
        if (client->phase == UDP_CLIENT_CONNECTING)
            enet_peer_reset(client->peer);
        client->phase = UDP_CLIENT_IDLE;
    }
}

/* The DISCONNECT waits for the acknowledgements, because ENet takes nothing that comes after it. */
static void linger(UdpClient *client)
{
    if (client->phase != UDP_CLIENT_CLOSING)
        return;
    client->linger_until = MIN(client->linger_until, client->now + LINK_LINGER);
    if (client->backlog == 0 || client->now >= client->linger_until)
        hang_up(client);
    else
        tuning_hurry_resends(client->peer);
}

static bool link_is_closing(const void *context)
{
    const UdpClient *client = context;
    return client->phase == UDP_CLIENT_CLOSING;
}

static void try_next_address(UdpClient *client)
{
    if (client->phase != UDP_CLIENT_CONNECTING ||
        !server_search_advance(&client->search, client->now))
        return;
    enet_peer_reset(client->peer);
    client->cookie = 0;
    send_connect(client);
}

static void follow_server(UdpClient *client)
{
    if (client->phase != UDP_CLIENT_CONNECTING || !client->desc.resolver ||
        client->now - client->dialed_at < RESOLVE_AGAIN_AFTER)
        return;
    resolver_refresh(client->desc.resolver, client->now);
    AddressList list;
    Problem ignored;
    if (resolver_poll(client->desc.resolver, &list, &ignored) == RESOLVER_FOUND &&
        server_search_set(&client->search, &list)) {
        /* The new addresses may need a socket that is not bound to loopback. */
        transport_dial(client);
    }
}

static void link_destroy(void *context)
{
    UdpClient *client = context;
    udp_host_close(&client->host);
    network_simulator_destroy(client->simulator);
    free(client);
}

/* Whether ENet has nothing to do until a datagram comes for it. */
static bool is_idle(const UdpClient *client)
{
    return client->phase == UDP_CLIENT_CONNECTED && client->backlog == 0 && !client->simulator;
}

static void link_poll(void *context, const LinkReceiver *receiver, Micros now)
{
    UdpClient *client = context;
    client->now = now;
    client->receiver = receiver;
    if (client->phase == UDP_CLIENT_BACKLOGGED)
        report_end(client);
    follow_server(client);
    start_pending_dial(client);
    if (!is_active(client))
        return;
    if (client->simulator)
        network_simulator_pump(client->simulator, now);
    if (is_idle(client)) {
        udp_host_receive_lightly(&client->host, now);
    } else {
        tuning_shorten_resends(client->peer);
        udp_host_receive(&client->host, now);
    }
    /* After reading, so that a stall of ours is not held against an address that has answered. */
    try_next_address(client);
    linger(client);
    collect_traffic(client);
}

static void link_flush(void *context, Micros now)
{
    UdpClient *client = context;
    client->now = now;
    start_pending_dial(client);
    if (!is_active(client))
        return;
    udp_host_flush(&client->host, now);
    if (client->simulator)
        network_simulator_pump(client->simulator, now);
    collect_traffic(client);
}

static void link_prefetch(const void *context)
{
    const UdpClient *client = context;
    const ENetHost *enet = client->host.enet;
    prefetch(client, offsetof(UdpClient, search));
    if (!enet)
        return;
    prefetch(&enet->socket, sizeof enet->socket);
    prefetch(&enet->totalSentData, 4 * sizeof enet->totalSentData);
}

static Traffic link_traffic(const void *context)
{
    const UdpClient *client = context;
    return client->traffic;
}

bool udp_client_open(const ClientLinkDesc *desc, ClientLink *link, Problem *problem)
{
    UdpClient *client = allocate(1, sizeof *client);
    client->desc = *desc;
    if (!server_search_set(&client->search, &desc->addresses))
        ASSERT(server_search_set(&client->search, &(AddressList){{desc->server}, 1}));
    if (!open_socket(client)) {
        problem_set(problem, "cannot open a UDP socket (%s): %s", strerror(errno),
                    errno == EMFILE ? "raise the limit on open files with `ulimit -n`"
                                    : "check that this program may use the network");
        network_simulator_destroy(client->simulator);
        free(client);
        return false;
    }
    *link = (ClientLink){
        .transport = {client, transport_dial, transport_send, transport_close},
        .poll = link_poll,
        .flush = link_flush,
        .traffic = link_traffic,
        .destroy = link_destroy,
        .is_closing = link_is_closing,
        .prefetch = link_prefetch,
        .arrival_age = link_arrival_age,
    };
    return true;
}

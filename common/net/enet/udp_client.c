#include "common/net/enet/udp_client.h"

#include "common/net/cookie.h"
#include "common/net/enet/tuning.h"
#include "common/net/enet/udp_host.h"

#include <errno.h>
#include <linux/sockios.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/time.h>

#define DOUBT_ADDRESS_AFTER SECOND

/* A server sends a newcomer the rules, the map and every name in one burst. */
enum { MAX_AHEAD = 1024 };

typedef enum UdpClientPhase {
    UDP_CLIENT_IDLE,
    UDP_CLIENT_DIALED, /* the socket is changed later, since a dial may come from inside ENet's call
                        */
    UDP_CLIENT_CONNECTING,
    UDP_CLIENT_CONNECTED,
    UDP_CLIENT_BACKLOGGED, /* given up, and the client has yet to be told */
} UdpClientPhase;

struct UdpClient {
    UdpClientDesc desc;
    UdpHost host;
    ENetPeer *peer;              /* its only one */
    NetworkSimulator *simulator; /* only with an impairment */
    UdpClientPhase phase;
    PeerRoute route;
    bool socket_used;
    uint32_t cookie; /* 0 until the server has given one */
    size_t backlog;
    Traffic traffic;
    Micros now, dialed_at;
};

static void send_connect(UdpClient *udp_client)
{
    ENetAddress server =
        address_to_enet(udp_client->simulator ? network_simulator_address(udp_client->simulator)
                                              : udp_client->desc.server);
    udp_client->peer->mtu = UDP_MTU; /* ENet 1.3.17 would ask for its default */
    ASSERT(enet_host_connect(udp_client->host.enet, &server, CHANNEL_COUNT, udp_client->cookie));
    udp_client->phase = UDP_CLIENT_CONNECTING;
    udp_client->host.handshaking = udp_client->host.queued = true;
}

/* Each CONNECT that was sent draws an answer, and ENet would abandon the attempt in hand on seeing
 * the answer to an earlier one. */
static bool vet(void *context, ENetProtocol *command)
{
    const UdpClient *udp_client = context;
    if (command_kind(command) == ENET_PROTOCOL_COMMAND_VERIFY_CONNECT)
        return command->verifyConnect.connectID == udp_client->peer->connectID;
    if (command_kind(command) != ENET_PROTOCOL_COMMAND_DISCONNECT)
        return false;
    uint32_t data = ENET_NET_TO_HOST_32(command->disconnect.data);
    return !(data & COOKIE_MARK) ||
           (udp_client->phase == UDP_CLIENT_CONNECTING && data != udp_client->cookie);
}

static void on_connected(void *context, ENetPeer *peer)
{
    UdpClient *udp_client = context;
    udp_client->route = fast_path_route(peer);
    udp_client->phase = UDP_CLIENT_CONNECTED;
    udp_client->host.handshaking = false;
    udp_client->desc.connected(udp_client->desc.context, udp_client->now);
}

static void on_received(void *context, ENetPeer *peer, Channel channel, const uint8_t *bytes,
                        size_t size)
{
    (void)peer;
    UdpClient *udp_client = context;
    udp_client->desc.received(udp_client->desc.context, channel, bytes, size, udp_client->now);
}

static void on_fast_path(void *context, ENetAddress from, const uint8_t *datagram, size_t size)
{
    UdpClient *udp_client = context;
    if (udp_client->phase == UDP_CLIENT_CONNECTED &&
        fast_path_matches(&udp_client->route, datagram, from))
        on_received(udp_client, NULL, CHANNEL_STATE, datagram + FAST_PATH_HEADER_BYTES,
                    size - FAST_PATH_HEADER_BYTES);
}

static void report_end(UdpClient *udp_client)
{
    udp_client->phase = UDP_CLIENT_IDLE;
    udp_client->desc.disconnected(udp_client->desc.context, udp_client->now);
}

static void on_disconnected(void *context, ENetPeer *peer, uint32_t data)
{
    (void)peer;
    UdpClient *udp_client = context;
    if (udp_client->phase != UDP_CLIENT_CONNECTING) {
        report_end(udp_client);
        return;
    }
    if (data & COOKIE_MARK)
        udp_client->cookie = data;
    send_connect(udp_client);
}

static void collect_traffic(UdpClient *udp_client)
{
    udp_host_collect_traffic(&udp_client->host, &udp_client->traffic, false);
}

static bool open_socket(UdpClient *udp_client)
{
    bool local = ip_is_loopback(udp_client->desc.server.ip);
    Address bind = {local ? IP_V4_LOOPBACK : IP_V4_ANY, 0};
    if (network_conditions_is_set(udp_client->desc.conditions)) {
        NetworkSimulator *old = udp_client->simulator;
        udp_client->simulator =
            network_simulator_create(udp_client->desc.conditions, bind, udp_client->desc.server);
        network_simulator_destroy(old);
        if (!udp_client->simulator)
            return false;
    }
    bool opened = udp_host_open(&udp_client->host, &(UdpHostDesc){.bind = bind,
                                                                  .peers = 1,
                                                                  .max_ahead = MAX_AHEAD,
                                                                  .context = udp_client,
                                                                  .vet = vet,
                                                                  .fast_path = on_fast_path,
                                                                  .connected = on_connected,
                                                                  .received = on_received,
                                                                  .disconnected = on_disconnected});
    udp_client->peer = opened ? udp_client->host.enet->peers : NULL;
    return opened;
}

/* If the machine has no socket to give, the dial stays pending and the next call tries again. */
static void start_pending_dial(UdpClient *udp_client)
{
    if (udp_client->phase != UDP_CLIENT_DIALED)
        return;
    if (udp_client->socket_used) {
        /* The old socket is closed last, so that the new one cannot be given the same port. */
        UdpHost old = udp_client->host;
        udp_client->host = (UdpHost){0};
        bool opened = open_socket(udp_client);
        udp_host_close(&old);
        if (!opened)
            return;
    }
    udp_client->socket_used = true;
    udp_client->cookie = 0;
    udp_client->dialed_at = udp_client->now;
    send_connect(udp_client);
}

static bool is_active(const UdpClient *udp_client)
{
    return udp_client->phase == UDP_CLIENT_CONNECTING || udp_client->phase == UDP_CLIENT_CONNECTED;
}

static void transport_dial(void *context)
{
    UdpClient *udp_client = context;
    if (is_active(udp_client))
        enet_peer_reset(udp_client->peer);
    udp_client->phase = UDP_CLIENT_DIALED;
}

static void transport_send(void *context, Channel channel, const uint8_t *bytes, size_t size)
{
    UdpClient *udp_client = context;
    if (udp_client->phase != UDP_CLIENT_CONNECTED)
        return;
    if (channel == CHANNEL_STATE) {
        udp_host_send_state(&udp_client->host, &udp_client->route, bytes, size);
    } else if (!udp_host_send_control(&udp_client->host, udp_client->peer, &udp_client->backlog,
                                      bytes, size)) {
        enet_peer_reset(udp_client->peer);
        udp_client->phase = UDP_CLIENT_BACKLOGGED;
    }
}

static void transport_close(void *context)
{
    UdpClient *udp_client = context;
    if (udp_client->phase == UDP_CLIENT_CONNECTED) {
        udp_host_flush(&udp_client->host, udp_client->now);
        enet_peer_disconnect_now(udp_client->peer, 0);
        /* Nothing will pump it again. */
        if (udp_client->simulator)
            network_simulator_drain(udp_client->simulator, udp_client->now);
        collect_traffic(udp_client);
    } else if (udp_client->phase == UDP_CLIENT_CONNECTING) {
        enet_peer_reset(udp_client->peer);
    }
    udp_client->phase = UDP_CLIENT_IDLE;
}

/* People copy 0.0.0.0 from a server's log. It reaches this machine, but the answers come from
 * loopback, and ENet would ignore them. */
static Address reachable(Address server)
{
    return (Address){ip_reachable(server.ip), server.port};
}

static void follow_server(UdpClient *udp_client)
{
    if (!udp_client->desc.resolver || udp_client->phase != UDP_CLIENT_CONNECTING ||
        udp_client->now - udp_client->dialed_at < DOUBT_ADDRESS_AFTER)
        return;
    resolver_refresh(udp_client->desc.resolver, udp_client->now);
    Address found;
    Problem ignored;
    if (resolver_poll(udp_client->desc.resolver, &found, &ignored) == RESOLVER_FOUND &&
        !ip_equal(reachable(found).ip, udp_client->desc.server.ip)) {
        udp_client->desc.server = reachable(found);
        transport_dial(udp_client);
    }
}

UdpClient *udp_client_create(const UdpClientDesc *desc, Problem *problem)
{
    UdpClient *udp_client = allocate(1, sizeof *udp_client);
    udp_client->desc = *desc;
    udp_client->desc.server = reachable(desc->server);
    if (!open_socket(udp_client)) {
        problem_set(problem, "cannot open a UDP socket (%s): %s", strerror(errno),
                    errno == EMFILE ? "raise the limit on open files with `ulimit -n`"
                                    : "check that this program may use the network");
        network_simulator_destroy(udp_client->simulator);
        free(udp_client);
        return NULL;
    }
    return udp_client;
}

void udp_client_destroy(UdpClient *udp_client)
{
    if (!udp_client)
        return;
    udp_host_close(&udp_client->host);
    network_simulator_destroy(udp_client->simulator);
    free(udp_client);
}

ClientTransport udp_client_transport(UdpClient *udp_client)
{
    return (ClientTransport){udp_client, transport_dial, transport_send, transport_close};
}

void udp_client_receive(UdpClient *udp_client, Micros now)
{
    udp_client->now = now;
    if (udp_client->phase == UDP_CLIENT_BACKLOGGED)
        report_end(udp_client);
    follow_server(udp_client);
    start_pending_dial(udp_client);
    if (!is_active(udp_client))
        return;
    if (udp_client->simulator)
        network_simulator_pump(udp_client->simulator, now);
    tuning_hurry(udp_client->peer);
    udp_host_receive(&udp_client->host, now);
    collect_traffic(udp_client);
}

void udp_client_flush(UdpClient *udp_client, Micros now)
{
    udp_client->now = now;
    start_pending_dial(udp_client);
    if (!is_active(udp_client))
        return;
    udp_host_flush(&udp_client->host, now);
    if (udp_client->simulator)
        network_simulator_pump(udp_client->simulator, now);
    collect_traffic(udp_client);
}

void udp_client_prefetch(const UdpClient *udp_client)
{
    const ENetHost *enet = udp_client->host.enet;
    prefetch(udp_client, sizeof *udp_client);
    if (!enet)
        return;
    prefetch(enet, offsetof(ENetHost, commands));
    prefetch(enet->packetData, 1);
    prefetch(&enet->receivedAddress, sizeof *enet - offsetof(ENetHost, receivedAddress));
    prefetch(udp_client->peer, offsetof(ENetPeer, unsequencedWindow));
}

Traffic udp_client_traffic(const UdpClient *udp_client)
{
    return udp_client->traffic;
}

Micros udp_client_arrival_age(const UdpClient *udp_client)
{
    struct timeval arrived, now;
    if (!udp_client->host.enet || ioctl(udp_client->host.enet->socket, SIOCGSTAMP, &arrived) != 0)
        return 0;
    gettimeofday(&now, NULL);
    return MAX((now.tv_sec - arrived.tv_sec) * SECOND + now.tv_usec - arrived.tv_usec, 0);
}

#include "common/net/dialer.h"

#include "common/net/cookie.h"
#include "common/net/pacing.h"
#include "common/net/wire.h"

#include <errno.h>
#include <linux/sockios.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/time.h>

#define DOUBT_ADDRESS_AFTER SECOND

/* A server sends a newcomer the rules, the map and every name in one burst. */
enum { MAX_AHEAD = 1024 };

typedef enum DialerPhase {
    DIALER_IDLE,
    DIALER_DIALED, /* the socket is changed later, since a dial may come from inside ENet's call */
    DIALER_CONNECTING,
    DIALER_CONNECTED,
    DIALER_BACKLOGGED, /* given up, and the client has yet to be told */
} DialerPhase;

struct Dialer {
    DialerDesc desc;
    Wire wire;
    ENetPeer *peer; /* its only one */
    Shaper *shaper; /* only with an impairment */
    DialerPhase phase;
    Ticket ticket;
    bool socket_used;
    uint32_t cookie; /* 0 until the server has given one */
    size_t backlog;
    Traffic traffic;
    Micros now, dialed_at;
};

static void send_connect(Dialer *dialer)
{
    ENetAddress server =
        wire_enet_address(dialer->shaper ? shaper_address(dialer->shaper) : dialer->desc.server);
    dialer->peer->mtu = SCREEN_MTU; /* ENet 1.3.17 would ask for its default */
    ASSERT(enet_host_connect(dialer->wire.enet, &server, CHANNEL_COUNT, dialer->cookie));
    dialer->phase = DIALER_CONNECTING;
    dialer->wire.handshaking = dialer->wire.queued = true;
}

/* Each CONNECT that was sent draws an answer, and ENet would abandon the attempt in hand on seeing
 * the answer to an earlier one. */
static bool vet(void *context, ENetProtocol *command)
{
    const Dialer *dialer = context;
    if (screen_kind(command) == ENET_PROTOCOL_COMMAND_VERIFY_CONNECT)
        return command->verifyConnect.connectID == dialer->peer->connectID;
    if (screen_kind(command) != ENET_PROTOCOL_COMMAND_DISCONNECT)
        return false;
    uint32_t data = ENET_NET_TO_HOST_32(command->disconnect.data);
    return !(data & COOKIE_MARK) || (dialer->phase == DIALER_CONNECTING && data != dialer->cookie);
}

static void on_connected(void *context, ENetPeer *peer)
{
    Dialer *dialer = context;
    dialer->ticket = express_ticket(peer);
    dialer->phase = DIALER_CONNECTED;
    dialer->wire.handshaking = false;
    dialer->desc.connected(dialer->desc.context, dialer->now);
}

static void on_received(void *context, ENetPeer *peer, Channel channel, const uint8_t *bytes,
                        size_t size)
{
    (void)peer;
    Dialer *dialer = context;
    dialer->desc.received(dialer->desc.context, channel, bytes, size, dialer->now);
}

static void on_express(void *context, ENetAddress from, const uint8_t *datagram, size_t size)
{
    Dialer *dialer = context;
    if (dialer->phase == DIALER_CONNECTED && express_matches(&dialer->ticket, datagram, from))
        on_received(dialer, NULL, CHANNEL_STATE, datagram + EXPRESS_HEADER_BYTES,
                    size - EXPRESS_HEADER_BYTES);
}

static void report_end(Dialer *dialer)
{
    dialer->phase = DIALER_IDLE;
    dialer->desc.disconnected(dialer->desc.context, dialer->now);
}

static void on_disconnected(void *context, ENetPeer *peer, uint32_t data)
{
    (void)peer;
    Dialer *dialer = context;
    if (dialer->phase != DIALER_CONNECTING) {
        report_end(dialer);
        return;
    }
    if (data & COOKIE_MARK)
        dialer->cookie = data;
    send_connect(dialer);
}

static void collect_traffic(Dialer *dialer)
{
    wire_collect_traffic(&dialer->wire, &dialer->traffic, false);
}

static bool open_socket(Dialer *dialer)
{
    bool local = dialer->desc.server.ip >> 24 == IN_LOOPBACKNET;
    Address bind = {local ? INADDR_LOOPBACK : INADDR_ANY, 0};
    if (impairment_is_set(dialer->desc.impairment)) {
        Shaper *old = dialer->shaper;
        dialer->shaper = shaper_create(dialer->desc.impairment, bind, dialer->desc.server);
        shaper_destroy(old);
        if (!dialer->shaper)
            return false;
    }
    bool opened = wire_open(&dialer->wire, &(WireDesc){.bind = bind,
                                                       .peers = 1,
                                                       .max_ahead = MAX_AHEAD,
                                                       .context = dialer,
                                                       .vet = vet,
                                                       .express = on_express,
                                                       .connected = on_connected,
                                                       .received = on_received,
                                                       .disconnected = on_disconnected});
    dialer->peer = opened ? dialer->wire.enet->peers : NULL;
    return opened;
}

/* If the machine has no socket to give, the dial stays pending and the next call tries again. */
static void start_pending_dial(Dialer *dialer)
{
    if (dialer->phase != DIALER_DIALED)
        return;
    if (dialer->socket_used) {
        /* The old socket is closed last, so that the new one cannot be given the same port. */
        Wire old = dialer->wire;
        dialer->wire = (Wire){0};
        bool opened = open_socket(dialer);
        wire_close(&old);
        if (!opened)
            return;
    }
    dialer->socket_used = true;
    dialer->cookie = 0;
    dialer->dialed_at = dialer->now;
    send_connect(dialer);
}

static bool is_active(const Dialer *dialer)
{
    return dialer->phase == DIALER_CONNECTING || dialer->phase == DIALER_CONNECTED;
}

static void transport_dial(void *context)
{
    Dialer *dialer = context;
    if (is_active(dialer))
        enet_peer_reset(dialer->peer);
    dialer->phase = DIALER_DIALED;
}

static void transport_send(void *context, Channel channel, const uint8_t *bytes, size_t size)
{
    Dialer *dialer = context;
    if (dialer->phase != DIALER_CONNECTED)
        return;
    if (channel == CHANNEL_STATE) {
        wire_send_state(&dialer->wire, &dialer->ticket, bytes, size);
    } else if (!wire_send_control(&dialer->wire, dialer->peer, &dialer->backlog, bytes, size)) {
        enet_peer_reset(dialer->peer);
        dialer->phase = DIALER_BACKLOGGED;
    }
}

static void transport_close(void *context)
{
    Dialer *dialer = context;
    if (dialer->phase == DIALER_CONNECTED) {
        wire_flush(&dialer->wire, dialer->now);
        enet_peer_disconnect_now(dialer->peer, 0);
        /* Nothing will pump it again. */
        if (dialer->shaper)
            shaper_drain(dialer->shaper, dialer->now);
        collect_traffic(dialer);
    } else if (dialer->phase == DIALER_CONNECTING) {
        enet_peer_reset(dialer->peer);
    }
    dialer->phase = DIALER_IDLE;
}

/* People copy 0.0.0.0 from a server's log. It reaches this machine, but the answers come from
 * loopback, and ENet would ignore them. */
static Address reachable(Address server)
{
    return (Address){server.ip == INADDR_ANY ? INADDR_LOOPBACK : server.ip, server.port};
}

static void follow_server(Dialer *dialer)
{
    if (!dialer->desc.locator || dialer->phase != DIALER_CONNECTING ||
        dialer->now - dialer->dialed_at < DOUBT_ADDRESS_AFTER)
        return;
    locator_refresh(dialer->desc.locator, dialer->now);
    Address found;
    Problem ignored;
    if (locator_poll(dialer->desc.locator, &found, &ignored) == LOCATOR_FOUND &&
        reachable(found).ip != dialer->desc.server.ip) {
        dialer->desc.server = reachable(found);
        transport_dial(dialer);
    }
}

Dialer *dialer_create(const DialerDesc *desc, Problem *problem)
{
    Dialer *dialer = allocate(1, sizeof *dialer);
    dialer->desc = *desc;
    dialer->desc.server = reachable(desc->server);
    if (!open_socket(dialer)) {
        problem_set(problem, "cannot open a UDP socket (%s): %s", strerror(errno),
                    errno == EMFILE ? "raise the limit on open files with `ulimit -n`"
                                    : "check that this program may use the network");
        shaper_destroy(dialer->shaper);
        free(dialer);
        return NULL;
    }
    return dialer;
}

void dialer_destroy(Dialer *dialer)
{
    if (!dialer)
        return;
    wire_close(&dialer->wire);
    shaper_destroy(dialer->shaper);
    free(dialer);
}

ClientTransport dialer_transport(Dialer *dialer)
{
    return (ClientTransport){dialer, transport_dial, transport_send, transport_close};
}

void dialer_receive(Dialer *dialer, Micros now)
{
    dialer->now = now;
    if (dialer->phase == DIALER_BACKLOGGED)
        report_end(dialer);
    follow_server(dialer);
    start_pending_dial(dialer);
    if (!is_active(dialer))
        return;
    if (dialer->shaper)
        shaper_pump(dialer->shaper, now);
    pacing_hurry(dialer->peer);
    wire_receive(&dialer->wire, now);
    collect_traffic(dialer);
}

void dialer_flush(Dialer *dialer, Micros now)
{
    dialer->now = now;
    start_pending_dial(dialer);
    if (!is_active(dialer))
        return;
    wire_flush(&dialer->wire, now);
    if (dialer->shaper)
        shaper_pump(dialer->shaper, now);
    collect_traffic(dialer);
}

void dialer_prefetch(const Dialer *dialer)
{
    const ENetHost *enet = dialer->wire.enet;
    prefetch(dialer, sizeof *dialer);
    if (!enet)
        return;
    prefetch(enet, offsetof(ENetHost, commands));
    prefetch(enet->packetData, 1);
    prefetch(&enet->receivedAddress, sizeof *enet - offsetof(ENetHost, receivedAddress));
    prefetch(dialer->peer, offsetof(ENetPeer, unsequencedWindow));
}

Traffic dialer_traffic(const Dialer *dialer)
{
    return dialer->traffic;
}

Micros dialer_arrival_age(const Dialer *dialer)
{
    struct timeval arrived, now;
    if (!dialer->wire.enet || ioctl(dialer->wire.enet->socket, SIOCGSTAMP, &arrived) != 0)
        return 0;
    gettimeofday(&now, NULL);
    return MAX((now.tv_sec - arrived.tv_sec) * SECOND + now.tv_usec - arrived.tv_usec, 0);
}

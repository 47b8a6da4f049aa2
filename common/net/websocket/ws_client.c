#include "common/net/websocket/ws_client.h"

#include "common/http/upgrade_call.h"
#include "common/net/websocket/ws_client_delay.h"
#include "common/net/websocket/ws_client_dialer.h"
#include "common/net/websocket/ws_stream.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sodium.h>
#include <stdlib.h>

typedef enum WsClientPhase {
    WS_CLIENT_IDLE,
    WS_CLIENT_DIALED, /* a dial does not know the time, so the next poll starts the dialer */
    WS_CLIENT_DIALING,
    WS_CLIENT_OPENED, /* and not yet reported to the receiver */
    WS_CLIENT_CONNECTED,
    WS_CLIENT_CLOSING, /* closed, and waiting for the server to close too */
} WsClientPhase;

typedef struct WsClient {
    WsClientPhase phase;
    WsStream *stream;
    WsDialer *dialer;
    StreamDelay *up, *down; /* NULL unless the desc sets conditions */
    bool used;              /* something has been sent on this connection */
    bool reading;           /* inside ws_stream_receive, where the stream must not be destroyed */
    bool overflowed;        /* a delay could hold no more */
    Micros now;
    Micros linger_until; /* a close does not know the time, so this is NEVER until the next poll */
    const LinkReceiver *receiver; /* valid only during a poll */
    Traffic traffic;
    ClientLinkDesc desc;
} WsClient;

static void destroy_stream(WsClient *client)
{
    ws_stream_destroy(client->stream);
    client->stream = NULL;
}

static void hang_up(WsClient *client)
{
    client->phase = WS_CLIENT_IDLE;
    client->used = client->overflowed = false;
    ws_dialer_destroy(client->dialer);
    client->dialer = NULL;
    if (client->up) {
        stream_delay_clear(client->up);
        stream_delay_clear(client->down);
    }
    if (!client->reading)
        destroy_stream(client);
}

static void transport_dial(void *context)
{
    WsClient *client = context;
    if (client->desc.failure)
        client->desc.failure->text[0] = '\0';
    if (client->phase == WS_CLIENT_CONNECTED && !client->used) {
        client->phase = WS_CLIENT_OPENED;
        return;
    }
    hang_up(client);
    client->phase = WS_CLIENT_DIALED;
}

static void transport_send(void *context, Channel channel, const uint8_t *bytes, size_t size)
{
    WsClient *client = context;
    if (client->phase != WS_CLIENT_CONNECTED)
        return;
    client->used = true;
    if (!client->up)
        ws_stream_send(client->stream, channel, bytes, size);
    else if (!stream_delay_add(client->up, channel, bytes, size, client->now))
        client->overflowed = true;
}

static void send_delayed(WsClient *client, Micros now)
{
    DelayedPacket packet;
    while (client->up && stream_delay_take(client->up, &packet, now))
        ws_stream_send(client->stream, packet.channel, packet.bytes, packet.size);
}

static void transport_close(void *context)
{
    WsClient *client = context;
    if (client->phase == WS_CLIENT_CONNECTED) {
        send_delayed(client, NEVER);
        ws_stream_close(client->stream);
        ws_stream_flush(client->stream);
        client->phase = WS_CLIENT_CLOSING;
        client->linger_until = NEVER;
    }
    if (client->phase != WS_CLIENT_CLOSING || !client->used)
        hang_up(client);
}

static bool link_is_closing(const void *context)
{
    const WsClient *client = context;
    return client->phase == WS_CLIENT_CLOSING;
}

/* TCP's handshake and the upgrade take a round trip each. They are sat out before the real ones,
 * because the server's patience starts to run when it accepts. */
static Micros simulated_handshake(WsClient *client)
{
    Micros total = 0;
    for (int trip = 0; client->up && trip < 2; trip++)
        total += stream_delay_draw(client->up) + stream_delay_draw(client->down);
    return total;
}

static void advance_dial(WsClient *client)
{
    if (client->phase == WS_CLIENT_DIALED) {
        client->dialer = ws_dialer_create(&client->desc, simulated_handshake(client), client->now);
        client->phase = WS_CLIENT_DIALING;
    }
    int socket;
    if (client->phase != WS_CLIENT_DIALING || !ws_dialer_poll(client->dialer, &socket, client->now))
        return;
    ws_dialer_destroy(client->dialer);
    client->dialer = NULL;
    client->stream = ws_stream_create(socket, WS_CLIENT, &client->traffic);
    client->phase = WS_CLIENT_OPENED;
}

static void report(const WsClient *client, Channel channel, const uint8_t *bytes, size_t size)
{
    client->receiver->received(client->receiver->context, channel, bytes, size, client->now);
}

static void on_received(void *context, Channel channel, const uint8_t *bytes, size_t size)
{
    WsClient *client = context;
    if (client->phase != WS_CLIENT_CONNECTED)
        return;
    if (!client->down)
        report(client, channel, bytes, size);
    else if (!stream_delay_add(client->down, channel, bytes, size, client->now))
        client->overflowed = true;
}

static void receive(WsClient *client)
{
    client->reading = true;
    ws_stream_receive(client->stream, on_received, client, client->now);
    client->reading = false;
    if (client->phase == WS_CLIENT_IDLE || client->phase == WS_CLIENT_DIALED)
        destroy_stream(client);
    DelayedPacket packet;
    while (client->down && client->phase == WS_CLIENT_CONNECTED &&
           stream_delay_take(client->down, &packet, client->now))
        report(client, packet.channel, packet.bytes, packet.size);
}

/* The end of a stream comes after all that was sent on it. */
static bool has_ended(const WsClient *client)
{
    return client->overflowed || (ws_stream_state(client->stream) != WS_OPEN &&
                                  (!client->down || stream_delay_is_empty(client->down)));
}

/* A closed socket answers the next snapshot with a reset, and then never resends what was lost. */
static void linger(WsClient *client)
{
    client->linger_until = MIN(client->linger_until, client->now + LINK_LINGER);
    ws_stream_flush(client->stream);
    receive(client);
    if (ws_stream_state(client->stream) != WS_CLOSING || client->now >= client->linger_until)
        hang_up(client);
}

static void link_poll(void *context, const LinkReceiver *receiver, Micros now)
{
    WsClient *client = context;
    client->now = now;
    client->receiver = receiver;
    if (client->phase == WS_CLIENT_CLOSING)
        linger(client);
    advance_dial(client);
    if (client->phase == WS_CLIENT_OPENED) {
        client->phase = WS_CLIENT_CONNECTED;
        receiver->connected(receiver->context, now);
    }
    if (client->phase == WS_CLIENT_CONNECTED)
        receive(client);
    if (client->phase == WS_CLIENT_CONNECTED && has_ended(client)) {
        ws_stream_flush(client->stream);
        hang_up(client);
        receiver->disconnected(receiver->context, now);
    }
}

static void link_flush(void *context, Micros now)
{
    WsClient *client = context;
    client->now = now;
    if (client->phase != WS_CLIENT_CONNECTED)
        return;
    send_delayed(client, now);
    ws_stream_flush(client->stream);
}

/* TCP keeps the time of only its latest data, and only to the kernel's tick of 1 to 10 ms. */
static Micros link_arrival_age(const void *context)
{
    const WsClient *client = context;
    struct tcp_info info;
    if (!client->stream || client->down ||
        getsockopt(ws_stream_socket(client->stream), IPPROTO_TCP, TCP_INFO, &info,
                   &(socklen_t){sizeof info}) != 0)
        return 0;
    return info.tcpi_last_data_recv * MILLISECOND;
}

static void link_prefetch(const void *context)
{
    prefetch(context, offsetof(WsClient, desc));
}

static Traffic link_traffic(const void *context)
{
    const WsClient *client = context;
    return client->traffic;
}

static void link_destroy(void *context)
{
    WsClient *client = context;
    hang_up(client);
    stream_delay_destroy(client->up);
    stream_delay_destroy(client->down);
    free(client);
}

ClientLink ws_client_open(const ClientLinkDesc *desc)
{
    WsClient *client = allocate(1, sizeof *client);
    client->desc = *desc;
    if (network_conditions_is_set(desc->conditions)) {
        ASSERT(sodium_init() >= 0);
        client->up = stream_delay_create(desc->conditions, randombytes_random());
        client->down = stream_delay_create(desc->conditions, randombytes_random());
    }
    return (ClientLink){
        .transport = {client, transport_dial, transport_send, transport_close},
        .poll = link_poll,
        .flush = link_flush,
        .traffic = link_traffic,
        .destroy = link_destroy,
        .is_closing = link_is_closing,
        .prefetch = link_prefetch,
        .arrival_age = link_arrival_age,
    };
}

size_t ws_client_most_files(size_t addresses)
{
    return addresses * UPGRADE_CALL_FILES;
}

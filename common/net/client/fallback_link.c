#include "common/net/client/fallback_link.h"

#include "common/base/log.h"

#include <stdlib.h>

typedef enum FallbackPhase {
    FALLBACK_IDLE,
    FALLBACK_DIALED, /* a dial does not know the time, so the next poll starts the head start */
    FALLBACK_TRYING_UDP,
    FALLBACK_TRYING_BOTH,
    FALLBACK_CONNECTED,
} FallbackPhase;

typedef struct FallbackLink {
    ClientLink udp, websocket;
    FallbackPhase phase;
    Micros dialed_at;
    const ClientLink *chosen; /* for this connection, or else for the last */

    /* These are valid only during a poll. */
    const ClientLink *polled;
    const LinkReceiver *receiver;
} FallbackLink;

static void dial_link(const ClientLink *link)
{
    link->transport.dial(link->transport.context);
}

static void close_link(const ClientLink *link)
{
    link->transport.close(link->transport.context);
}

static void transport_dial(void *context)
{
    FallbackLink *fallback = context;
    close_link(&fallback->websocket);
    dial_link(&fallback->udp);
    fallback->phase = FALLBACK_DIALED;
}

static void transport_send(void *context, Channel channel, const uint8_t *bytes, size_t size)
{
    const FallbackLink *fallback = context;
    const ClientTransport *transport = &fallback->chosen->transport;
    transport->send(transport->context, channel, bytes, size);
}

static void transport_close(void *context)
{
    FallbackLink *fallback = context;
    close_link(&fallback->udp);
    close_link(&fallback->websocket);
    fallback->phase = FALLBACK_IDLE;
}

static void on_connected(void *context, Micros now)
{
    FallbackLink *fallback = context;
    if (fallback->polled == &fallback->websocket) {
        close_link(&fallback->udp);
        log_write(LOG_INFO, "connected over WebSocket, because UDP got no answer");
    } else {
        close_link(&fallback->websocket);
        /* The usual outcome is news only after the other. */
        log_write(fallback->chosen == &fallback->udp ? LOG_DEBUG : LOG_INFO, "connected over UDP");
    }
    fallback->chosen = fallback->polled;
    fallback->phase = FALLBACK_CONNECTED;
    fallback->receiver->connected(fallback->receiver->context, now);
}

static void on_received(void *context, Channel channel, const uint8_t *bytes, size_t size,
                        Micros now)
{
    const FallbackLink *fallback = context;
    fallback->receiver->received(fallback->receiver->context, channel, bytes, size, now);
}

static void on_disconnected(void *context, Micros now)
{
    FallbackLink *fallback = context;
    fallback->phase = FALLBACK_IDLE;
    fallback->receiver->disconnected(fallback->receiver->context, now);
}

static void poll_link(FallbackLink *fallback, const ClientLink *link, Micros now)
{
    fallback->polled = link;
    link->poll(link->transport.context,
               &(LinkReceiver){fallback, on_connected, on_received, on_disconnected}, now);
}

static void link_poll(void *context, const LinkReceiver *receiver, Micros now)
{
    FallbackLink *fallback = context;
    fallback->receiver = receiver;
    poll_link(fallback, &fallback->udp, now);
    if (fallback->phase == FALLBACK_DIALED) {
        fallback->phase = FALLBACK_TRYING_UDP;
        fallback->dialed_at = now;
    }
    if (fallback->phase == FALLBACK_TRYING_UDP &&
        now - fallback->dialed_at >= FALLBACK_HEAD_START) {
        fallback->phase = FALLBACK_TRYING_BOTH;
        dial_link(&fallback->websocket);
    }
    poll_link(fallback, &fallback->websocket, now);
}

static void link_flush(void *context, Micros now)
{
    const FallbackLink *fallback = context;
    fallback->udp.flush(fallback->udp.transport.context, now);
    fallback->websocket.flush(fallback->websocket.transport.context, now);
}

static Traffic link_traffic(const void *context)
{
    const FallbackLink *fallback = context;
    Traffic a = fallback->udp.traffic(fallback->udp.transport.context);
    Traffic b = fallback->websocket.traffic(fallback->websocket.transport.context);
    return (Traffic){a.bytes_up + b.bytes_up, a.bytes_down + b.bytes_down,
                     a.datagrams_up + b.datagrams_up, a.datagrams_down + b.datagrams_down};
}

static bool link_is_closing(const void *context)
{
    const FallbackLink *fallback = context;
    const ClientLink *link = fallback->chosen;
    return link->is_closing && link->is_closing(link->transport.context);
}

static void link_destroy(void *context)
{
    FallbackLink *fallback = context;
    fallback->udp.destroy(fallback->udp.transport.context);
    fallback->websocket.destroy(fallback->websocket.transport.context);
    free(fallback);
}

ClientLink fallback_link_open(ClientLink udp, ClientLink websocket)
{
    FallbackLink *fallback = allocate(1, sizeof *fallback);
    *fallback = (FallbackLink){.udp = udp, .websocket = websocket, .chosen = &fallback->udp};
    return (ClientLink){
        .transport = {fallback, transport_dial, transport_send, transport_close},
        .poll = link_poll,
        .flush = link_flush,
        .traffic = link_traffic,
        .destroy = link_destroy,
        .is_closing = link_is_closing,
    };
}

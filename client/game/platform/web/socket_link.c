#include "client/game/platform/web/socket_link.h"

#include "client/game/platform/web/page.h"

#include <stdlib.h>

/* A browser does not say what it put on the wire. These are the usual IPv4, TCP and WebSocket
 * headers and the channel, and a client's frames also carry a mask. */
enum { DOWN_HEADER_BYTES = 20 + 32 + 2 + 1, UP_HEADER_BYTES = DOWN_HEADER_BYTES + 4 };

typedef struct SocketLink {
    Traffic traffic;
} SocketLink;

static void dial(void *context)
{
    (void)context;
    page_socket_dial();
}

static void send_packet(void *context, Channel channel, const uint8_t *bytes, size_t size)
{
    SocketLink *link = context;
    link->traffic.bytes_up += size + UP_HEADER_BYTES;
    link->traffic.datagrams_up++;
    page_socket_send((int)channel, bytes, size);
}

static void close_socket(void *context)
{
    (void)context;
    page_socket_close();
}

static void poll_socket(void *context, const LinkReceiver *receiver, Micros now)
{
    SocketLink *link = context;
    uint8_t message[1 + PACKET_MAX_BYTES];
    for (int taken; (taken = page_socket_take(message, sizeof message)) != SOCKET_NOTHING;) {
        if (taken == SOCKET_OPENED) {
            receiver->connected(receiver->context, now);
        } else if (taken < 1 || (size_t)taken > sizeof message || message[0] >= CHANNEL_COUNT) {
            /* It was lost, or what is at the other end is not a game server. */
            page_socket_close();
            receiver->disconnected(receiver->context, now);
        } else {
            size_t size = (size_t)taken - 1;
            link->traffic.bytes_down += size + DOWN_HEADER_BYTES;
            link->traffic.datagrams_down++;
            receiver->received(receiver->context, (Channel)message[0], message + 1, size, now);
        }
    }
}

/* The browser sends each message as soon as it is given one. */
static void flush(void *context, Micros now)
{
    (void)context;
    (void)now;
}

static Traffic traffic(const void *context)
{
    const SocketLink *link = context;
    return link->traffic;
}

static void destroy(void *context)
{
    page_socket_close();
    free(context);
}

ClientLink socket_link_create(void)
{
    return (ClientLink){
        .transport = {.context = allocate(1, sizeof(SocketLink)),
                      .dial = dial,
                      .send = send_packet,
                      .close = close_socket},
        .poll = poll_socket,
        .flush = flush,
        .traffic = traffic,
        .destroy = destroy,
    };
}

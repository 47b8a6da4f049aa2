#include "common/net/impairment.h"

#include "common/base/rng.h"
#include "common/net/wire.h"

#include <stdlib.h>
#include <string.h>

enum { HUNDREDTHS = 100, MOST_HELD = 1024 };

/* clang-format off */
#define NUMBER(field, most) \
    .type = OPTION_NUMBER, .offset = offsetof(Impairment, field), .max = (most), .initial = "0"

static const Option options[] = {
    {.name = "lag", NUMBER(lag_ms, 2000), .unit = "MS",
     .help = "Adds this much to the round trip, half of it each way."},
    {.name = "jitter", NUMBER(jitter_ms, 1000), .unit = "MS",
     .help = "Makes each datagram up to this much earlier or later, which also reorders them."},
    {.name = "loss", NUMBER(loss_hundredths, 100), .scale = HUNDREDTHS, .unit = "PERCENT",
     .help = "Drops this share of the datagrams each way."},
};
/* clang-format on */

OptionGroup impairment_group(Impairment *values)
{
    return (OptionGroup){"To try a bad network", options, COUNT_OF(options), values};
}

typedef struct Held {
    Micros due;
    bool upward;
    size_t size;
    uint8_t bytes[DATAGRAM_MAX_BYTES];
} Held;

struct Shaper {
    Impairment impairment;
    ENetSocket socket;
    ENetAddress own, server, client;
    Rng rng;
    Held *held;
    size_t count, capacity;
    Micros pumped, interval;
};

bool impairment_is_set(Impairment impairment)
{
    return impairment.lag_ms || impairment.jitter_ms || impairment.loss_hundredths;
}

Shaper *shaper_create(Impairment impairment, Address bind, Address server)
{
    ENetAddress own = wire_enet_address(bind);
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (socket == ENET_SOCKET_NULL)
        return NULL;
    if (enet_socket_bind(socket, &own) < 0 || enet_socket_get_address(socket, &own) < 0 ||
        enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1) < 0) {
        enet_socket_destroy(socket);
        return NULL;
    }
    Shaper *shaper = allocate(1, sizeof *shaper);
    *shaper = (Shaper){impairment, socket, own, wire_enet_address(server), .rng = {own.port}};
    return shaper;
}

void shaper_destroy(Shaper *shaper)
{
    if (!shaper)
        return;
    enet_socket_destroy(shaper->socket);
    free(shaper->held);
    free(shaper);
}

Address shaper_address(const Shaper *shaper)
{
    return (Address){INADDR_LOOPBACK, shaper->own.port};
}

static void hold(Shaper *shaper, Held *datagram, Micros now)
{
    const Impairment *link = &shaper->impairment;
    if (rng_between(&shaper->rng, 0, 100 * HUNDREDTHS - 1) < link->loss_hundredths ||
        shaper->count == MOST_HELD)
        return;
    if (shaper->count == shaper->capacity) {
        shaper->capacity = 2 * shaper->capacity + 4;
        shaper->held = reallocate(shaper->held, shaper->capacity, sizeof(Held));
    }
    int32_t jitter = link->jitter_ms * (int32_t)MILLISECOND;
    datagram->due =
        now + link->lag_ms * MILLISECOND / 2 + rng_between(&shaper->rng, -jitter, jitter);
    size_t at = shaper->count++;
    for (; at > 0 && shaper->held[at - 1].due > datagram->due; at--)
        shaper->held[at] = shaper->held[at - 1];
    shaper->held[at] = *datagram;
}

static void collect(Shaper *shaper, Micros now)
{
    for (int i = 0; i < MOST_HELD; i++) {
        Held datagram;
        ENetAddress from;
        ENetBuffer buffer = {.data = datagram.bytes, .dataLength = sizeof datagram.bytes};
        int size = enet_socket_receive(shaper->socket, &from, &buffer, 1);
        if (size <= 0)
            return;
        datagram.size = (size_t)size;
        datagram.upward = from.host != shaper->server.host || from.port != shaper->server.port;
        if (datagram.upward && !shaper->client.port && from.host == htonl(INADDR_LOOPBACK))
            shaper->client = from;
        if (!datagram.upward ||
            (from.host == shaper->client.host && from.port == shaper->client.port))
            hold(shaper, &datagram, now);
    }
}

static void release(Shaper *shaper, Micros until)
{
    size_t sent = 0;
    for (; sent < shaper->count && shaper->held[sent].due <= until; sent++) {
        Held *datagram = &shaper->held[sent];
        ENetBuffer buffer = {.data = datagram->bytes, .dataLength = datagram->size};
        enet_socket_send(shaper->socket, datagram->upward ? &shaper->server : &shaper->client,
                         &buffer, 1);
    }
    shaper->count -= sent;
    if (sent > 0)
        memmove(shaper->held, shaper->held + sent, shaper->count * sizeof(Held));
}

void shaper_pump(Shaper *shaper, Micros now)
{
    collect(shaper, now);
    /* It runs with the frames, so it sends at the one nearest to each due time, early or late. */
    if (now - shaper->pumped > 2 * MILLISECOND)
        shaper->interval = MIN(now - shaper->pumped, 20 * MILLISECOND);
    shaper->pumped = now;
    release(shaper, now + shaper->interval / 2);
}

void shaper_drain(Shaper *shaper, Micros now)
{
    collect(shaper, now);
    release(shaper, NEVER);
}

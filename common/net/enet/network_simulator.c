#include "common/net/enet/network_simulator.h"

#include "common/base/rng.h"
#include "common/net/enet/udp_host.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_DELAYED = 1024 };

typedef struct DelayedDatagram {
    Micros due;
    ENetAddress to;
    size_t size;
    uint8_t bytes[DATAGRAM_MAX_BYTES];
} DelayedDatagram;

struct NetworkSimulator {
    NetworkConditions conditions;
    ENetSocket socket;
    ENetAddress own, client;
    ServerSearch *search;
    Rng rng;
    DelayedDatagram *delayed;
    size_t count, capacity;
    Micros pumped, interval;
};

NetworkSimulator *network_simulator_create(NetworkConditions conditions, Address bind,
                                           ServerSearch *search)
{
    ENetAddress own = address_to_enet(bind);
    ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (socket == ENET_SOCKET_NULL)
        return NULL;
    if (enet_socket_bind(socket, &own) < 0 || enet_socket_get_address(socket, &own) < 0 ||
        enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1) < 0) {
        enet_socket_destroy(socket);
        return NULL;
    }
    NetworkSimulator *simulator = allocate(1, sizeof *simulator);
    *simulator = (NetworkSimulator){conditions, socket, own, .search = search, .rng = {own.port}};
    return simulator;
}

void network_simulator_destroy(NetworkSimulator *simulator)
{
    if (!simulator)
        return;
    enet_socket_destroy(simulator->socket);
    free(simulator->delayed);
    free(simulator);
}

Address network_simulator_address(const NetworkSimulator *simulator)
{
    return (Address){IP_V4_LOOPBACK, simulator->own.port};
}

static void delay(NetworkSimulator *simulator, DelayedDatagram *datagram, Micros now)
{
    const NetworkConditions *link = &simulator->conditions;
    if (rng_between(&simulator->rng, 0, 100 * LOSS_PER_PERCENT - 1) < link->loss_hundredths ||
        simulator->count == MAX_DELAYED)
        return;
    if (simulator->count == simulator->capacity) {
        simulator->capacity = 2 * simulator->capacity + 4;
        simulator->delayed =
            reallocate(simulator->delayed, simulator->capacity, sizeof(DelayedDatagram));
    }
    int32_t jitter = link->jitter_ms * (int32_t)MILLISECOND;
    datagram->due =
        now + link->lag_ms * MILLISECOND / 2 + rng_between(&simulator->rng, -jitter, jitter);
    size_t at = simulator->count++;
    for (; at > 0 && simulator->delayed[at - 1].due > datagram->due; at--)
        simulator->delayed[at] = simulator->delayed[at - 1];
    simulator->delayed[at] = *datagram;
}

static void collect(NetworkSimulator *simulator, Micros now)
{
    for (int i = 0; i < MAX_DELAYED; i++) {
        DelayedDatagram datagram;
        ENetAddress from;
        ENetBuffer buffer = {.data = datagram.bytes, .dataLength = sizeof datagram.bytes};
        int size = enet_socket_receive(simulator->socket, &from, &buffer, 1);
        if (size <= 0)
            return;
        datagram.size = (size_t)size;
        Address sender = address_from_enet(from);
        server_search_hear(simulator->search, sender, datagram.bytes, datagram.size, now);
        Address server = server_search_current(simulator->search);
        bool upward = !address_equal(sender, server);
        if (upward && !simulator->client.port && from.host == htonl(INADDR_LOOPBACK))
            simulator->client = from;
        datagram.to = upward ? address_to_enet(server) : simulator->client;
        if (!upward || address_equal(sender, address_from_enet(simulator->client)))
            delay(simulator, &datagram, now);
    }
}

static void release(NetworkSimulator *simulator, Micros until)
{
    size_t sent = 0;
    for (; sent < simulator->count && simulator->delayed[sent].due <= until; sent++) {
        DelayedDatagram *datagram = &simulator->delayed[sent];
        ENetBuffer buffer = {.data = datagram->bytes, .dataLength = datagram->size};
        enet_socket_send(simulator->socket, &datagram->to, &buffer, 1);
    }
    simulator->count -= sent;
    if (sent > 0)
        memmove(simulator->delayed, simulator->delayed + sent,
                simulator->count * sizeof(DelayedDatagram));
}

void network_simulator_pump(NetworkSimulator *simulator, Micros now)
{
    collect(simulator, now);
    /* It runs with the frames, so it sends at the one nearest to each due time, early or late. */
    if (now - simulator->pumped > 2 * MILLISECOND)
        simulator->interval = MIN(now - simulator->pumped, 20 * MILLISECOND);
    simulator->pumped = now;
    release(simulator, now + simulator->interval / 2);
}

void network_simulator_drain(NetworkSimulator *simulator, Micros now)
{
    collect(simulator, now);
    release(simulator, NEVER);
}

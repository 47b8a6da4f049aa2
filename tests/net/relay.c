#include "tests/net/relay.h"

#include "tests/support/test.h"

#include <netinet/in.h>
#include <string.h>
#include <unistd.h>

int udp_open(Address *address)
{
    struct sockaddr_in local = {.sin_family = AF_INET, .sin_addr = {htonl(LOOPBACK)}};
    socklen_t size = sizeof local;
    int opened = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0);
    ASSERT(opened >= 0);
    assert_int_equal(bind(opened, (struct sockaddr *)&local, size), 0);
    assert_int_equal(getsockname(opened, (struct sockaddr *)&local, &size), 0);
    *address = (Address){IP_V4_LOOPBACK, ntohs(local.sin_port)};
    return opened;
}

void udp_write(int socket, Address to, const void *bytes, size_t size)
{
    struct sockaddr_in remote = {
        .sin_family = AF_INET, .sin_port = htons(to.port), .sin_addr = {htonl(LOOPBACK)}};
    assert_int_equal(sendto(socket, bytes, size, 0, (struct sockaddr *)&remote, sizeof remote),
                     size);
}

long udp_read(int socket, Address *from, void *bytes, size_t size)
{
    struct sockaddr_in remote = {.sin_family = AF_INET};
    socklen_t remote_size = sizeof remote;
    long read = recvfrom(socket, bytes, size, 0, (struct sockaddr *)&remote, &remote_size);
    *from = address_from_socket((const struct sockaddr *)&remote);
    return read;
}

void relay_open(Relay *relay, Address server)
{
    relay->socket = udp_open(&relay->address);
    relay->server = server;
}

void relay_close(Relay *relay)
{
    close(relay->socket);
}

static bool take_one(Relay *relay, Micros now)
{
    RelayedDatagram datagram = {.due = now + relay->delay};
    Address from;
    long size = udp_read(relay->socket, &from, datagram.bytes, sizeof datagram.bytes);
    if (size < 0)
        return false;
    datagram.size = (size_t)size;
    datagram.upward = from.port != relay->server.port;

    size_t with_headers = datagram.size + IP_UDP_HEADER_BYTES;
    relay->largest = MAX(relay->largest, with_headers);
    if (datagram.upward) {
        relay->client = from;
        relay->datagrams_up++;
        relay->bytes_up += with_headers;
    } else {
        relay->datagrams_down++;
        relay->bytes_down += with_headers;
    }
    if (!rng_percent(&relay->rng, relay->loss_percent) && relay->count < RELAY_MAX_HELD)
        relay->held[(relay->first + relay->count++) % RELAY_MAX_HELD] = datagram;
    return true;
}

void relay_run(Relay *relay, Micros now)
{
    while (take_one(relay, now))
        continue;
    while (relay->count > 0 && relay->held[relay->first].due <= now) {
        const RelayedDatagram *datagram = &relay->held[relay->first];
        udp_write(relay->socket, datagram->upward ? relay->server : relay->client, datagram->bytes,
                  datagram->size);
        relay->first = (relay->first + 1) % RELAY_MAX_HELD;
        relay->count--;
    }
}

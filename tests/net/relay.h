/* Relays datagrams between one client and a server over loopback sockets, and loses and delays them
 * on a fake clock. */
#pragma once

#include "common/base/rng.h"
#include "common/base/transport.h"

enum { LOOPBACK = 0x7f000001, RELAY_MAX_HELD = 1024, RELAY_MAX_BYTES = 2048 };

typedef struct RelayedDatagram {
    Micros due;
    bool upward;
    size_t size;
    uint8_t bytes[RELAY_MAX_BYTES];
} RelayedDatagram;

typedef struct Relay {
    int socket;
    Address address, server, client;
    Rng rng;
    int loss_percent; /* each way */
    Micros delay;     /* each way */
    RelayedDatagram held[RELAY_MAX_HELD];
    size_t first, count;
    size_t datagrams_up, datagrams_down, bytes_up, bytes_down; /* offered, with IP and UDP */
    size_t largest;
} Relay;

void relay_open(Relay *relay, Address server);
void relay_close(Relay *relay);
void relay_run(Relay *relay, Micros now);

/* A plain socket on loopback that never blocks. udp_read gives -1 when nothing is waiting. */
int udp_open(Address *address);
void udp_write(int socket, Address to, const void *bytes, size_t size);
long udp_read(int socket, Address *from, void *bytes, size_t size);

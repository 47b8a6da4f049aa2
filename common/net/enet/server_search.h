/* Finds which of a host's IPv4 addresses has the server. The addresses take short turns at being
 * sent a CONNECT, all from one socket, and the first to answer with a cookie is chosen, even if its
 * turn has passed. A server remembers nothing of a CONNECT that has no cookie, so the others are
 * left with no half-open connection. This is private to common/net. */
#pragma once

#include "common/net/resolver.h"

#define SEARCH_TURN (250 * MILLISECOND)
/* How long an address that has given a cookie has to finish the handshake. */
#define SEARCH_ANSWERED_TURN (2 * SECOND)

typedef enum SearchPhase { SEARCH_ASKING, SEARCH_ANSWERED, SEARCH_OVER } SearchPhase;

typedef struct ServerSearch {
    SearchPhase phase;
    Micros turn_began;
    size_t current, count;
    Address addresses[ADDRESSES_PER_FAMILY];
} ServerSearch;

/* Takes the list's IPv4 addresses, and gives true, unless it has none or they are the same ones. */
bool server_search_set(ServerSearch *search, const AddressList *list);

/* It begins at the address where it last ended, since each address may be a different server and a
 * player's place is held at only one. */
void server_search_begin(ServerSearch *search, Micros now);
void server_search_end(ServerSearch *search);

/* Gives whether the turn has passed to another address. */
bool server_search_advance(ServerSearch *search, Micros now);

/* Call it for each datagram from the network. It may change the current address. */
void server_search_hear(ServerSearch *search, Address from, const uint8_t *datagram, size_t size,
                        Micros now);

/* Where to send. */
Address server_search_current(const ServerSearch *search);

/* Whether all the addresses are loopback ones. */
bool server_search_is_local(const ServerSearch *search);

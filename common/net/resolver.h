/* Finds the addresses that a host name points to. A Resolver keeps track of them, and runs each
 * lookup on a thread of its own, because getaddrinfo can block for seconds and cannot be
 * interrupted. Any thread may use a Resolver, and none of its functions waits for a lookup. */
#pragma once

#include "common/net/endpoint.h"

enum { ADDRESSES_PER_FAMILY = 8 };

/* The two families take turns, starting with the one that the system prefers, so that whoever
 * tries them in order soon gets past a family that does not work. */
typedef struct AddressList {
    Address items[2 * ADDRESSES_PER_FAMILY];
    size_t count;
} AddressList;

/* False if the list has no IPv4 address. */
bool address_list_first_v4(const AddressList *list, Address *address);

/* Looks the host up, which can block for seconds. It may be called from any thread. */
bool endpoint_resolve_all(const Endpoint *endpoint, AddressList *list, Problem *problem);

/* The same, for a caller that can use only one IPv4 address. */
bool endpoint_resolve(const Endpoint *endpoint, Address *address, Problem *problem);

typedef struct Resolver Resolver;

typedef enum ResolverState { RESOLVER_WAITING, RESOLVER_FOUND, RESOLVER_FAILED } ResolverState;

/* Starts the first look-up. */
Resolver *resolver_create(const Endpoint *endpoint, Micros now);

/* A look-up that is under way runs on, and is then thrown away. Accepts NULL. */
void resolver_destroy(Resolver *resolver);

/* Starts a look-up, unless one is under way or began within the last second. */
void resolver_refresh(Resolver *resolver, Micros now);

/* Sets the list if the host has ever been found, and otherwise the problem if the last try
 * failed. */
ResolverState resolver_poll(Resolver *resolver, AddressList *list, Problem *problem);

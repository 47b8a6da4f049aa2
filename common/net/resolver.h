/* Keeps track of the address that a host name points to. Each lookup runs on a thread of its own,
 * because getaddrinfo can block for seconds and cannot be interrupted. Any thread may use a
 * Resolver, and none of its functions waits for a lookup. */
#pragma once

#include "common/net/endpoint.h"

typedef struct Resolver Resolver;

typedef enum ResolverState { RESOLVER_WAITING, RESOLVER_FOUND, RESOLVER_FAILED } ResolverState;

/* Starts the first look-up. */
Resolver *resolver_create(const Endpoint *endpoint, Micros now);

/* A look-up that is under way runs on, and is then thrown away. Accepts NULL. */
void resolver_destroy(Resolver *resolver);

/* Starts a look-up, unless one is under way or began within the last second. */
void resolver_refresh(Resolver *resolver, Micros now);

/* Sets the address if it has ever been found, and otherwise the problem if the last try failed. */
ResolverState resolver_poll(Resolver *resolver, Address *address, Problem *problem);

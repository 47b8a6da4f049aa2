/* Keeps track of where a host name points. It looks the name up on a thread of its own, because the
 * resolver can block for seconds and cannot be interrupted. Any thread may use it, and nothing here
 * waits for the resolver. */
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

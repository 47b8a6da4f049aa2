/* Finds a host's address on a thread of its own, because the resolver can block for seconds and
 * cannot be interrupted. */
#pragma once

#include "common/net/endpoint.h"

typedef struct Lookup Lookup;

typedef enum LookupState { LOOKUP_WAITING, LOOKUP_FOUND, LOOKUP_FAILED } LookupState;

Lookup *lookup_start(const Endpoint *endpoint);

/* Never blocks. Sets the address if it is found, and the problem if it failed. */
LookupState lookup_poll(const Lookup *lookup, Address *address, Problem *problem);

/* Never blocks: a look-up that is under way runs on, and is then thrown away. Accepts NULL. */
void lookup_drop(Lookup *lookup);

/* How a server is told of its transports, and how it and they name a client's connection. */
#pragma once

#include "common/base/transport.h"

enum { MAX_TRANSPORTS = 4 };

typedef struct TransportDesc {
    ServerTransport calls;
    /* It numbers its peers from 0 to below this. That should be more than the server's players, so
     * that a full server can still say that it is full. */
    uint32_t peers;
} TransportDesc;

typedef struct Peer {
    uint32_t transport; /* its place in the server's description */
    uint32_t number;
} Peer;

/* A server's host and port as a person types them. Parsing never blocks and needs no socket, thread
 * or library, so it also works in a browser. */
#pragma once

#include "common/base/address.h"

enum { HOST_SIZE = 256 };

typedef struct Endpoint {
    char host[HOST_SIZE];
    uint16_t port;
} Endpoint;

/* HOST or HOST:PORT, with spaces around it or udp:// before it. */
bool endpoint_parse(const char *text, uint16_t default_port, Endpoint *endpoint, Problem *problem);

/* Looks the host up, which can block for seconds. It may be called from any thread. It is defined
 * in resolver.c, so a build without that file must not call it. */
bool endpoint_resolve(const Endpoint *endpoint, Address *address, Problem *problem);

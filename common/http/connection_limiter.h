/* Accepts the HTTP server's connections and limits how many are open, which libevent 2.1 cannot
 * do. At the limit the oldest connection is closed to admit the newest, so stuck clients never
 * lock out a health check. It is private to common/http. */
#pragma once

#include "common/base/address.h"

#include <event2/event.h>
#include <event2/http.h>
#include <sys/types.h>

enum { HTTP_MAX_CONNECTIONS = 256 };

/* All zeros is ready to open. It must not move after that. */
typedef struct ConnectionLimiter {
    /* A ring of recent sockets. libevent may have closed one and its descriptor been reused, so
     * the inode identifies it. */
    struct TrackedSocket {
        int socket;
        ino_t inode;
    } sockets[HTTP_MAX_CONNECTIONS];
    size_t next;
    struct bufferevent *accepted; /* the newest connection, until it is added to the ring */
} ConnectionLimiter;

/* On failure errno says why. */
bool connection_limiter_open(ConnectionLimiter *limiter, struct event_base *base,
                             struct evhttp *http, Address address);

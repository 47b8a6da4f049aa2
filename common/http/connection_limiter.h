/* Accepts an HTTP server's connections, and limits how many are open and for how long, which
 * libevent 2.1 cannot do. At a limit the oldest connection is closed to admit the newest, so stuck
 * clients never lock anyone out. It is private to common/http. */
#pragma once

#include "common/base/ip_range.h"

#include <event2/event.h>
#include <event2/http.h>
#include <sys/types.h>

typedef struct ConnectionLimits {
    size_t total, per_address;
    const IpRanges *exempt; /* from the limit for one address; may be NULL */
    Micros lifetime;        /* from the accept, unless it is extended */
} ConnectionLimits;

/* It must not move while it is open. */
typedef struct ConnectionLimiter {
    ConnectionLimits limits;
    struct event_base *base;
    struct evhttp *http;
    struct event *timer;
    /* Oldest first. libevent may have closed one and its descriptor been reused, so the inode
     * identifies it. */
    struct TrackedSocket {
        int socket;
        ino_t inode;
        IpAddress subscriber;
        Micros deadline;
    } * sockets;
    size_t count;
    struct bufferevent *accepted; /* the newest connection, until it is tracked */
} ConnectionLimiter;

void connection_limiter_open(ConnectionLimiter *limiter, ConnectionLimits limits,
                             struct event_base *base, struct evhttp *http);
void connection_limiter_close(ConnectionLimiter *limiter);

/* Listens on one more address, and sets its port if that was 0. The address :: takes IPv4 too. On
 * failure errno says why. */
bool connection_limiter_listen(ConnectionLimiter *limiter, Address *address);

/* Lets a connection stay open for this long from now. */
void connection_limiter_extend(ConnectionLimiter *limiter, struct evhttp_connection *connection,
                               Micros lifetime);

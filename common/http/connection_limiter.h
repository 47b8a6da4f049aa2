/* Private to common/http: accepts connections, and bounds how many are open, which libevent 2.1
 * cannot. The oldest is shown out for the newest, so stuck clients never lock a health check out.
 */
#pragma once

#include "common/base/address.h"

#include <event2/event.h>
#include <event2/http.h>
#include <sys/types.h>

enum { HTTP_MAX_CONNECTIONS = 256 };

/* All zeros is ready to open. It must not move after that. */
typedef struct ConnectionLimiter {
    /* A number may have been closed and used again, and the inode tells. */
    struct TrackedSocket {
        int socket;
        ino_t inode;
    } sockets[HTTP_MAX_CONNECTIONS];
    size_t next;
    struct bufferevent *accepted; /* the latest, which has yet to be written down */
} ConnectionLimiter;

/* On failure errno says why. */
bool connection_limiter_open(ConnectionLimiter *limiter, struct event_base *base,
                             struct evhttp *http, Address address);

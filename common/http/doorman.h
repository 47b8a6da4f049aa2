/* Private to common/http: accepts connections, and bounds how many are open, which libevent 2.1
 * cannot. The oldest is shown out for the newest, so stuck clients never lock a health check out.
 */
#pragma once

#include "common/base/address.h"

#include <event2/event.h>
#include <event2/http.h>
#include <sys/types.h>

enum { DOORMAN_MAX_GUESTS = 256 };

/* All zeros is ready to open. It must not move after that. */
typedef struct Doorman {
    /* A number may have been closed and used again, and the inode tells. */
    struct Visit {
        int socket;
        ino_t inode;
    } visits[DOORMAN_MAX_GUESTS];
    size_t next;
    struct bufferevent *arriving; /* the latest, which has yet to be written down */
} Doorman;

/* On failure errno says why. */
bool doorman_open(Doorman *doorman, struct event_base *base, struct evhttp *http, Address address);

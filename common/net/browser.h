/* Asks servers for their name and players, and times their answers. It never blocks. */
#pragma once

#include "common/net/query.h"

enum { BROWSER_MAX_SERVERS = 64 };

typedef struct Browser Browser;

typedef struct ListedServer {
    Address address;
    QueryInfo info;
    Micros ping;  /* as exact as browser_receive is frequent */
    Micros heard; /* when it last answered */
} ListedServer;

/* `bind_ip` is 0 for any address. NULL if the machine gives no socket. */
Browser *browser_create(uint32_t bind_ip);
void browser_destroy(Browser *browser);

/* Asks one server, or at a broadcast address all that listen on that port. Nothing is asked
 * twice by itself: call it every second or two. */
void browser_ask(Browser *browser, Address address, Micros now);

void browser_receive(Browser *browser, Micros now);

/* Those that have answered, in the order in which they first did; NULL past the last. */
const ListedServer *browser_server(const Browser *browser, size_t nth);

/* Asks servers for their name and player count with A2S_INFO, and times their answers. It has a UDP
 * socket of its own, and never blocks. */
#pragma once

#include "common/net/a2s/query.h"

enum { A2S_MAX_SERVERS = 64 };

typedef struct A2sClient A2sClient;

typedef struct ListedServer {
    Address address;
    QueryInfo info;
    Micros ping;  /* as exact as a2s_client_receive is frequent */
    Micros heard; /* when it last answered */
} ListedServer;

/* It can ask only servers of the same IP version as `bind_ip`. NULL if the machine gives no socket.
 */
A2sClient *a2s_client_create(IpAddress bind_ip);
void a2s_client_destroy(A2sClient *a2s);

/* Asks one server, or at a broadcast address all that listen on that port. Nothing is asked
 * twice by itself: call it every second or two. */
void a2s_client_ask(A2sClient *a2s, Address address, Micros now);

void a2s_client_receive(A2sClient *a2s, Micros now);

/* Those that have answered, in the order in which they first did; NULL past the last. */
const ListedServer *a2s_client_server(const A2sClient *a2s, size_t nth);

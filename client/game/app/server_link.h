/* A Client and the socket that carries it. */
#pragma once

#include "client/core/client.h"
#include "common/net/enet/udp_client.h"

typedef struct ServerLink {
    UdpClient *udp_client;
    Client *client;
} ServerLink;

/* Supplies the calls that `route` lacks and the transport that `desc` does. The ServerLink must not
 * move while it is open. */
bool server_link_open(ServerLink *link, UdpClientDesc route, ClientDesc desc, Micros now,
                      Problem *problem);

/* Says goodbye, so that the server frees the place at once instead of holding it. */
void server_link_close(ServerLink *link, Micros now);

/* One frame's networking: receive, act, send. */
void server_link_update(ServerLink *link, const Controls *controls, Micros now);

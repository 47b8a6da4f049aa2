/* A Client and the socket that carries it. */
#pragma once

#include "client/core/client.h"
#include "common/net/dialer.h"

typedef struct Connection {
    Dialer *dialer;
    Client *client;
} Connection;

/* Supplies the transport that `desc` lacks. The Connection must not move while it is open. */
bool connection_open(Connection *connection, Address server, ClientDesc desc, Micros now,
                     Problem *problem);

/* Says goodbye, so that the server frees the place at once instead of holding it. */
void connection_close(Connection *connection, Micros now);

/* One frame's networking: receive, act, send. */
void connection_update(Connection *connection, const Controls *controls, Micros now);

/* Joins a Client to a ClientLink of any kind, for the window and the bots alike. The link lasts as
 * long as the connection does, and can carry one client after another.
 *
 * Each frame, call server_connection_receive, decide on the controls, and call
 * server_connection_update. */
#pragma once

#include "client/core/client.h"

/* It starts as `(ServerConnection){.link = link}`, and owns the link from then on. */
typedef struct ServerConnection {
    Client *client; /* NULL before a join and after a drop */
    ClientLink link;
} ServerConnection;

/* Creates the client, which dials at once. The desc's transport is ignored. */
void server_connection_join(ServerConnection *connection, ClientDesc desc, Micros now);

/* Destroys the client, if there is one, and keeps the link for another join. It says no goodbye,
 * so call client_leave first, and then server_connection_linger until that gives false. */
void server_connection_drop_client(ServerConnection *connection);

/* For a connection with no client: gives its link a turn at delivering the last one's goodbye.
 * Gives whether it needs more turns, which it does for LINK_LINGER at most. */
bool server_connection_linger(ServerConnection *connection, Micros now);

/* Destroys the link and any client. A client that has not ended says goodbye first, so that the
 * server frees its place at once. This sleeps while the link lingers, which is usually for one
 * round trip. Accepts a connection that is all zeros. */
void server_connection_close(ServerConnection *connection, Micros now);

/* Passes what has arrived to the client. */
void server_connection_receive(ServerConnection *connection, Micros now);

/* Runs client_update, and sends what it has queued. */
void server_connection_update(ServerConnection *connection, const Controls *controls, Micros now);

/* The totals over all the clients that the link has carried. */
Traffic server_connection_traffic(const ServerConnection *connection);

/* How long ago the packet that was received last reached this machine, or 0 if the link cannot
 * say. */
Micros server_connection_arrival_age(const ServerConnection *connection);

/* Starts to bring what the next frame needs into the cache, for a caller with thousands. */
void server_connection_prefetch(const ServerConnection *connection);

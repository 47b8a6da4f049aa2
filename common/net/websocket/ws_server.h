/* The server's side of the WebSocket transport. Another thread does the HTTP upgrade and hands over
 * the socket. From then on the connection lives on the game's thread, and nothing here blocks.
 *
 * A connection that is not yet a player's gives way to a newer one when there are too many, so idle
 * connections cannot keep anyone out. */
#pragma once

#include "common/net/peer_events.h"

typedef struct WsServer WsServer;

/* Since the server was created. */
typedef struct WsServerStats {
    Traffic traffic;
    uint64_t displaced; /* connections that had not joined, and gave way */
    uint32_t open;      /* now */
} WsServerStats;

/* The events come only from ws_server_receive. Gives NULL on failure, and errno says why. */
WsServer *ws_server_create(uint32_t peers, PeerEvents events);

/* Disconnects whoever is left, without waiting. Nothing may call ws_server_adopt any more. */
void ws_server_destroy(WsServer *server);

ServerTransport ws_server_transport(WsServer *server);

/* Takes the socket of a finished upgrade. Any thread may call it. */
void ws_server_adopt(WsServer *server, int socket, Address client);

/* Reads what has arrived, and runs the timers. */
void ws_server_receive(WsServer *server, Micros now);

/* Sends what the transport has queued, with one system call for each peer. */
void ws_server_flush(WsServer *server);

/* When ws_server_receive is next needed even if nothing arrives, or NEVER. */
Micros ws_server_deadline(const WsServer *server);

/* One descriptor that is readable whenever ws_server_receive has work. */
int ws_server_descriptor(const WsServer *server);

WsServerStats ws_server_stats(const WsServer *server);

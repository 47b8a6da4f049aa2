/* Joins a UDP link and a WebSocket link into one, for a player whose network may block UDP. Every
 * dial tries UDP first, and WebSocket as well once UDP has had its head start. The first to connect
 * carries the connection, the other is closed, and the log says which it was. */
#pragma once

#include "common/base/transport.h"

/* UDP's handshake takes two round trips, so this leaves room for a far server and some loss. */
#define FALLBACK_HEAD_START (1500 * MILLISECOND)

/* Takes both links over. */
ClientLink fallback_link_open(ClientLink udp, ClientLink websocket);

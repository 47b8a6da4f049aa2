/* What both sides need to turn an HTTP connection into a WebSocket (RFC 6455). libevent carries the
 * request and the answer, and the socket then leaves libevent for good. This header is private to
 * common/http. */
#pragma once

#include "common/base/base.h"

#include <event2/http.h>

#define WEBSOCKET_VERSION "13"

enum { WEBSOCKET_KEY_SIZE = 24 + 1, WEBSOCKET_ACCEPT_SIZE = 28 + 1 };

/* Makes a value for Sec-WebSocket-Key. */
void upgrade_new_key(char key[WEBSOCKET_KEY_SIZE]);

/* Works out the Sec-WebSocket-Accept that answers a key. Gives false if the key is not one. */
bool upgrade_accept_key(const char *key, char accept[WEBSOCKET_ACCEPT_SIZE]);

/* Gives a descriptor of the connection's socket for the caller to own, or -1 if the process has no
 * descriptor to spare. libevent is left with a dead socket, and ends the connection as usual. */
int upgrade_take_socket(struct evhttp_connection *connection);

/* Opening, sending on and ending a connection. */
#pragma once

#include "server/core/state.h"

void connection_open(Server *server, uint32_t peer, Address address, Micros now);

/* Sealed, once the keys are agreed. */
void connection_send_bytes(Server *server, Connection *connection, Channel channel,
                           const uint8_t *bytes, size_t size);
void connection_send(Server *server, Connection *connection, const Message *message);

/* Tells the client why, hangs up and frees the connection. `text` is NULL for the usual words. */
void connection_end(Server *server, Connection *connection, Reason reason, const char *text,
                    Micros now);

/* Frees a connection that is already gone. */
void connection_forget(Server *server, Connection *connection, Reason reason, const char *text,
                       Micros now);

/* The sending side of one client's connection. It knows its own transport, and seals each message
 * once the handshake has agreed on keys. Code that only sends to a client needs nothing else. */
#pragma once

#include "protocol/message.h"
#include "server/core/connection/peer.h"

typedef struct Connection {
    const ServerTransport *transport;
    Peer peer;
    bool encrypted;
    SecureChannel secure;
    Address address;
} Connection;

void connection_send_bytes(Connection *connection, Channel channel, const uint8_t *bytes,
                           size_t size);

/* Sends a message on the control channel. */
void connection_send(Connection *connection, const Message *message);

/* Tells the transport that this is a member's connection, which must not give way to newcomers. */
void connection_keep(Connection *connection);

void connection_shorten_headers(Connection *connection);

/* Whether the transport is a stream, which delivers even stale snapshots, however late. */
static inline bool connection_is_stream(const Connection *connection)
{
    return connection->transport->is_behind != NULL;
}

/* Whether it is a stream in which earlier packets are still waiting. */
bool connection_is_behind(const Connection *connection);

/* Tells the client why, and hangs up. */
void connection_close(Connection *connection, Reason reason, const char *text);

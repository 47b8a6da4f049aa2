#include "server/core/connection/connection.h"

#include "common/base/text.h"

void connection_send_bytes(Connection *connection, Channel channel, const uint8_t *bytes,
                           size_t size)
{
    const ServerTransport *transport = connection->transport;
    uint8_t packet[PACKET_MAX_BYTES];
    if (connection->encrypted) {
        size = secure_seal(&connection->secure, channel, bytes, size, packet);
        bytes = packet;
    }
    transport->send(transport->context, connection->peer.number, channel, bytes, size);
}

void connection_send(Connection *connection, const Message *message)
{
    uint8_t bytes[MESSAGE_MAX_BYTES];
    size_t size = message_write(message, bytes);
    connection_send_bytes(connection, CHANNEL_CONTROL, bytes, size);
}

void connection_keep(Connection *connection)
{
    const ServerTransport *transport = connection->transport;
    if (transport->keep)
        transport->keep(transport->context, connection->peer.number);
}

void connection_shorten_headers(Connection *connection)
{
    const ServerTransport *transport = connection->transport;
    if (transport->shorten_headers)
        transport->shorten_headers(transport->context, connection->peer.number);
}

bool connection_is_behind(const Connection *connection)
{
    const ServerTransport *transport = connection->transport;
    return transport->is_behind &&
           transport->is_behind(transport->context, connection->peer.number);
}

void connection_close(Connection *connection, Reason reason, const char *text)
{
    Message message = {.type = MESSAGE_GOODBYE, .goodbye.reason = (uint8_t)reason};
    text_copy(message.goodbye.text, sizeof message.goodbye.text, text);
    connection_send(connection, &message);
    connection->transport->close(connection->transport->context, connection->peer.number);
}

#include "server/core/connection/connection.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "server/core/room/seat.h"

void connection_open(Server *server, uint32_t peer, Address address, Micros now)
{
    ASSERT(peer < server->peers && !server->by_peer[peer]);
    Connection *connection = pool_take(&server->connections);
    connection->peer = peer;
    connection->address = address;
    connection->opened = connection->heard = now;
    server->by_peer[peer] = connection;
}

void connection_send_bytes(Server *server, Connection *connection, Channel channel,
                           const uint8_t *bytes, size_t size)
{
    uint8_t packet[PACKET_MAX_BYTES];
    if (connection->stage != STAGE_HELLO) {
        size = secure_seal(&connection->secure, channel, bytes, size, packet);
        bytes = packet;
    }
    server->transport.send(server->transport.context, connection->peer, channel, bytes, size);
}

void connection_send(Server *server, Connection *connection, const Message *message)
{
    uint8_t bytes[MESSAGE_MAX_BYTES];
    size_t size = message_write(message, bytes);
    connection_send_bytes(server, connection, CHANNEL_CONTROL, bytes, size);
}

void connection_end(Server *server, Connection *connection, Reason reason, const char *text,
                    Micros now)
{
    Message message = {.type = MESSAGE_GOODBYE, .goodbye.reason = (uint8_t)reason};
    text_copy(message.goodbye.text, sizeof message.goodbye.text, text ? text : reason_text(reason));
    connection_send(server, connection, &message);
    server->transport.close(server->transport.context, connection->peer);
    connection_forget(server, connection, reason, text, now);
}

static void log_end(Server *server, const Connection *connection, Reason reason, const char *text,
                    Micros now)
{
    if (reason == REASON_SHUTDOWN)
        return;
    LogLevel level = bucket_take(&server->log_lines[reason], LOG_RATE, now) ? LOG_INFO : LOG_DEBUG;
    char address[ADDRESS_TEXT_SIZE];
    address_format(connection->address, address);
    const Seat *seat = connection->seat;
    if (seat && reason == REASON_LEFT)
        log_write(level, "\"%s\" left room \"%s\"", seat->name, seat->room->name);
    else if (seat)
        log_write(level, "dropped \"%s\" at %s (%s): %s", seat->name, address, reason_name(reason),
                  text ? text : reason_text(reason));
    else if (reason != REASON_LEFT)
        log_write(level, "refused %s (%s): %s", address, reason_name(reason),
                  text ? text : reason_text(reason));
}

void connection_forget(Server *server, Connection *connection, Reason reason, const char *text,
                       Micros now)
{
    log_end(server, connection, reason, text, now);
    (connection->seat ? server->stats.drops : server->stats.refusals)[reason]++;
    if (connection->seat)
        seat_detach(server, connection->seat, reason, now);
    server->by_peer[connection->peer] = NULL;
    connection->secure = (SecureChannel){0};
    pool_return(&server->connections, connection);
}

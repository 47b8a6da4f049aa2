/* Everything that a client sends passes through here, and nothing in it is trusted. */
#include "server/core/connection/connection.h"
#include "server/core/replication/state_channel.h"
#include "server/core/room/chat.h"
#include "server/core/session/admission.h"

static void reject(Server *server, Connection *connection, int type, const char *error, Micros now)
{
    Problem words;
    problem_set(&words, "The client sent a bad message of type %d: %s.", type, error);
    connection_end(server, connection, REASON_MALFORMED, words.text, now);
}

static void receive_state(Server *server, Connection *connection, const uint8_t *bytes, size_t size,
                          Micros now)
{
    if (bytes[0] != MESSAGE_INPUT || connection->stage != STAGE_SEATED)
        return;
    InputMessage input = {0};
    Stream stream = stream_reader(bytes, size);
    stream_input(&stream, &input);
    if (stream.error)
        reject(server, connection, MESSAGE_INPUT, stream.error, now);
    else
        exchange_take_input(connection, &input, now);
}

static void receive_control(Server *server, Connection *connection, const uint8_t *bytes,
                            size_t size, Micros now)
{
    Message message;
    const char *error = message_read(&message, bytes, size);
    bool seated = connection->stage == STAGE_SEATED;
    if (error)
        reject(server, connection, message.type, error, now);
    else if (message.type == MESSAGE_GOODBYE)
        connection_end(server, connection, REASON_LEFT, NULL, now);
    else if (message.type == MESSAGE_JOIN && !seated)
        admission_join(server, connection, &message.join, now);
    else if (message.type == MESSAGE_SAY && seated)
        chat_say(server, connection, message.say.text, now);
    else if (message.type <= MESSAGE_SNAPSHOT)
        reject(server, connection, message.type, "it does not belong here", now);
}

static void receive(Server *server, Connection *connection, Channel channel, const uint8_t *bytes,
                    size_t size, Micros now)
{
    if (connection->stage == STAGE_HELLO) {
        if (channel == CHANNEL_CONTROL)
            admission_hello(server, connection, bytes, size, now);
        return;
    }
    uint8_t message[MESSAGE_MAX_BYTES];
    size = secure_open(&connection->secure, channel, bytes, size, message);
    if (size == 0) {
        /* Anyone on the path can forge a packet, so that alone must not end a game. But it has
         * taken a real message's place in the reliable order, if it came that way. */
        server->stats.bad_packets++;
        if (channel == CHANNEL_CONTROL)
            connection_end(server, connection, REASON_DAMAGED, NULL, now);
        return;
    }
    if (!bucket_take(&connection->messages, MESSAGE_RATE, now))
        connection_end(server, connection, REASON_FLOOD, NULL, now);
    else if (channel == CHANNEL_STATE)
        receive_state(server, connection, message, size, now);
    else
        receive_control(server, connection, message, size, now);
}

void server_received(Server *server, uint32_t peer, Channel channel, const uint8_t *bytes,
                     size_t size, Micros now)
{
    Connection *connection = server->by_peer[peer];
    if (!connection)
        return;
    bool newcomer = connection->stage != STAGE_SEATED;
    Micros began = newcomer ? server_clock(server) : 0;
    receive(server, connection, channel, bytes, size, now);
    if (newcomer)
        server->overload.admitting += server_clock(server) - began;
}

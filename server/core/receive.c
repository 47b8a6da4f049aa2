/* The calls by which transports feed a server. Everything that a client sends passes through here,
 * and nothing in it is trusted. */
#include "server/core/connection/limits.h"
#include "server/core/lobby/requests.h"
#include "server/core/room/seating.h"
#include "server/core/server.h"
#include "server/core/server_state.h"

static void reject(Server *server, ServerSession *session, int type, const char *error, Micros now)
{
    Problem words;
    problem_set(&words, "The client sent a bad message of type %d: %s.", type, error);
    sessions_end(&server->sessions, session, REASON_MALFORMED, words.text, now);
}

static void receive_state(Server *server, ServerSession *session, const uint8_t *bytes, size_t size,
                          Micros now)
{
    if (bytes[0] != MESSAGE_INPUT || !session->seat)
        return;
    InputMessage input = {0};
    Stream stream = stream_reader(bytes, size);
    stream_input(&stream, &input);
    input.timed &= seat_knows_campaign(session->seat);
    if (input.timed)
        stream_input_times(&stream, &input);
    if (stream.error)
        reject(server, session, MESSAGE_INPUT, stream.error, now);
    else
        seat_take_input(session->seat, &input, now);
}

static void receive_chat(Server *server, ServerSession *session, const char *text, Micros now)
{
    Room *room = session->seat->room;
    ChatOutcome outcome = chat_say(&room->chat, &room->members, session->seat, text, now);
    server->stats.refused_lines += outcome != CHAT_POSTED;
    if (outcome == CHAT_FLOODED)
        sessions_end(&server->sessions, session, REASON_FLOOD, "You sent too much chat, too fast.",
                     now);
}

static void receive_request(Server *server, Seat *seat, const LobbyRequest *request, Micros now)
{
    Room *room = seat->room;
    if (!room->lobby)
        return;
    Seat *removed = requests_take(&server->directory, seat, request, now);
    if (removed)
        sessions_evict(&server->sessions, removed, REASON_REMOVED, NULL, now);
    lobby_update(&server->directory, room, now);
}

static void receive_control(Server *server, ServerSession *session, const uint8_t *bytes,
                            size_t size, Micros now)
{
    if (!message_is_known(bytes[0], session->capabilities))
        return;
    Message message;
    const char *error = message_read(&message, bytes, size);
    if (error)
        reject(server, session, message.type, error, now);
    else if (message.type == MESSAGE_GOODBYE)
        sessions_end(&server->sessions, session, REASON_LEFT, NULL, now);
    else if (message.type == MESSAGE_JOIN && !session->seat && !session->browsing)
        admission_join(&server->admission, &server->sessions, session, &message.join, now);
    else if (message.type == MESSAGE_SAY && session->seat)
        receive_chat(server, session, message.say.text, now);
    else if (message.type == MESSAGE_BROWSE && session->browsing)
        admission_browse(&server->admission, &server->sessions, session, message.browse_from, now);
    else if (message.type == MESSAGE_REQUEST && session->seat)
        receive_request(server, session->seat, &message.request, now);
    else if (message.type == MESSAGE_CHOICE && session->seat)
        seat_take_choice(session->seat, &message.choice);
    else
        reject(server, session, message.type, "it does not belong here", now);
}

static void receive(Server *server, ServerSession *session, Channel channel, const uint8_t *bytes,
                    size_t size, Micros now)
{
    Connection *connection = &session->connection;
    if (!connection->encrypted) {
        Refusal refusal = {0};
        if (channel == CHANNEL_CONTROL &&
            !handshake_answer(&server->handshake, connection, bytes, size, &refusal, now))
            sessions_refuse(&server->sessions, session, &refusal, now);
        return;
    }
    uint8_t message[MESSAGE_MAX_BYTES];
    size = secure_open(&connection->secure, channel, bytes, size, message);
    if (size == 0) {
        /* Anyone on the path can forge a packet, so that alone must not end a game. But on the
         * control channel it has taken a real message's place in the order. */
        server->stats.bad_packets++;
        if (channel == CHANNEL_CONTROL)
            sessions_end(&server->sessions, session, REASON_DAMAGED, NULL, now);
        return;
    }
    if (!bucket_take(&session->messages, MESSAGE_RATE, now))
        sessions_end(&server->sessions, session, REASON_FLOOD, NULL, now);
    else if (channel == CHANNEL_STATE)
        receive_state(server, session, message, size, now);
    else
        receive_control(server, session, message, size, now);
}

void server_connected(Server *server, Peer peer, Address address, Micros now)
{
    sessions_open(&server->sessions, peer, address, now);
}

void server_received(Server *server, Peer peer, Channel channel, const uint8_t *bytes, size_t size,
                     Micros now)
{
    ServerSession *session = sessions_find(&server->sessions, peer);
    if (!session)
        return;
    bool newcomer = !session->seat;
    Micros began = newcomer ? room_scheduler_clock(&server->scheduler) : 0;
    receive(server, session, channel, bytes, size, now);
    if (newcomer)
        server->overload.admitting += room_scheduler_clock(&server->scheduler) - began;
}

void server_disconnected(Server *server, Peer peer, Reason reason, Micros now)
{
    ServerSession *session = sessions_find(&server->sessions, peer);
    if (session)
        sessions_forget(&server->sessions, session, reason, NULL, now);
}

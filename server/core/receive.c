/* The calls by which transports feed a server. Everything that a client sends passes through here,
 * and nothing in it is trusted. */
#include "server/core/community/commands.h"
#include "server/core/community/queries.h"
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
    if (input.acknowledges && session->seat->channel.resends)
        stream_input_receipt(&stream, &input);
    if (stream.error)
        reject(server, session, MESSAGE_INPUT, stream.error, now);
    else
        seat_take_input(session->seat, &input, now);
}

static void note_chat(Server *server, ServerSession *session, ChatOutcome outcome, Micros now)
{
    server->stats.refused_lines += outcome != CHAT_TAKEN;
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
    MEMBERS_EACH (member, &room->members)
        community_publish_policy(&server->community, member);
}

static void receive_join(Server *server, ServerSession *session, const Join *join, Micros now)
{
    JoinOutcome outcome = admission_join(&server->admission, &server->sessions, session, join, now);
    if (outcome != JOIN_NOT_SEATED)
        community_welcome(&server->community, session->seat, outcome == JOIN_RESEATED);
}

static void receive_control(Server *server, ServerSession *session, const uint8_t *bytes,
                            size_t size, Micros now)
{
    if (!message_is_known(bytes[0], session->capabilities))
        return;
    Community *community = &server->community;
    Message message;
    const char *error = message_read(&message, bytes, size);
    if (error)
        reject(server, session, message.type, error, now);
    else if (message.type == MESSAGE_GOODBYE)
        sessions_end(&server->sessions, session, REASON_LEFT, NULL, now);
    else if (message.type == MESSAGE_JOIN && !session->seat && !session->browsing)
        receive_join(server, session, &message.join, now);
    else if (message.type == MESSAGE_SAY && session->seat)
        note_chat(server, session,
                  commands_take_line(community, session->seat, message.say.text, now), now);
    else if (message.type == MESSAGE_MODERATE && session->seat)
        note_chat(server, session,
                  commands_take_request(community, session->seat, &message.moderation, now), now);
    else if (message.type == MESSAGE_QUERY && (session->seat || session->browsing))
        queries_take(community, session, &message.query, now);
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

/* Each pass follows one more pointer, so that the waits of many peers overlap. */
void server_prefetch(const Server *server, uint32_t transport, const uint32_t *peers, size_t count)
{
    ServerSession *const *by_peer = server->sessions.by_peer[transport];
    for (int pass = 0; pass < 3; pass++) {
        for (const uint32_t *peer = peers; peer < peers + count; peer++) {
            const ServerSession *session =
                *peer < server->sessions.transports[transport].peers ? by_peer[*peer] : NULL;
            if (session && pass == 0)
                prefetch(session, offsetof(ServerSession, opened));
            else if (session && session->seat && pass == 1)
                seat_prefetch(session->seat);
            else if (session && session->seat)
                world_prefetch_player(session->seat->channel.world, session->seat->player);
        }
    }
}

#include "client/core/session/session.h"

#include "common/base/text.h"

#include <stdlib.h>
#include <string.h>

#define STAGE_TIMEOUT (5 * SECOND)
#define SILENCE_TIMEOUT (3 * SECOND)
#define FIRST_BACK_OFF (250 * MILLISECOND)
#define BROWSE_INTERVAL (2 * SECOND)
#define LEAST_BROWSE_INTERVAL (300 * MILLISECOND)

/* A Message takes 3 KB. The functions that build one are kept out of line, so that the stack holds
 * only the one in use and not those of every branch of the caller. */
#define NOINLINE __attribute__((noinline))

enum { MAX_DOUBLINGS = 4, FIRST_JOIN_ATTEMPTS = 8 };

static void dial(ClientSession *session, Micros now)
{
    session->stage = SESSION_DIALING;
    session->deadline = now + STAGE_TIMEOUT;
    session->transport.dial(session->transport.context);
}

void session_start(ClientSession *session, const SessionDesc *desc, Micros now)
{
    *session = (ClientSession){.transport = desc->transport, .listener = desc->listener};
    secure_random(&session->rng, sizeof session->rng);
    Join *join = &session->join;
    join->flags = (desc->spectate ? JOIN_SPECTATE : 0) | (desc->wish->is_bot ? JOIN_BOT : 0);
    text_copy(join->name, sizeof join->name, desc->name);
    text_copy(join->room, sizeof join->room, desc->room ? desc->room : "");
    text_copy(join->password, sizeof join->password, desc->password ? desc->password : "");
    session->any_room =
        desc->wish->any_room || (!join->room[0] && desc->wish->intent != INTENT_CREATE);
    session->pinned = desc->server_key;
    if (desc->server_key)
        memcpy(session->pinned_key, desc->server_key, KEY_BYTES);
    if (desc->identity) {
        join->flags |= JOIN_IDENTITY;
        session->identity = *desc->identity;
    }
    if (desc->wish->knows_rooms) {
        join->flags |= session->any_room ? JOIN_ANY_ROOM : 0;
        join->capabilities = CAPABILITIES_KNOWN & ~(CAPABILITY_RESEND | CAPABILITY_RELEASE);
        join->intent = (uint8_t)desc->wish->intent;
        join->create_flags = desc->wish->create_flags;
        text_copy(join->room_password, sizeof join->room_password, desc->wish->password);
        text_copy(join->room_type, sizeof join->room_type, desc->wish->room_type);
    }
    join->capabilities |= desc->wish->needs_baselines ? 0 : CAPABILITY_RESEND;
    join->capabilities |= desc->wish->asks_release ? CAPABILITY_RELEASE : 0;
    join->flags |= join->capabilities ? JOIN_CAPABILITIES : 0;
    if (desc->resume) {
        join->flags |= JOIN_RESUME;
        memcpy(join->token, desc->resume->token, TOKEN_BYTES);
        memcpy(session->status.server_key, desc->resume->server_key, KEY_BYTES);
        text_copy(join->room, NAME_SIZE, desc->resume->room);
    }
    dial(session, now);
}

void session_destroy(ClientSession *session)
{
    free(session->rooms);
}

bool session_may_have_community(const ClientSession *session)
{
    return (session->join.capabilities & CAPABILITY_COMMUNITY) && !session->lacks_community;
}

bool session_resume_ticket(const ClientSession *session, ResumeTicket *ticket)
{
    if (session->stage == SESSION_ENDED || !(session->join.flags & JOIN_RESUME))
        return false;
    *ticket = (ResumeTicket){0};
    memcpy(ticket->token, session->join.token, TOKEN_BYTES);
    memcpy(ticket->server_key, session->status.server_key, KEY_BYTES);
    text_copy(ticket->room, sizeof ticket->room, session->join.room);
    return true;
}

void session_send_bytes(ClientSession *session, Channel channel, const uint8_t *bytes, size_t size)
{
    uint8_t packet[PACKET_MAX_BYTES];
    size = secure_seal(&session->secure, channel, bytes, size, packet);
    session->transport.send(session->transport.context, channel, packet, size);
}

void session_send(ClientSession *session, const Message *message)
{
    uint8_t bytes[MESSAGE_MAX_BYTES];
    size_t size = message_write(message, bytes);
    session_send_bytes(session, CHANNEL_CONTROL, bytes, size);
}

static NOINLINE void send_line(ClientSession *session, uint32_t number)
{
    session_send(session, &(Message){.type = MESSAGE_SAY,
                                     .say = session->last_said[number % SESSION_KEPT_LINES]});
}

void session_say(ClientSession *session, const char *text)
{
    text_copy(session->last_said[session->said % SESSION_KEPT_LINES].text, CHAT_SIZE, text);
    send_line(session, session->said++);
}

/* Sends again the chat lines that the last connection lost, and adopts the server's count. */
static void repeat_lines(ClientSession *session, uint32_t received)
{
    /* A client that resumed with a ticket has said less than the server has received. */
    bool behind = session->resumed && session->said > received;
    uint32_t lost = behind ? MIN(session->said - received, SESSION_KEPT_LINES) : 0;
    Say lines[SESSION_KEPT_LINES];
    for (uint32_t i = 0; i < lost; i++)
        lines[i] = session->last_said[(session->said - lost + i) % SESSION_KEPT_LINES];
    session->said = received;
    for (uint32_t i = 0; i < lost; i++)
        session_say(session, lines[i].text);
}

static void disconnect(ClientSession *session, Reason reason, const char *text)
{
    session->transport.close(session->transport.context);
    session->status.reason = reason;
    text_copy_clean(session->status.text, SENTENCE_SIZE,
                    text && text[0] ? text : reason_text(reason));
}

static void end(ClientSession *session, Reason reason, const char *text)
{
    disconnect(session, reason, text);
    session->stage = SESSION_ENDED;
    session->status.phase = CLIENT_ENDED;
    listener_emit(&session->listener, (Event){.type = EVENT_ENDED, .reason = reason});
}

static bool is_encrypted(const ClientSession *session)
{
    return session->stage >= SESSION_JOIN_SENT && session->stage <= SESSION_BROWSING;
}

static NOINLINE void say_goodbye(ClientSession *session)
{
    if (is_encrypted(session))
        session_send(session, &(Message){.type = MESSAGE_GOODBYE, .goodbye.reason = REASON_LEFT});
}

void session_leave(ClientSession *session)
{
    say_goodbye(session);
    if (session->stage != SESSION_ENDED)
        end(session, REASON_LEFT, NULL);
}

void session_reject(ClientSession *session, int message_type, const char *error)
{
    Problem words;
    problem_set(&words, "The server sent a bad message of type %d: %s. Tell its host.",
                message_type, error);
    say_goodbye(session);
    end(session, REASON_MALFORMED, words.text);
}

/* A first join gives up quickly, since the address may be wrong. Someone who has played waits out
 * whatever can pass. */
static bool is_worth_retrying(const ClientSession *session, Reason reason)
{
    switch (reason) {
    case REASON_TIMEOUT:
    case REASON_BUSY:
    case REASON_BACKLOG:
    case REASON_DAMAGED:
    case REASON_RESUME:
        return session->has_played || session->status.attempts < FIRST_JOIN_ATTEMPTS;
    case REASON_UNREACHABLE:
    case REASON_SHUTDOWN:
    case REASON_DRAINING:
    case REASON_FULL:
    case REASON_OVERLOADED:
    case REASON_ROOM_FULL:
        return session->has_played;
    default:
        return false;
    }
}

static void lose(ClientSession *session, Reason reason, const char *text, Micros now)
{
    if (!is_worth_retrying(session, reason)) {
        end(session, reason, text);
        return;
    }
    disconnect(session, reason, text);
    if (reason == REASON_RESUME || reason == REASON_SHUTDOWN)
        session->join.flags &= (uint8_t)~JOIN_RESUME;
    if (reason == REASON_ROOM_FULL && session->any_room)
        session->join.room[0] = '\0';

    /* The random part keeps a restarted server from meeting all its clients at once. */
    Micros wait = FIRST_BACK_OFF << MIN(session->status.attempts, MAX_DOUBLINGS);
    session->status.attempts++;
    session->stage = SESSION_WAITING;
    session->deadline = now + wait / 2 + rng_between(&session->rng, 0, (int32_t)(wait / 2));
    if (session->status.phase == CLIENT_PLAYING) {
        session->status.phase = CLIENT_RECONNECTING;
        listener_emit(&session->listener, (Event){.type = EVENT_LOST, .reason = reason});
    }
}

void session_browse_from(ClientSession *session, uint32_t first)
{
    if (first != session->browse_from)
        session->next_browse = session->last_browse + LEAST_BROWSE_INTERVAL;
    session->browse_from = first;
}

/* Asking again keeps both the list and the connection alive. */
static NOINLINE void browse(ClientSession *session, Micros now)
{
    session->last_browse = now;
    session->next_browse = now + BROWSE_INTERVAL;
    session_send(session, &(Message){.type = MESSAGE_BROWSE, .browse_from = session->browse_from});
}

void session_update(ClientSession *session, Micros now)
{
    if (session->stage == SESSION_BROWSING && now >= session->next_browse)
        browse(session, now);
    if (session->stage == SESSION_ENDED || now < session->deadline)
        return;
    if (session->stage == SESSION_WAITING)
        dial(session, now);
    else
        lose(session, session->stage == SESSION_DIALING ? REASON_UNREACHABLE : REASON_TIMEOUT, NULL,
             now);
}

void session_disconnected(ClientSession *session, Micros now)
{
    if (session->stage != SESSION_ENDED && session->stage != SESSION_WAITING)
        lose(session, REASON_TIMEOUT, NULL, now);
}

static NOINLINE size_t write_hello(const ClientSession *session, uint8_t bytes[MESSAGE_MAX_BYTES])
{
    Message message = {.type = MESSAGE_HELLO,
                       .hello = {.oldest = PROTOCOL_OLDEST, .newest = PROTOCOL_NEWEST}};
    memcpy(message.hello.ephemeral_key, session->ephemeral.public_key, KEY_BYTES);
    return message_write(&message, bytes);
}

void session_connected(ClientSession *session, Micros now)
{
    if (session->stage != SESSION_DIALING)
        return;
    session->ephemeral = key_pair_new();
    uint8_t hello[MESSAGE_MAX_BYTES];
    size_t size = write_hello(session, hello);
    session->transport.send(session->transport.context, CHANNEL_CONTROL, hello, size);
    session->stage = SESSION_HELLO_SENT;
    session->deadline = now + STAGE_TIMEOUT;
}

static NOINLINE void send_join(ClientSession *session)
{
    if (session->join.flags & JOIN_IDENTITY)
        session->join.proof = player_key_prove(&session->identity, &session->secure);
    session_send(session, &(Message){.type = MESSAGE_JOIN, .join = session->join});
}

static void take_keys(ClientSession *session, const Keys *keys, const uint8_t *bytes, size_t size)
{
    if (keys->version < PROTOCOL_OLDEST || keys->version > PROTOCOL_NEWEST) {
        end(session, REASON_VERSION, NULL);
        return;
    }
    if (session->pinned && memcmp(keys->identity_key, session->pinned_key, KEY_BYTES) != 0) {
        end(session, REASON_SERVER_KEY, NULL);
        return;
    }
    uint8_t hello[MESSAGE_MAX_BYTES];
    Transcript transcript = {hello, bytes, write_hello(session, hello), size};
    if (!secure_start_client(&session->secure, &session->ephemeral, keys->identity_key,
                             keys->ephemeral_key, transcript)) {
        session_reject(session, MESSAGE_KEYS, "its keys are not usable");
        return;
    }
    session->ephemeral = (KeyPair){0};
    /* A token goes only to the server that gave it. */
    if (memcmp(keys->identity_key, session->status.server_key, KEY_BYTES) != 0)
        session->join.flags &= (uint8_t)~JOIN_RESUME;
    memcpy(session->status.server_key, keys->identity_key, KEY_BYTES);
    session->stage = SESSION_JOIN_SENT;
    send_join(session);
}

static void take_welcome(ClientSession *session, const Welcome *welcome)
{
    Join *join = &session->join;
    session->resumed = join->flags & JOIN_RESUME;
    session->stage = SESSION_JOINED;
    session->lacks_community = !(welcome->capabilities & CAPABILITY_COMMUNITY);
    join->flags |= JOIN_RESUME;
    join->last_line = welcome->last_line;
    memcpy(join->token, welcome->token, TOKEN_BYTES);
    /* After a restart, the team meets again in a room of the same name. */
    text_copy(join->room, sizeof join->room, welcome->room);
    /* A room that this client made is now one to come back to. */
    join->intent = join->intent == INTENT_JOIN ? INTENT_JOIN : INTENT_QUICK_PLAY;
    repeat_lines(session, welcome->lines_said);
}

static void take_rooms(ClientSession *session, const RoomList *list, Micros now)
{
    if (!session->rooms)
        session->rooms = allocate(1, sizeof *session->rooms);
    RoomList *kept = session->rooms;
    *kept = *list;
    text_copy_clean(kept->server, sizeof kept->server, list->server);
    for (uint32_t i = 0; i < list->count; i++) {
        text_copy_clean(kept->rows[i].name, NAME_SIZE, list->rows[i].name);
        text_copy_clean(kept->rows[i].mode, LABEL_SIZE, list->rows[i].mode);
    }
    if (session->stage != SESSION_BROWSING)
        session->next_browse = now + BROWSE_INTERVAL;
    session->stage = SESSION_BROWSING;
    session->status.phase = CLIENT_BROWSING;
    session->status.attempts = 0;
}

/* Whoever is first back after a restart makes the room again, as it last was. A lock, or a password
 * that this client does not know, cannot be restored, so such a room comes back private. */
static void note_room(ClientSession *session, uint8_t flags, bool is_listed)
{
    Join *join = &session->join;
    session->room_flags = flags;
    session->room_is_listed = is_listed;
    bool loses_guard =
        (flags & ROOM_LOCKED) || ((flags & ROOM_HAS_PASSWORD) && !join->room_password[0]);
    join->create_flags = (join->create_flags & CREATE_START_AT_ONCE) | CREATE_IF_MISSING |
                         (is_listed && !loses_guard ? CREATE_PUBLIC : 0);
}

static bool expects_rooms(const ClientSession *session)
{
    return session->stage == SESSION_BROWSING ||
           (session->stage == SESSION_JOIN_SENT && session->join.intent == INTENT_BROWSE);
}

static bool answers_a_query(const Message *message)
{
    return message->type == MESSAGE_ROOM_TYPE || message->type == MESSAGE_BOARD ||
           message->type == MESSAGE_BOARD_ROW;
}

static bool take_message(ClientSession *session, const Message *message, const uint8_t *bytes,
                         size_t size, Micros now)
{
    SessionStage stage = session->stage;
    session->deadline = now + (stage == SESSION_JOINED ? SILENCE_TIMEOUT : STAGE_TIMEOUT);
    if (message->type == MESSAGE_GOODBYE)
        lose(session, (Reason)message->goodbye.reason, message->goodbye.text, now);
    else if (stage == SESSION_HELLO_SENT && message->type == MESSAGE_KEYS)
        take_keys(session, &message->keys, bytes, size);
    else if (stage == SESSION_JOIN_SENT && message->type == MESSAGE_WELCOME)
        take_welcome(session, &message->welcome);
    else if (message->type == MESSAGE_ROOMS && expects_rooms(session))
        take_rooms(session, &message->rooms, now);
    else if (stage == SESSION_BROWSING && answers_a_query(message))
        return true;
    else if (stage != SESSION_JOINED || message->type == MESSAGE_WELCOME)
        session_reject(session, message->type, "it does not belong here");
    else if (message->type == MESSAGE_LINE && message->line.number > 0)
        session->join.last_line = message->line.number;
    else if (message->type == MESSAGE_SETTING && strcmp(message->setting.key, "public") == 0)
        note_room(session, session->room_flags, message->setting.value);
    else if (message->type == MESSAGE_LOBBY)
        note_room(session, message->lobby.flags, session->room_is_listed);
    else if (message->type == MESSAGE_POLICY)
        text_copy_clean(session->join.room_type, LABEL_SIZE, message->policy.room_type);
    return session->stage == SESSION_JOINED;
}

bool session_receive_control(ClientSession *session, const uint8_t *packet, size_t size,
                             Message *message, Micros now)
{
    uint8_t opened[MESSAGE_MAX_BYTES];
    if (is_encrypted(session)) {
        size = secure_open(&session->secure, CHANNEL_CONTROL, packet, size, opened);
        packet = opened;
        if (size == 0) {
            lose(session, REASON_DAMAGED, NULL, now);
            return false;
        }
    } else if (session->stage != SESSION_HELLO_SENT) {
        return false;
    }
    if (size > 0 && !message_is_known(packet[0], session->join.capabilities)) {
        /* Only the next step of a handshake earns it more time. */
        if (session->stage == SESSION_JOINED)
            session->deadline = now + SILENCE_TIMEOUT;
        return false;
    }
    const char *error = message_read(message, packet, size);
    if (error)
        session_reject(session, message->type, error);
    return !error && take_message(session, message, packet, size, now);
}

size_t session_receive_state(ClientSession *session, const uint8_t *packet, size_t size,
                             uint8_t message[MESSAGE_MAX_BYTES], Micros now)
{
    if (session->stage != SESSION_JOINED)
        return 0;
    size = secure_open(&session->secure, CHANNEL_STATE, packet, size, message);
    if (size > 0)
        session->deadline = now + SILENCE_TIMEOUT;
    return size;
}

void session_begin_play(ClientSession *session)
{
    session->has_played = true;
    session->status.phase = CLIENT_PLAYING;
    session->status.attempts = 0;
    listener_emit(&session->listener, (Event){.type = EVENT_JOINED, .count = session->resumed});
}

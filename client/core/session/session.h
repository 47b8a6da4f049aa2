/* A client's session with a server. It runs the handshake and the encrypted channel, notices when
 * the server has gone silent, and reconnects with back-off. If the server still holds the player's
 * place, the session resumes it. */
#pragma once

#include "client/core/session/event.h"
#include "client/core/session/status.h"
#include "common/base/rng.h"
#include "common/base/transport.h"

typedef enum SessionStage {
    SESSION_WAITING, /* to dial again */
    SESSION_DIALING,
    SESSION_HELLO_SENT,
    SESSION_JOIN_SENT,
    SESSION_JOINED,
    SESSION_BROWSING,
    SESSION_ENDED,
} SessionStage;

enum { SESSION_KEPT_LINES = 8 };

typedef struct ClientSession {
    SessionStage stage;
    Micros deadline; /* of this stage; once joined, of the server's silence */
    ClientTransport transport;
    SecureChannel secure;
    Listener listener;
    ClientStatus status;
    bool has_played, resumed;
    bool lacks_community; /* as its last welcome said */
    Rng rng;
    KeyPair ephemeral;
    bool pinned;
    uint8_t pinned_key[KEY_BYTES];
    PlayerKey identity; /* if the join has JOIN_IDENTITY */
    Join join;
    bool any_room; /* the player asked for none in particular */
    bool room_is_listed;
    uint8_t room_flags; /* from its lobby, if it has one */
    uint32_t said;      /* lines of chat, since the first join to this place */
    Say last_said[SESSION_KEPT_LINES];
    RoomList *rooms; /* once a list has come; its texts are clean */
    uint32_t browse_from;
    Micros next_browse, last_browse;
} ClientSession;

/* The members mean the same as those of a ClientDesc. */
typedef struct SessionDesc {
    ClientTransport transport;
    Listener listener;
    const char *name, *room, *password;
    const uint8_t *server_key;
    const PlayerKey *identity;
    const ResumeTicket *resume;
    bool spectate;
    const RoomWish *wish;
} SessionDesc;

/* Dials at once. */
void session_start(ClientSession *session, const SessionDesc *desc, Micros now);
void session_destroy(ClientSession *session);

void session_connected(ClientSession *session, Micros now);
void session_disconnected(ClientSession *session, Micros now);
void session_update(ClientSession *session, Micros now);

/* Deals with the session's own messages. For a control message that is the game's, WELCOME
 * included, fills `message` and gives true. */
bool session_receive_control(ClientSession *session, const uint8_t *packet, size_t size,
                             Message *message, Micros now);

/* Gives the message's size, or 0 if there is nothing to act on. */
size_t session_receive_state(ClientSession *session, const uint8_t *packet, size_t size,
                             uint8_t message[MESSAGE_MAX_BYTES], Micros now);

/* Whether to send the messages of CAPABILITY_COMMUNITY. A client that browses gets no welcome and
 * cannot know, but an older server ignores them. */
bool session_may_have_community(const ClientSession *session);

bool session_resume_ticket(const ClientSession *session, ResumeTicket *ticket);

/* Everything needed to play has arrived. */
void session_begin_play(ClientSession *session);

void session_send_bytes(ClientSession *session, Channel channel, const uint8_t *bytes, size_t size);
void session_send(ClientSession *session, const Message *message);

/* The line is kept, and sent again after a resume if the server turns out not to have it. */
void session_say(ClientSession *session, const char *text);

/* Asks for the page of rooms that starts at `first`, from now on. */
void session_browse_from(ClientSession *session, uint32_t first);

/* Both say goodbye and end the session for good. The second is for a malformed message. */
void session_leave(ClientSession *session);
void session_reject(ClientSession *session, int message_type, const char *error);

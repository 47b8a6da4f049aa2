/* A session is one client's stay on one connection: a handshake, a join, and then play in a seat.
 * This module keeps the sessions of every transport, times them out and ends them. When a session
 * ends, it decides whether the seat is held for a resume or freed. */
#pragma once

#include "server/core/room/directory.h"
#include "server/core/session/refusal.h"
#include "server/core/session/session_log.h"

typedef struct ServerSession {
    Connection connection; /* first, so that a seat's connection leads back to its session */
    Seat *seat;            /* NULL until it has joined */
    TokenBucket messages;
    Micros opened;
    LoggedJoin logged;
    uint32_t capabilities; /* that the client and the server share, once it has asked to join */
    bool browsing; /* it has been let in to choose a room, and will connect again to join one */
    Micros last_browsed;
    TokenBucket pages, type_lists, boards;
    char identity[FINGERPRINT_SIZE]; /* once it has been proved */
} ServerSession;

typedef struct SessionsDesc {
    const TransportDesc *transports; /* MAX_TRANSPORTS of them, which are copied */
    RoomDirectory *directory;
    ServerStats *stats;
} SessionsDesc;

typedef struct Sessions {
    Pool pool;
    TransportDesc transports[MAX_TRANSPORTS];
    ServerSession **by_peer[MAX_TRANSPORTS];
    uint32_t seated;
    RoomDirectory *directory;
    ServerStats *stats;
    Micros hold, idle_limit; /* the owner sets these; the second is 0 for no limit */
    SessionLog log;
} Sessions;

void sessions_init(Sessions *sessions, const SessionsDesc *desc);

/* Forgets every session, without a word to its client. */
void sessions_destroy(Sessions *sessions);

void sessions_open(Sessions *sessions, Peer peer, Address address, Micros now);

/* Gives NULL if the peer has no session. */
static inline ServerSession *sessions_find(const Sessions *sessions, Peer peer)
{
    return sessions->by_peer[peer.transport][peer.number];
}

/* Ends the sessions that have been silent too long, and frees the seats of those who are
 * idle or have been absent too long. */
void sessions_check_timeouts(Sessions *sessions, Micros now);

/* Ends the session of a seat, or frees the seat if it has none. `text` is as in sessions_end. */
void sessions_evict(Sessions *sessions, Seat *seat, Reason reason, const char *text, Micros now);

/* Tells the client why, hangs up and frees the session. `text` is NULL for the usual sentence. */
void sessions_end(Sessions *sessions, ServerSession *session, Reason reason, const char *text,
                  Micros now);
void sessions_refuse(Sessions *sessions, ServerSession *session, const Refusal *refusal,
                     Micros now);

/* Frees a session whose connection is already gone. */
void sessions_forget(Sessions *sessions, ServerSession *session, Reason reason, const char *text,
                     Micros now);

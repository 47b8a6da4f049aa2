#include "server/core/session/session.h"

#include "server/core/connection/limits.h"
#include "server/core/room/seating.h"

#include <stdlib.h>

#define IDLE_WARNING (15 * SECOND)

_Static_assert(offsetof(ServerSession, connection) == 0, "a connection leads back to its session");

void sessions_init(Sessions *sessions, const SessionsDesc *desc)
{
    *sessions = (Sessions){.directory = desc->directory, .stats = desc->stats};
    uint32_t peers = 0;
    for (size_t i = 0; i < MAX_TRANSPORTS; i++) {
        sessions->transports[i] = desc->transports[i];
        if (desc->transports[i].peers > 0)
            sessions->by_peer[i] = allocate(desc->transports[i].peers, sizeof(ServerSession *));
        peers += desc->transports[i].peers;
    }
    pool_init(&sessions->pool, growing_pool(sizeof(ServerSession), peers));
}

void sessions_destroy(Sessions *sessions)
{
    POOL_EACH (ServerSession, session, &sessions->pool)
        sessions_forget(sessions, session, REASON_SHUTDOWN, NULL, 0);
    pool_destroy(&sessions->pool);
    for (size_t i = 0; i < MAX_TRANSPORTS; i++)
        free(sessions->by_peer[i]);
}

void sessions_open(Sessions *sessions, Peer peer, Address address, Micros now)
{
    ASSERT(peer.transport < MAX_TRANSPORTS);
    const TransportDesc *transport = &sessions->transports[peer.transport];
    ASSERT(peer.number < transport->peers && !sessions_find(sessions, peer));
    ServerSession *session = pool_take(&sessions->pool);
    session->connection =
        (Connection){.transport = &transport->calls, .peer = peer, .address = address};
    session->opened = now;
    sessions->by_peer[peer.transport][peer.number] = session;
}

static void check_idleness(Sessions *sessions, Seat *seat, Micros now)
{
    Micros left = sessions->idle_limit - seat->activity.idle;
    bool due_warning = left <= MIN(IDLE_WARNING, sessions->idle_limit / 2);
    if (due_warning && !seat->warned_idle && seat->connection)
        chat_notify(seat->connection,
                    "You seem to be idle. Move, shoot or chat to keep your place.");
    seat->warned_idle = due_warning;
    if (left <= 0)
        sessions_evict(sessions, seat, REASON_IDLE, NULL, now);
}

void sessions_check_timeouts(Sessions *sessions, Micros now)
{
    POOL_EACH (Seat, seat, &sessions->directory->seats) {
        seat_update(seat, now);
        if (sessions->idle_limit)
            check_idleness(sessions, seat, now);
    }
    POOL_EACH (ServerSession, session, &sessions->pool) {
        const Seat *seat = session->seat;
        /* Only an input shows that a seated client is still there. */
        bool timed_out =
            seat ? now - seat->channel.last_input > SILENCE_TIMEOUT ||
                       activity_hold_left(&seat->activity, sessions->hold) < -SILENCE_TIMEOUT
                 : now - MAX(session->opened, session->last_browsed) > JOIN_TIMEOUT;
        if (timed_out)
            sessions_end(sessions, session, REASON_TIMEOUT, NULL, now);
        else if (session->browsing && now - session->opened > BROWSE_TIMEOUT)
            sessions_end(sessions, session, REASON_IDLE, NULL, now);
        else if (seat)
            session_log_catch_up(&session->logged, seat, now);
    }
    session_log_summarise(&sessions->log, now);
}

void sessions_evict(Sessions *sessions, Seat *seat, Reason reason, const char *text, Micros now)
{
    if (seat->connection)
        sessions_end(sessions, (ServerSession *)seat->connection, reason, text, now);
    else
        directory_free_seat(sessions->directory, seat, now);
}

void sessions_end(Sessions *sessions, ServerSession *session, Reason reason, const char *text,
                  Micros now)
{
    connection_close(&session->connection, reason, text ? text : reason_text(reason));
    sessions_forget(sessions, session, reason, text, now);
}

void sessions_refuse(Sessions *sessions, ServerSession *session, const Refusal *refusal, Micros now)
{
    const char *text = refusal->words.text;
    sessions_end(sessions, session, refusal->reason, text[0] ? text : NULL, now);
}

static bool may_come_back(const Sessions *sessions, const Seat *seat, Reason reason)
{
    return (reason == REASON_TIMEOUT || reason == REASON_BACKLOG || reason == REASON_DAMAGED) &&
           seat->confirmed && activity_hold_left(&seat->activity, sessions->hold) > 0;
}

static void release_seat(Sessions *sessions, Seat *seat, Reason reason, Micros now)
{
    seat_detach(seat);
    sessions->seated--;
    if (reason == REASON_REPLACED)
        return; /* the connection that replaces this one is about to be attached */
    if (may_come_back(sessions, seat, reason)) {
        seat->held_until = now + activity_hold_left(&seat->activity, sessions->hold);
        seat_show_away(seat);
    } else {
        directory_free_seat(sessions->directory, seat, now);
    }
}

void sessions_forget(Sessions *sessions, ServerSession *session, Reason reason, const char *text,
                     Micros now)
{
    session_log_end(&sessions->log, &session->logged, session->seat, session->connection.address,
                    reason, text ? text : reason_text(reason), now);
    if (!session->browsing)
        (session->seat ? sessions->stats->drops : sessions->stats->refusals)[reason]++;
    if (session->seat)
        release_seat(sessions, session->seat, reason, now);
    Peer peer = session->connection.peer;
    sessions->by_peer[peer.transport][peer.number] = NULL;
    session->connection.secure = (SecureChannel){0};
    pool_return(&sessions->pool, session);
}

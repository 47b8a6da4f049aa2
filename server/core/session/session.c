#include "server/core/session/session.h"

#include "common/base/log.h"
#include "server/core/connection/limits.h"
#include "server/core/room/seating.h"

#include <stdlib.h>

_Static_assert(offsetof(ServerSession, connection) == 0, "a connection leads back to its session");

void sessions_init(Sessions *sessions, const SessionsDesc *desc)
{
    *sessions = (Sessions){
        .directory = desc->directory, .stats = desc->stats, .resume_seconds = desc->resume_seconds};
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

void sessions_check_timeouts(Sessions *sessions, Micros now)
{
    POOL_EACH (ServerSession, session, &sessions->pool) {
        const Seat *seat = session->seat;
        /* Only an input shows that a seated client is still there. */
        Micros waited = now - (seat ? seat->channel.last_input : session->opened);
        if (waited > (seat ? SILENCE_TIMEOUT : JOIN_TIMEOUT))
            sessions_end(sessions, session, REASON_TIMEOUT, NULL, now);
        else if (seat && seat_plays(seat) && now - seat->channel.last_present > AWAY_AFTER)
            world_set_away(seat->room->world, seat->player, true);
    }
}

void sessions_evict(Sessions *sessions, Seat *seat, Reason reason, const char *text, Micros now)
{
    if (seat->connection)
        sessions_end(sessions, (ServerSession *)seat->connection, reason, text, now);
    else
        directory_free_seat(sessions->directory, seat);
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

static void log_end(Sessions *sessions, const ServerSession *session, Reason reason,
                    const char *text, Micros now)
{
    if (reason == REASON_SHUTDOWN)
        return;
    LogLevel level =
        bucket_take(&sessions->log_lines[reason], LOG_RATE, now) ? LOG_INFO : LOG_DEBUG;
    char address[ADDRESS_TEXT_SIZE];
    address_format(session->connection.address, address);
    const Seat *seat = session->seat;
    if (seat && reason == REASON_LEFT)
        log_write(level, "\"%s\" left room \"%s\"", seat->name, seat->room->name);
    else if (seat)
        log_write(level, "dropped \"%s\" at %s (%s): %s", seat->name, address, reason_name(reason),
                  text ? text : reason_text(reason));
    else if (reason != REASON_LEFT)
        log_write(level, "refused %s (%s): %s", address, reason_name(reason),
                  text ? text : reason_text(reason));
}

static bool may_come_back(const Sessions *sessions, const Seat *seat, Reason reason)
{
    return (reason == REASON_TIMEOUT || reason == REASON_BACKLOG || reason == REASON_DAMAGED) &&
           seat->confirmed && sessions->resume_seconds > 0;
}

static void release_seat(Sessions *sessions, Seat *seat, Reason reason, Micros now)
{
    seat_detach(seat);
    sessions->seated--;
    if (reason == REASON_REPLACED)
        return; /* the connection that replaces this one is about to be attached */
    if (may_come_back(sessions, seat, reason)) {
        seat->held_until = now + sessions->resume_seconds * SECOND;
        seat_show_away(seat);
    } else {
        directory_free_seat(sessions->directory, seat);
    }
}

void sessions_forget(Sessions *sessions, ServerSession *session, Reason reason, const char *text,
                     Micros now)
{
    log_end(sessions, session, reason, text, now);
    (session->seat ? sessions->stats->drops : sessions->stats->refusals)[reason]++;
    if (session->seat)
        release_seat(sessions, session->seat, reason, now);
    Peer peer = session->connection.peer;
    sessions->by_peer[peer.transport][peer.number] = NULL;
    session->connection.secure = (SecureChannel){0};
    pool_return(&sessions->pool, session);
}

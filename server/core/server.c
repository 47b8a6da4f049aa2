#include "server/core/server.h"

#include "common/base/log.h"
#include "server/core/lobby/lobby.h"
#include "server/core/server_state.h"

#include <stdlib.h>

#define UPKEEP_INTERVAL (250 * MILLISECOND)

Server *server_create(const ServerDesc *desc)
{
    const ServerConfig *config = &desc->config;
    Server *server = allocate(1, sizeof *server);
    server->today = desc->today;
    server->scheduler = (RoomScheduler){
        .stats = &server->stats, .overload = &server->overload, .clock = desc->clock};
    directory_init(&server->directory, &(DirectoryDesc){
                                           .scheduler = &server->scheduler,
                                           .default_room = config->room,
                                           .other_games = config->other_games,
                                           .other_game_count = config->other_game_count,
                                           .named_rooms = config->named_rooms,
                                           .named_room_count = config->named_room_count,
                                           .max_seats = config->max_players,
                                           .max_rooms = config->max_rooms,
                                           .seed = config->seed,
                                           .first_tick = desc->first_tick,
                                       });
    sessions_init(&server->sessions, &(SessionsDesc){
                                         .transports = desc->transports,
                                         .directory = &server->directory,
                                         .stats = &server->stats,
                                         .resume_seconds = config->resume_seconds,
                                         .idle_seconds = config->idle_seconds,
                                     });
    handshake_init(&server->handshake, &config->identity, &server->bans, &server->overload);
    admission_init(&server->admission, &(AdmissionDesc){
                                           .server_name = config->name,
                                           .password = config->password,
                                           .max_per_address = config->max_per_address,
                                           .overload = &server->overload,
                                       });
    return server;
}

void server_destroy(Server *server)
{
    server->directory.stopping = true;
    sessions_destroy(&server->sessions);
    directory_destroy(&server->directory);
    bans_destroy(&server->bans);
    free(server);
}

void server_set_web_address(Server *server, const WebAddress *web)
{
    server->admission.profile.web = *web;
}

void server_shut_down(Server *server, Micros now)
{
    server->directory.stopping = true;
    POOL_EACH (ServerSession, session, &server->sessions.pool)
        sessions_end(&server->sessions, session, REASON_SHUTDOWN, NULL, now);
    directory_expire_seats(&server->directory, NEVER);
}

static void close_drained_rooms(Server *server, Micros now)
{
    POOL_EACH (Seat, seat, &server->directory.seats)
        if (now >= server->drain_by || world_is_played_out(seat->room->world) ||
            lobby_is_open(seat->room))
            sessions_evict(&server->sessions, seat, REASON_SHUTDOWN, NULL, now);
}

static void update_lobbies(RoomDirectory *directory, Micros now)
{
    if (directory->made_rooms == 0)
        return;
    POOL_EACH (Room, room, &directory->rooms)
        if (room->lobby)
            lobby_update(directory, room, now);
}

void server_advance(Server *server, Micros now)
{
    room_scheduler_run(&server->scheduler, now);
    if (now < server->next_upkeep)
        return;
    server->next_upkeep = now + UPKEEP_INTERVAL;
    if (server->today)
        directory_set_day(&server->directory, server->today());
    sessions_check_timeouts(&server->sessions, now);
    directory_expire_seats(&server->directory, now);
    update_lobbies(&server->directory, now);
    if (server_is_draining(server))
        close_drained_rooms(server, now);
}

Micros server_deadline(const Server *server)
{
    if (server->directory.rooms.live > 0)
        return schedule_deadline(&server->scheduler.schedule);
    return server->sessions.pool.live > 0 ? server->next_upkeep : NEVER;
}

void server_note_work(Server *server, Micros worked, Micros now)
{
    static const char *const measures[] = {
        "taking new players again", "refusing new players",
        "refusing new players and sending 15 snapshots a second",
        "refusing new players and sending 10 snapshots a second"};
    Overload *overload = &server->overload;
    int before = overload->level;
    overload_note_work(overload, worked, now);
    /* A server that is about to sleep would never find out that it had recovered. */
    if (server->directory.rooms.live == 0)
        overload->level = OVERLOAD_NONE;
    if (overload->level != before)
        log_write(overload->level > before ? LOG_WARNING : LOG_INFO,
                  "busy %d%% of the time with %u players: %s", overload->percent,
                  server_players(server), measures[overload->level]);
}

uint32_t server_players(const Server *server)
{
    return server->sessions.seated;
}

bool server_is_draining(const Server *server)
{
    return server->admission.draining;
}

bool server_is_drained(const Server *server)
{
    return server_is_draining(server) && server->directory.rooms.live == 0;
}

const ServerStats *server_stats(const Server *server)
{
    return &server->stats;
}

const Overload *server_overload(const Server *server)
{
    return &server->overload;
}

Usage server_usage(const Server *server)
{
    Usage usage = directory_usage(&server->directory);
    usage_add_pool(&usage, POOL_OF_connections, &server->sessions.pool);
    return usage;
}

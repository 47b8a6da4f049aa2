#include "server/core/server.h"

#include "common/base/calendar.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "server/core/community/ballot.h"
#include "server/core/lobby/lobby.h"
#include "server/core/server_state.h"

#include <stdlib.h>

#define UPKEEP_INTERVAL (250 * MILLISECOND)

Server *server_create(const ServerDesc *desc)
{
    const ServerConfig *config = &desc->config;
    Server *server = allocate(1, sizeof *server);
    server->calendar = server->access.calendar = desc->calendar;
    server->scheduler = (RoomScheduler){.stats = &server->stats,
                                        .overload = &server->overload,
                                        .clock = desc->clock,
                                        .has_bursts = desc->has_bursts};
    directory_init(&server->directory, &(DirectoryDesc){
                                           .scheduler = &server->scheduler,
                                           .max_seats = config->max_players,
                                           .max_rooms = config->max_rooms,
                                           .seed = config->seed,
                                           .first_tick = desc->first_tick,
                                       });
    server->directory.round_sink = (RoundSink){.stats = &server->stats, .calendar = desc->calendar};
    server->directory.replay_sink.calendar = desc->calendar;
    sessions_init(&server->sessions, &(SessionsDesc){
                                         .transports = desc->transports,
                                         .directory = &server->directory,
                                         .stats = &server->stats,
                                     });
    handshake_init(&server->handshake, &config->identity, &server->access, &server->overload);
    admission_init(&server->admission, &server->access, &server->overload);
    server->community = (Community){.access = &server->access, .sessions = &server->sessions};
    server_configure(server, config);
    return server;
}

void server_configure(Server *server, const ServerConfig *config)
{
    RoomDirectory *directory = &server->directory;
    directory_set_types(directory, &config->room, config->other_types, config->other_type_count,
                        &config->maps);
    POOL_EACH (Room, room, &directory->rooms)
        if (room->lobby)
            lobby_follow_catalog(directory, room);
    directory->replay_sink.is_wanted = config->record;
    text_copy(directory->replay_sink.server_name, NAME_SIZE, config->name);
    server->scheduler.sends_every_tick = config->snapshot_rate == SNAPSHOT_RATE_60;
    server->sessions.hold = config->resume_seconds * SECOND;
    server->sessions.idle_limit = config->idle_seconds * SECOND;
    server->access.allow_list = config->allow_list;
    AdmissionLimits limits = {config->max_players, config->max_per_address,
                              config->limits_spectators ? config->max_spectators : INT32_MAX};
    admission_configure(&server->admission, config->name, config->password, limits);
    community_configure(&server->community, &config->community);
}

void server_set_hooks(Server *server, const ServerHooks *hooks)
{
    server->community.hooks = *hooks;
    server->directory.round_sink.take = hooks->keep_round;
    server->directory.round_sink.context = hooks->records;
    POOL_EACH (Room, room, &server->directory.rooms)
        room_stop_recording(room);
    server->directory.replay_sink.hooks = hooks->replays;
}

void server_destroy(Server *server)
{
    server->directory.stopping = server->directory.round_sink.closing = true;
    sessions_destroy(&server->sessions);
    directory_destroy(&server->directory);
    access_control_destroy(&server->access);
    free(server);
}

void server_set_web_address(Server *server, const WebAddress *web)
{
    server->admission.profile.web = *web;
}

void server_shut_down(Server *server, Micros now)
{
    server->directory.stopping = server->directory.round_sink.closing = true;
    POOL_EACH (ServerSession, session, &server->sessions.pool)
        sessions_end(&server->sessions, session, REASON_SHUTDOWN, NULL, now);
    directory_expire_seats(&server->directory, NEVER);
}

static bool is_between_rounds(const Room *room)
{
    return world_is_played_out(room->world) || lobby_is_open(room);
}

static void close_drained_rooms(Server *server, Micros now)
{
    bool time_is_up = now >= server->drain_by;
    server->directory.round_sink.closing |= time_is_up;
    POOL_EACH (const Room, room, &server->directory.rooms)
        server->rounds_cut_short +=
            time_is_up && !is_between_rounds(room) && world_round(room->world)->phase != ROUND_OVER;
    POOL_EACH (Seat, seat, &server->directory.seats)
        if (time_is_up || is_between_rounds(seat->room))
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

static void note_privacy(const RoomDirectory *directory)
{
    if (!directory->replay_sink.is_wanted)
        return;
    POOL_EACH (const Room, room, &directory->rooms)
        if (room->recording)
            recording_note_privacy(room->recording, room_is_public(room));
}

void server_advance(Server *server, Micros now)
{
    room_scheduler_run(&server->scheduler, now);
    if (now < server->next_upkeep)
        return;
    server->next_upkeep = now + UPKEEP_INTERVAL;
    if (server->calendar)
        directory_set_day(&server->directory, (uint32_t)(server->calendar() / DAY_SECONDS));
    sessions_check_timeouts(&server->sessions, now);
    directory_expire_seats(&server->directory, now);
    update_lobbies(&server->directory, now);
    note_privacy(&server->directory);
    ballots_check_time(&server->community, now);
    if (server_is_draining(server))
        close_drained_rooms(server, now);
    directory_update_rooms(&server->directory);
}

bool server_is_in_beat(const Server *server)
{
    return server->scheduler.is_in_beat;
}

Micros server_deadline(const Server *server)
{
    if (server_is_in_beat(server))
        return 0;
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

uint32_t server_rounds_cut_short(const Server *server)
{
    return server->rounds_cut_short;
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

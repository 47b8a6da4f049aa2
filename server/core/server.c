#include "common/base/log.h"
#include "server/core/connection/connection.h"
#include "server/core/room/room.h"
#include "server/core/room/room_sync.h"
#include "server/core/room/seat.h"

#include <stdlib.h>
#include <string.h>

#define UPKEEP_INTERVAL (250 * MILLISECOND)

enum { FIRST_POOL_CAPACITY = 16, COST_SMOOTHING = 8 };

static void make_pool(Pool *pool, size_t item_size, uint32_t most)
{
    pool_init(pool, (PoolDesc){item_size, MIN(most, FIRST_POOL_CAPACITY), most, POOL_GROW});
}

Server *server_create(const ServerDesc *desc)
{
    Server *server = allocate(1, sizeof *server);
    server->config = desc->config;
    /* Passwords are compared at their full length. */
    size_t length = strlen(server->config.password);
    memset(server->config.password + length, 0, PASSWORD_SIZE - length);
    server->transport = desc->transport;
    server->clock = desc->clock;
    server->first_tick = desc->first_tick;
    server->peers = desc->peers;
    server->by_peer = allocate(desc->peers, sizeof(Connection *));
    server->room_seeds = (Rng){desc->config.seed};
    secure_random(&server->guesses.salt, sizeof server->guesses.salt);
    server->key_exchanges_by_address.salt = server->guesses.salt;
    make_pool(&server->connections, sizeof(Connection), desc->peers);
    make_pool(&server->seats, sizeof(Seat), (uint32_t)desc->config.max_players);
    make_pool(&server->rooms, sizeof(Room), (uint32_t)desc->config.max_rooms);
    return server;
}

static void free_held_seats(Server *server, Micros now)
{
    POOL_EACH (Seat, seat, &server->seats)
        if (!seat->connection && now >= seat->held_until)
            seat_free(server, seat);
}

void server_destroy(Server *server)
{
    server->stopping = true;
    POOL_EACH (Connection, connection, &server->connections)
        connection_forget(server, connection, REASON_SHUTDOWN, NULL, 0);
    free_held_seats(server, NEVER);
    pool_destroy(&server->connections);
    pool_destroy(&server->seats);
    pool_destroy(&server->rooms);
    bans_destroy(&server->bans);
    free(server->by_peer);
    free(server);
}

void server_shut_down(Server *server, Micros now)
{
    server->stopping = true;
    POOL_EACH (Connection, connection, &server->connections)
        connection_end(server, connection, REASON_SHUTDOWN, NULL, now);
    free_held_seats(server, NEVER);
}

void server_connected(Server *server, uint32_t peer, Address address, Micros now)
{
    connection_open(server, peer, address, now);
}

void server_disconnected(Server *server, uint32_t peer, Reason reason, Micros now)
{
    if (server->by_peer[peer])
        connection_forget(server, server->by_peer[peer], reason, NULL, now);
}

/* Players get to read the last scoreboard, but not to see a new round begin. */
static bool has_played_out(const Room *room)
{
    enum { LAST_MOMENT_TICKS = TICK_HZ / 2 };
    const Round *round = &room->world->round;
    return room->players == 0 ||
           (round->phase == ROUND_OVER &&
            ticks_since(round->next_tick, room->world->tick) <= LAST_MOMENT_TICKS);
}

static void close_drained_rooms(Server *server, Micros now)
{
    POOL_EACH (Seat, seat, &server->seats)
        if (now >= server->drain_by || has_played_out(seat->room))
            seat_evict(server, seat, REASON_SHUTDOWN, NULL, now);
}

static void keep_up(Server *server, Micros now)
{
    POOL_EACH (Connection, connection, &server->connections) {
        const Seat *seat = connection->seat;
        Micros silence = now - connection->heard;
        if (seat ? silence > SILENCE_TIMEOUT : now - connection->opened > JOIN_TIMEOUT)
            connection_end(server, connection, REASON_TIMEOUT, NULL, now);
        else if (seat && seat->player && silence > AWAY_AFTER)
            player_set_away(seat->room->world, seat->player, true);
    }
    free_held_seats(server, now);
    if (server->draining)
        close_drained_rooms(server, now);
}

static void run_slice(Server *server, uint32_t slice, bool sends, bool late, Micros now)
{
    for (Room *room = server->slices[slice]; room; room = room->next_in_slice) {
        Micros began = server_clock(server);
        room_tick(server, room);
        Micros ticked = server_clock(server);
        server->stats.simulating += ticked - began;
        server->stats.late_ticks += late;
        if (sends)
            room_send_snapshots(server, room, now);
        else
            bulletin_publish_periodic(server, room);
        Micros ended = server_clock(server);
        server->stats.replicating += ended - ticked;
        if (sends)
            room->tick_cost += (ended - began - room->tick_cost) / COST_SMOOTHING;
    }
}

void server_advance(Server *server, Micros now)
{
    server->stats.skipped_ticks +=
        (uint64_t)schedule_skip(&server->schedule, now) * server->rooms.live;
    uint32_t slice;
    Micros due;
    while (schedule_take(&server->schedule, now, &slice, &due)) {
        bool late = now - due > ticks_to_micros(1);
        run_slice(server, slice, true, late, now);
        run_slice(server, (slice + SLICES_PER_TICK) % SLICES, false, late, now);
    }
    if (now >= server->next_upkeep) {
        server->next_upkeep = now + UPKEEP_INTERVAL;
        keep_up(server, now);
    }
}

Micros server_deadline(const Server *server)
{
    if (server->rooms.live > 0)
        return schedule_deadline(&server->schedule);
    return server->connections.live > 0 ? server->next_upkeep : NEVER;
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
    if (server->rooms.live == 0)
        overload->level = OVERLOAD_NONE;
    if (overload->level != before)
        log_write(overload->level > before ? LOG_WARNING : LOG_INFO,
                  "busy %d%% of the time with %u players: %s", overload->percent, server->seated,
                  measures[overload->level]);
}

bool server_is_draining(const Server *server)
{
    return server->draining;
}

bool server_is_drained(const Server *server)
{
    return server->draining && server->rooms.live == 0;
}

const Overload *server_overload(const Server *server)
{
    return &server->overload;
}

uint32_t server_players(const Server *server)
{
    return server->seated;
}

const ServerStats *server_stats(const Server *server)
{
    return &server->stats;
}

/* The server core's own data, shared by the files of this folder.
 *
 * A connection is one client's link. A seat is a member's place in a room, which outlives a lost
 * connection for a while so that a new one can resume it. */
#pragma once

#include "common/base/address_buckets.h"
#include "server/core/load/schedule.h"
#include "server/core/replication/congestion.h"
#include "server/core/replication/delta_encoder.h"
#include "server/core/server.h"
#include "server/core/session/bans.h"
#include "server/core/session/limits.h"
#include "server/sim/world/players.h"

enum { ROOM_LINES = 32, CROWD_MEMBERS = 32 };

typedef struct Seat Seat;
typedef struct Room Room;

typedef enum Stage { STAGE_HELLO, STAGE_JOIN, STAGE_SEATED } Stage;

typedef struct Connection {
    uint32_t peer;
    Address address;
    Stage stage;
    Micros opened, heard; /* once it is seated, only an input counts as heard */
    TokenBucket messages;
    SecureChannel secure;

    /* From STAGE_SEATED on. */
    Seat *seat;
    int32_t cells_sent; /* of the map */
    Tick map_began;
    Vec2 look;
    bool pinged;
    uint16_t ping;
    Micros ping_arrived;
    Tick newest_acknowledged;
    Congestion congestion;
    DeltaEncoder encoder;
} Connection;

struct Seat {
    Room *room;
    Connection *connection; /* NULL while it is held for a resume */
    Player *player;         /* NULL for a spectator */
    uint32_t id;
    uint16_t number;
    bool confirmed;  /* an input has shown that the client holds the token */
    Address address; /* of its last connection */
    Micros joined, held_until;
    uint32_t score;
    Tick score_tick; /* of the first snapshot after it changed */
    ScoreRow told;   /* what the room was last told */
    uint32_t lines_said;
    TokenBucket chat, refused_chat;
    uint8_t token[TOKEN_BYTES];
    uint64_t name_key;
    char name[NAME_SIZE];
};

struct Room {
    World *world;
    RecordCache cache;
    Seat **seats; /* by number, from 1; NULL where there is none */
    uint32_t seat_slots, players, spectators;
    uint32_t slice;
    Room *next_in_slice;
    uint32_t turns, snapshots; /* to send, and taken */
    Round told_round;
    Tick bulletin_due;
    uint32_t bulletin_turn, next_scored;
    int32_t comings_told; /* and goings, lately */
    /* What a crowd, or a room with a busy door, has yet to be told. */
    bool *untold_members; /* by number */
    Tile *untold_tiles;
    uint32_t untold_tile_count;
    Micros tick_cost;
    TokenBucket chat;
    uint32_t line_count;
    Line *lines; /* the last ROOM_LINES, for a client that resumes */
    uint64_t name_key;
    char name[NAME_SIZE];
};

struct Server {
    ServerConfig config;
    ServerTransport transport;
    Micros (*clock)(void);
    Tick first_tick;

    Pool connections, seats, rooms;
    Connection **by_peer;
    uint32_t peers;
    uint32_t seated; /* connections */
    Rng room_seeds;
    uint32_t public_rooms;  /* counts their names */
    uint32_t private_rooms; /* that are open */
    uint32_t last_seat_id;

    Schedule schedule;
    Room *slices[SLICES];
    Micros next_upkeep;
    Overload overload;
    bool draining, stopping;
    Micros drain_by;

    Bans bans;
    TokenBucket key_exchanges, log_lines[REASON_COUNT], join_log_lines;
    AddressBuckets key_exchanges_by_address, guesses;
    ServerStats stats;
    Usage closed_rooms;
};

/* Telling everyone everything at once costs the square of the members, so a crowd gets less. */
static inline bool room_is_crowd(const Room *room)
{
    return room->players + room->spectators > CROWD_MEMBERS;
}

/* Only for measuring what work costs. */
static inline Micros server_clock(const Server *server)
{
    return server->clock ? server->clock() : 0;
}

/* Loops over a room's seats. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the first argument is being declared */
#define ROOM_EACH(seat, room)                      \
    for (Seat * seat, **seat##_at = (room)->seats; \
         (seat = room_next_seat(room, &seat##_at)) != NULL;)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline Seat *room_next_seat(const Room *room, Seat ***at)
{
    while (++*at < room->seats + room->seat_slots)
        if (**at)
            return **at;
    return NULL;
}

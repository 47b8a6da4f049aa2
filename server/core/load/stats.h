/* What a server has done since it started, and what it holds now. */
#pragma once

#include "common/base/pool.h"
#include "protocol/reason.h"

typedef struct ServerStats {
    uint64_t ticks;         /* of rooms */
    uint64_t late_ticks;    /* that began more than a tick after they were due */
    uint64_t skipped_ticks; /* given up after a stall */
    Micros simulating, replicating;
    uint64_t snapshots, snapshots_cut;
    uint64_t snapshots_shed; /* not sent, to relieve an overload */
    uint64_t joins, resumes;
    uint64_t refusals[REASON_COUNT]; /* connections that ended before they had a seat */
    uint64_t drops[REASON_COUNT];    /* and after */
    uint64_t bad_packets;            /* forged, altered or repeated */
    uint64_t refused_lines;
} ServerStats;

/* clang-format off */
#define ROOM_POOLS(ROW) \
    ROW(players, players) ROW(bullets, bullets) ROW(enemies, enemies) ROW(fires, fires) \
    ROW(pickups, pickups) ROW(entities, entities.pool)
#define SERVER_POOLS(ROW) ROW(connections, connections) ROW(seats, seats) ROW(rooms, rooms)
/* clang-format on */

#define POOL_CONSTANT(name, field) POOL_OF_##name,
enum { ROOM_POOLS(POOL_CONSTANT) SERVER_POOLS(POOL_CONSTANT) POOL_KINDS };
#undef POOL_CONSTANT

extern const char *const pool_names[POOL_KINDS];

/* The pools of one kind, over all rooms. */
typedef struct PoolUse {
    uint64_t live, capacity;
    uint32_t high_water; /* of any one of them, ever */
    uint64_t exhausted;
} PoolUse;

/* What must be gathered from the rooms. Totals include those that have closed. */
typedef struct Usage {
    uint32_t players, spectators; /* who are connected */
    uint32_t away;                /* whose place is held */
    uint64_t shots_fired, shots_hit;
    PoolUse pools[POOL_KINDS];
} Usage;

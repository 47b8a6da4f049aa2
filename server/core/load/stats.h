/* Counters of what a server has done since it started. */
#pragma once

#include "common/rules/game_modes.h"
#include "protocol/community_messages.h"
#include "protocol/reason.h"

typedef struct ServerStats {
    uint64_t ticks;         /* of rooms */
    uint64_t late_ticks;    /* that began more than a tick after they were due */
    uint64_t skipped_ticks; /* given up after a stall */
    Micros simulating, replicating;
    uint64_t snapshots, snapshots_cut;
    uint64_t snapshots_shed;    /* not sent, to relieve an overload */
    uint64_t snapshots_skipped; /* not sent, because the client's stream was behind */
    uint64_t joins, resumes;
    uint64_t refusals[REASON_COUNT]; /* connections that ended before they had a seat */
    uint64_t drops[REASON_COUNT];    /* and after */
    uint64_t bad_packets;            /* forged, altered or repeated */
    uint64_t refused_lines;
    uint64_t rounds[MODE_COUNT][OUTCOME_COUNT], round_waves[MODE_COUNT];
} ServerStats;

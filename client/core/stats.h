/* What a client has counted and measured since it was created, for the HUD and the bots. */
#pragma once

#include "common/base/base.h"

typedef struct ClientStats {
    uint64_t snapshots, snapshots_lost, decode_errors;
    uint64_t steps, corrections;
    uint64_t shots_fired, shots_hit; /* as the server's records show them */
    Micros round_trip;               /* smoothed */
    Micros draw_delay;               /* how far the drawn time is behind the arriving snapshots */
    double drawn_tick;               /* agrees with the server's in its low 16 bits */
} ClientStats;

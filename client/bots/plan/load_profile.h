/* A state machine for the phases of a run, which says how many bots should be playing at any
 * time. The caller supplies the time and the headcount, so it can be tested with no clock and no
 * bots. */
#pragma once

#include "client/bots/plan/stage.h"
#include "client/bots/stats/headcount.h"

typedef enum LoadPhase {
    /* One bot goes first to each server, so that a wrong address or password is tried only once. */
    PHASE_PROBE,
    PHASE_RAMP, /* until every bot of the stage has had its answer, and the others have left */
    PHASE_WARMUP,
    PHASE_HOLD,
    PHASE_HELD, /* the owner begins another stage, or has the bots leave */
    PHASE_LEAVE,
    PHASE_OVER,
} LoadPhase;

typedef struct LoadProfile {
    LoadPhase phase;
    Micros since;
    LoadStage stage;
    uint32_t from; /* the bots that the stage began with */
    Micros warmup;
} LoadProfile;

LoadProfile load_profile_start(LoadStage first, uint32_t probes, Micros warmup, Micros now);
void load_profile_begin_stage(LoadProfile *profile, LoadStage stage, Micros now);
void load_profile_enter(LoadProfile *profile, LoadPhase phase, Micros now);

uint32_t load_profile_wanted(const LoadProfile *profile, Micros now);

/* The phase that it should be in, which is the present one or one step on. */
LoadPhase load_profile_next(const LoadProfile *profile, Headcount headcount, Micros now);

/* When the phase ends by the clock; NEVER if something else ends it. */
Micros load_profile_deadline(const LoadProfile *profile);

/* Whether the phase ends by what the bots do, so that they should be counted often. */
bool load_profile_awaits_bots(const LoadProfile *profile);

/* As reports name it: ramp, warmup, hold or leave. */
const char *phase_name(LoadPhase phase);

#include "client/bots/plan/load_profile.h"

LoadProfile load_profile_start(LoadStage first, uint32_t probes, Micros warmup, Micros now)
{
    return (LoadProfile){PHASE_PROBE, now, first, probes, warmup};
}

void load_profile_begin_stage(LoadProfile *profile, LoadStage stage, Micros now)
{
    profile->from = profile->stage.bots;
    profile->stage = stage;
    load_profile_enter(profile, PHASE_RAMP, now);
}

void load_profile_enter(LoadProfile *profile, LoadPhase phase, Micros now)
{
    profile->phase = phase;
    profile->since = now;
}

uint32_t load_profile_wanted(const LoadProfile *profile, Micros now)
{
    if (profile->phase == PHASE_PROBE)
        return profile->from;
    if (profile->phase >= PHASE_LEAVE)
        return 0;
    Micros elapsed = now - profile->since;
    if (profile->phase != PHASE_RAMP || elapsed >= profile->stage.ramp)
        return profile->stage.bots;
    int64_t change = (int64_t)profile->stage.bots - profile->from;
    return (uint32_t)(profile->from + change * elapsed / profile->stage.ramp);
}

Micros load_profile_deadline(const LoadProfile *profile)
{
    if (profile->phase == PHASE_WARMUP)
        return profile->since + profile->warmup;
    if (profile->phase == PHASE_HOLD && profile->stage.hold != NEVER)
        return profile->since + profile->stage.hold;
    return NEVER;
}

bool load_profile_awaits_bots(const LoadProfile *profile)
{
    return profile->phase != PHASE_WARMUP && profile->phase != PHASE_HOLD;
}

static bool is_phase_over(const LoadProfile *profile, Headcount headcount, Micros now)
{
    bool still = headcount.arriving == 0 && headcount.leaving == 0;
    switch (profile->phase) {
    case PHASE_PROBE:
    case PHASE_LEAVE:
        return still;
    case PHASE_RAMP:
        return still && now - profile->since >= profile->stage.ramp;
    case PHASE_WARMUP:
    case PHASE_HOLD:
        return now >= load_profile_deadline(profile) ||
               (headcount.wanted > 0 && headcount.failed == headcount.wanted);
    default:
        return false;
    }
}

LoadPhase load_profile_next(const LoadProfile *profile, Headcount headcount, Micros now)
{
    if (profile->phase == PHASE_PROBE && headcount.failed > 0)
        return PHASE_LEAVE;
    return is_phase_over(profile, headcount, now) ? profile->phase + 1 : profile->phase;
}

const char *phase_name(LoadPhase phase)
{
    static const char *const names[] = {
        [PHASE_PROBE] = "ramp", [PHASE_RAMP] = "ramp", [PHASE_WARMUP] = "warmup",
        [PHASE_HOLD] = "hold",  [PHASE_HELD] = "hold", [PHASE_LEAVE] = "leave",
        [PHASE_OVER] = "leave",
    };
    return names[phase];
}

#include "client/core/track.h"

#include "client/core/draw_clock.h"

void track_start(Track *track, const EntityState *state, Tick tick)
{
    Tick start = state->motion.start;
    *track = (Track){
        .latest = *state,
        .shown = *state,
        .appears = tick_reached(tick, start) ? start : tick,
        /* Something that flies into the view was launched out of earshot. */
        .launch_told =
            !entity_is_projectile(state->kind) || ticks_since(tick, start) > ENTITY_LINGER_TICKS,
    };
    trail_reset(&track->trail, state->motion);
}

/* A snapshot has only the newest motion. If the last known one does not lead to it, there was
 * another between them, and a straight line is the best guess at that. */
static void bridge(Trail *trail, const Motion *next, Tick confirmed, Tick tick)
{
    const Motion *last = trail_newest(trail);
    Vec2 reached = motion_snap(motion_at(last, next->start));
    int32_t ticks = ticks_since(tick_reached(tick, next->start) ? next->start : tick, confirmed);
    if (!vec2_equal(reached, next->from) && ticks > 0 && ticks <= MOTION_MAX_TICKS)
        trail_push(trail, motion_line(motion_at(last, confirmed), next->from, confirmed, ticks));
}

void track_revise(Track *track, const EntityState *state, Tick confirmed, Tick tick)
{
    const EntityState *old = &track->latest;
    if (!motion_equal(&state->motion, &old->motion)) {
        if (state->life == old->life)
            bridge(&track->trail, &state->motion, confirmed, tick);
        trail_push(&track->trail, state->motion);
    }
    if (!track->waiting) {
        track->waiting = true;
        track->show_at = state->end ? state->end_tick : tick - 1;
    }
    track->latest = *state;
}

static Point point_between(const Motion *motion, Tick tick, double fraction)
{
    Point from = point_of(motion_at(motion, tick)), to = point_of(motion_at(motion, tick + 1));
    return (Point){from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction};
}

static void tell(const Track *track, const Listener *listener, Event event, Tick tick)
{
    const EntityState *state = &track->latest;
    event.id = state->id;
    event.kind = state->kind;
    event.player = state->player;
    event.at = point_of(motion_at(trail_motion(&track->trail, tick), tick));
    if (event.type == EVENT_IMPACT)
        event.at =
            point_between(&state->motion, tick - 1, 1 - (double)state->early / END_EARLY_STEPS);
    listener_tell(listener, event);
}

static void show_vitals(Track *track, const Listener *listener, Tick now)
{
    const EntityState *was = &track->shown, *is = &track->latest;
    uint32_t hits = (uint32_t)(is->hurts - was->hurts) % ENTITY_HURTS_WRAP;
    bool returned = is->life != was->life;
    if (hits > 0)
        tell(track, listener, (Event){.type = EVENT_HURT, .count = hits}, track->show_at);
    if (is->kind == ENTITY_PLAYER && was->health > 0 && (returned ? hits > 0 : is->health == 0))
        tell(track, listener, (Event){.type = EVENT_DEATH}, track->show_at);
    if (returned)
        tell(track, listener, (Event){.type = EVENT_RESPAWN},
             tick_reached(now, is->motion.start) ? now : is->motion.start);
    track->shown = *is;
    track->waiting = false;
}

static bool has_end(const EntityState *state)
{
    return state->end != END_NONE || entity_is_projectile(state->kind);
}

static Tick end_of(const EntityState *state)
{
    return state->end != END_NONE ? state->end_tick : motion_end(&state->motion);
}

static void tell_end(const Track *track, const Listener *listener)
{
    const EntityState *state = &track->latest;
    Event event = {.type = EVENT_IMPACT, .end = state->end};
    if (state->end == END_KILLED)
        event.type = EVENT_DEATH;
    else if (state->end == END_TAKEN)
        event.type = EVENT_PICKUP;
    else if (state->end > END_BLOCKED)
        return;
    tell(track, listener, event, end_of(state));
}

/* Whether `tick` has come. If not, it is a time to call again. */
static bool has_come(Tick tick, Tick now, bool *again, Tick *due)
{
    if (tick_reached(now, tick))
        return true;
    if (!*again || tick_reached(*due, tick))
        *due = tick;
    *again = true;
    return false;
}

bool track_advance(Track *track, Tick now, const Listener *listener, Tick *due)
{
    bool again = false;
    if (!track->launch_told && has_come(track->appears, now, &again, due)) {
        track->launch_told = true;
        tell(track, listener, (Event){.type = EVENT_SHOT}, track->appears);
    }
    if (track->waiting && has_come(track->show_at, now, &again, due))
        show_vitals(track, listener, now);
    const EntityState *state = &track->latest;
    /* A shot that leaves the view may have hit something out there, so it does not arrive. */
    bool lost =
        track->leaving && state->end == END_NONE && tick_reached(end_of(state), track->leaves);
    if (!track->end_told && has_end(state) && !lost && has_come(end_of(state), now, &again, due)) {
        track->end_told = true;
        tell_end(track, listener);
    }
    return again;
}

bool track_is_visible(const Track *track, double time)
{
    const EntityState *state = &track->latest;
    if (time_since(time, track->appears) < 0 ||
        (track->leaving && time_since(time, track->leaves) >= 0))
        return false;
    return !has_end(state) ||
           time_since(time, end_of(state)) < -(double)state->early / END_EARLY_STEPS;
}

void sight_follow(Sight *sight, const Motion *motion, double time)
{
    Tick tick = tick_of_time(time);
    double fraction = time_since(time, tick), elapsed = time_since(time, motion->start);
    Point from = point_between(motion, tick, 0), to = point_between(motion, tick, 1);
    double low = fixed_to_units(motion_height(motion, tick));
    double high = fixed_to_units(motion_height(motion, tick + 1));
    sight->at = point_between(motion, tick, fraction);
    sight->height = low + (high - low) * fraction;
    sight->velocity = (Point){(to.x - from.x) * TICK_HZ, (to.y - from.y) * TICK_HZ};
    sight->goal = point_of(motion->to);
    sight->progress = motion->ticks ? CLAMP(elapsed / motion->ticks, 0, 1) : 1;
}

Sight track_sight(const Track *track, double time)
{
    const EntityState *state = &track->shown;
    Sight sight = {
        .id = state->id,
        .kind = state->kind,
        .player = state->player,
        .health = state->health,
        .safe = state->safe,
        .away = state->away,
    };
    /* One motion serves the whole tick, so a respawn is a jump and never a slide. */
    sight_follow(&sight, trail_motion(&track->trail, tick_of_time(time)), time);
    return sight;
}

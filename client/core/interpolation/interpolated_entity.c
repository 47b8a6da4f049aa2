#include "client/core/interpolation/interpolated_entity.h"

#include "client/core/interpolation/clock.h"
#include "common/campaign/details.h"
#include "common/rules/enemy_stats.h"

static bool has_launch(const EntityState *state)
{
    return entity_is_projectile(state->kind) || entity_is_hazard(state->kind) ||
           state->kind == ENTITY_MARKER ||
           (entity_is_enemy(state->kind) && enemy_detail(state->detail).entering);
}

void interpolated_entity_start(InterpolatedEntity *interpolated, const EntityState *state,
                               Tick tick)
{
    Tick start = state->motion.start;
    *interpolated = (InterpolatedEntity){
        .latest = *state,
        .shown = *state,
        .appears = tick_reached(tick, start) ? start : tick,
        /* A projectile that flies into the view was fired long ago, and gets no EVENT_SHOT. */
        .launch_emitted = !has_launch(state) || ticks_since(tick, start) > ENTITY_LINGER_TICKS,
        .strike_emitted =
            !entity_is_hazard(state->kind) || ticks_since(tick, start) > ENTITY_LINGER_TICKS,
    };
    motion_history_reset(&interpolated->history, state->motion);
}

/* A snapshot has only the newest motion. If the last known one does not lead to it, there was
 * another between them, and a straight line is the best guess at that. */
static void bridge(MotionHistory *history, const Motion *next, Tick confirmed, Tick tick)
{
    const Motion *last = motion_history_newest(history);
    Vec2 reached = motion_snap(motion_at(last, next->start));
    int32_t ticks = ticks_since(tick_reached(tick, next->start) ? next->start : tick, confirmed);
    if (!vec2_equal(reached, next->from) && ticks > 0 && ticks <= MOTION_MAX_TICKS)
        motion_history_push(history,
                            motion_line(motion_at(last, confirmed), next->from, confirmed, ticks));
}

void interpolated_entity_revise(InterpolatedEntity *interpolated, const EntityState *state,
                                Tick confirmed, Tick tick)
{
    const EntityState *old = &interpolated->latest;
    if (!motion_equal(&state->motion, &old->motion)) {
        if (state->life == old->life)
            bridge(&interpolated->history, &state->motion, confirmed, tick);
        motion_history_push(&interpolated->history, state->motion);
    }
    Tick show_at = state->end ? state->end_tick : tick - 1;
    if (interpolated->waiting == 0) {
        interpolated->next = *state;
        interpolated->show_at = show_at;
    } else if (interpolated->waiting == 1) {
        interpolated->show_latest_at = show_at;
    }
    interpolated->waiting = MIN(interpolated->waiting + 1, 2);
    interpolated->latest = *state;
}

static Point point_between(const Motion *motion, Tick tick, double fraction)
{
    Point from = point_of(motion_at(motion, tick)), to = point_of(motion_at(motion, tick + 1));
    return (Point){from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction};
}

static void emit(const InterpolatedEntity *interpolated, const Listener *listener, Event event,
                 Tick tick)
{
    const EntityState *state = &interpolated->latest;
    event.id = state->id;
    event.kind = state->kind;
    event.player = state->player;
    event.detail = state->detail;
    event.at = point_of(motion_at(motion_history_at(&interpolated->history, tick), tick));
    if (event.type == EVENT_IMPACT)
        event.at =
            point_between(&state->motion, tick - 1, 1 - (double)state->early / END_EARLY_STEPS);
    listener_emit(listener, event);
}

static void show_boss(const InterpolatedEntity *interpolated, const Listener *listener)
{
    const EntityState *old = &interpolated->shown, *state = &interpolated->next;
    EnemyDetail was = enemy_detail(old->detail), is = enemy_detail(state->detail);
    if (is.phase != was.phase || is.entering != was.entering)
        emit(interpolated, listener, (Event){.type = EVENT_PHASE, .count = is.phase},
             interpolated->show_at);
    if (is.charging && old->motion.start != state->motion.start)
        emit(interpolated, listener, (Event){.type = EVENT_CHARGE}, interpolated->show_at);
}

static void show_change(InterpolatedEntity *interpolated, const Listener *listener, Tick now)
{
    const EntityState *was = &interpolated->shown, *is = &interpolated->next;
    uint32_t hits = (uint32_t)(is->hurts - was->hurts) % ENTITY_HURTS_WRAP;
    bool returned = is->life != was->life;
    if (hits > 0)
        emit(interpolated, listener, (Event){.type = EVENT_HURT, .count = hits},
             interpolated->show_at);
    if (is->kind == ENTITY_PLAYER && was->health > 0 && (returned ? hits > 0 : is->health == 0))
        emit(interpolated, listener, (Event){.type = EVENT_DEATH}, interpolated->show_at);
    if (returned)
        emit(interpolated, listener,
             (Event){.type = EVENT_RESPAWN, .count = was->detail > REVIVE_STEPS / 2},
             tick_reached(now, is->motion.start) ? now : is->motion.start);
    if (is->kind == ENTITY_PLAYER && !returned && was->health > 0 && is->health > was->health)
        emit(interpolated, listener,
             (Event){.type = EVENT_HEAL, .count = (uint32_t)(is->health - was->health)},
             interpolated->show_at);
    if (entity_is_boss(is->kind))
        show_boss(interpolated, listener);
    interpolated->shown = *is;
    if (--interpolated->waiting > 0) {
        interpolated->next = interpolated->latest;
        interpolated->show_at = interpolated->show_latest_at;
    }
}

static bool has_end(const EntityState *state)
{
    return state->end != END_NONE || entity_is_projectile(state->kind) ||
           entity_is_hazard(state->kind);
}

static Tick end_of(const EntityState *state)
{
    /* The server keeps a hazard for a while after its motion, and may clear it away then. */
    bool outlived =
        entity_is_hazard(state->kind) && tick_reached(state->end_tick, motion_end(&state->motion));
    return state->end != END_NONE && !outlived ? state->end_tick : motion_end(&state->motion);
}

static void emit_end(const InterpolatedEntity *interpolated, const Listener *listener)
{
    const EntityState *state = &interpolated->latest;
    Event event = {.type = EVENT_IMPACT, .end = state->end};
    if (state->end == END_KILLED)
        event.type = EVENT_DEATH;
    else if (state->end == END_TAKEN)
        event.type = EVENT_PICKUP;
    else if (state->end > END_BLOCKED || state->kind == ENTITY_VOLLEY || state->kind == ENTITY_ZONE)
        return;
    emit(interpolated, listener, event, end_of(state));
}

/* Whether `tick` has come. If not, `due` is brought forward to it. */
static bool has_come(Tick tick, Tick now, bool *again, Tick *due)
{
    if (tick_reached(now, tick))
        return true;
    if (!*again || tick_reached(*due, tick))
        *due = tick;
    *again = true;
    return false;
}

bool interpolated_entity_advance(InterpolatedEntity *interpolated, Tick now,
                                 const Listener *listener, Tick *due)
{
    bool again = false;
    if (!interpolated->launch_emitted && has_come(interpolated->appears, now, &again, due)) {
        interpolated->launch_emitted = true;
        EventType type =
            entity_is_projectile(interpolated->latest.kind) ? EVENT_SHOT : EVENT_APPEAR;
        emit(interpolated, listener, (Event){.type = type}, interpolated->appears);
    }
    Tick start = interpolated->latest.motion.start;
    if (!interpolated->strike_emitted && has_come(start, now, &again, due)) {
        interpolated->strike_emitted = true;
        if (interpolated->latest.end == END_NONE ||
            !tick_reached(start, interpolated->latest.end_tick))
            emit(interpolated, listener, (Event){.type = EVENT_STRIKE}, start);
    }
    while (interpolated->waiting > 0 && has_come(interpolated->show_at, now, &again, due))
        show_change(interpolated, listener, now);
    const EntityState *state = &interpolated->latest;
    /* A shot that leaves the view may have hit something out there, so it does not arrive. */
    bool lost = interpolated->leaving && state->end == END_NONE &&
                tick_reached(end_of(state), interpolated->leaves);
    if (!interpolated->end_emitted && has_end(state) && !lost &&
        has_come(end_of(state), now, &again, due)) {
        interpolated->end_emitted = true;
        emit_end(interpolated, listener);
    }
    return again;
}

bool interpolated_entity_is_visible(const InterpolatedEntity *interpolated, double time)
{
    const EntityState *state = &interpolated->latest;
    if (time_since(time, interpolated->appears) < 0 ||
        (interpolated->leaving && time_since(time, interpolated->leaves) >= 0))
        return false;
    return !has_end(state) ||
           time_since(time, end_of(state)) < -(double)state->early / END_EARLY_STEPS;
}

void render_entity_follow(RenderEntity *entity, const Motion *motion, double time)
{
    Tick tick = tick_of_time(time);
    double fraction = time_since(time, tick), elapsed = time_since(time, motion->start);
    Point from = point_between(motion, tick, 0), to = point_between(motion, tick, 1);
    double low = fixed_to_units(motion_height(motion, tick));
    double high = fixed_to_units(motion_height(motion, tick + 1));
    entity->at = point_between(motion, tick, fraction);
    entity->height = low + (high - low) * fraction;
    entity->velocity = (Point){(to.x - from.x) * TICK_HZ, (to.y - from.y) * TICK_HZ};
    entity->goal = point_of(motion->to);
    entity->progress = motion->ticks ? CLAMP(elapsed / motion->ticks, 0, 1) : 1;
    entity->starts_in = MAX(-elapsed, 0) / TICK_HZ;
    entity->ends_in = MAX(motion->ticks - elapsed, 0) / TICK_HZ;
}

RenderEntity interpolated_entity_render(const InterpolatedEntity *interpolated, double time)
{
    const EntityState *state = &interpolated->shown;
    RenderEntity entity = {
        .id = state->id,
        .kind = state->kind,
        .player = state->player,
        .health = state->health,
        .safe = state->safe,
        .away = state->away,
        .detail = state->detail,
    };
    /* One motion serves the whole tick, so a respawn is a jump and never a slide. */
    render_entity_follow(&entity, motion_history_at(&interpolated->history, tick_of_time(time)),
                         time);
    /* A charge is signalled while the last motion is still in force. */
    if (entity_is_enemy(state->kind) && enemy_detail(state->detail).charging &&
        time_since(time, state->motion.start) < 0)
        render_entity_follow(&entity, &state->motion, time);
    return entity;
}

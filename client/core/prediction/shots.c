#include "client/core/prediction/shots.h"

#include "client/core/interpolation/clock.h"
#include "common/rules/enemy_stats.h"
#include "common/rules/flight.h"

#include "common/campaign/cylinder.h"
#include "common/campaign/details.h"
#include "common/campaign/upgrade_stats.h"
#include <math.h>

/* Jitter can bring two shots closer together on the server than they were here. A bullet counts as
 * flying a little longer, so that the server does not refuse the shot that reuses it. */
enum { RETURN_MARGIN_TICKS = 4 };

void shots_reset(ShotPrediction *shots)
{
    shots->count = 0;
    shots->click = WEAPON_NONE;
}

uint8_t shots_next_chamber(const ShotPrediction *shots, const Rules *rules)
{
    int32_t unconfirmed = 0;
    for (uint32_t i = 0; i < shots->count; i++)
        unconfirmed += !shots->shots[i].confirmed;
    return chambers_next(&shots->chambers, rules, unconfirmed);
}

static int ready_in_turn(const ShotPrediction *shots, const Rules *rules, double now)
{
    uint8_t next = shots_next_chamber(shots, rules);
    int ready = 0;
    while (ready < rules->player_bullets &&
           chambers_readiness(&shots->chambers, cylinder_turn(rules, next, ready), now) >= 1)
        ready++;
    return ready;
}

int shots_bullets_left(const ShotPrediction *shots, const RoomState *room,
                       const MovementPrediction *movement)
{
    const Rules *rules = &room->rules;
    if (room->campaign.exists)
        return ready_in_turn(shots, rules, movement->time);
    int bullets = rules->player_bullets;
    for (const PredictedShot *shot = shots->shots; shot < shots->shots + shots->count; shot++)
        bullets -= !shot->returned &&
                   movement->time < shot->fired + shot->flight.ticks + RETURN_MARGIN_TICKS;
    return MAX(bullets, 0);
}

static RenderEntity render_at(const PredictedShot *shot, ShotContext context, double time)
{
    RenderEntity entity = {.id = RENDER_ID_OWN_SHOT | shot->command,
                           .kind = shot->kind,
                           .detail = shot->detail,
                           .player = context.room->own_number,
                           .own = true};
    render_entity_follow(&entity, &shot->flight, time);
    entity.at = (Point){entity.at.x + shot->error.x, entity.at.y + shot->error.y};
    return entity;
}

bool predicted_shot_render(const PredictedShot *shot, ShotContext context, RenderEntity *entity)
{
    *entity = render_at(shot, context, context.drawn);
    return !shot->stopped;
}

static void emit(const PredictedShot *shot, ShotContext context, EventType type, double ticks_in)
{
    double start = context.drawn - time_since(context.drawn, shot->flight.start);
    RenderEntity entity = render_at(shot, context, start + ticks_in);
    listener_emit(context.listener, (Event){.type = type,
                                            .id = entity.id,
                                            .kind = entity.kind,
                                            .end = shot->end,
                                            .at = entity.at,
                                            .player = entity.player,
                                            .detail = shot->detail,
                                            .count = shot->command});
}

/* Gives the detail of the shot. */
static uint32_t take_bullet(ShotPrediction *shots, Weapon weapon, ShotContext context)
{
    const RoomState *room = context.room;
    uint8_t chamber = shots_next_chamber(shots, &room->rules);
    chambers_fire(&shots->chambers, &room->rules, chamber, weapon, context.movement->time);
    const Build *build = campaign_state_build(&room->campaign, room->own_number);
    return shot_detail_pack((ShotDetail){.upgrades = build->bullets[chamber], .chamber = chamber});
}

static void fire(ShotPrediction *shots, Weapon weapon, Point aim, ShotContext context,
                 PendingCommands *pending, Micros due)
{
    Tick seen = tick_of_time(context.drawn);
    Command command = {
        .type = COMMAND_SHOT,
        .weapon = (uint8_t)weapon,
        .target = point_to_wire(aim),
        .seen_tick = (uint16_t)seen,
        .into_step = movement_into_step(context.movement),
    };

    uint32_t detail = context.room->campaign.exists ? take_bullet(shots, weapon, context) : 0;
    PredictedShot *shot = &shots->shots[shots->count++];
    *shot = (PredictedShot){
        .flight = flight_of_shot(&context.room->rules, weapon, movement_muzzle(context.movement),
                                 command.target, seen),
        .fired = context.movement->time,
        .swept = seen,
        .detail = detail,
        .kind = weapon_info(weapon)->entity_kind,
        .command = pending_commands_add(pending, command, due),
        .sequence = pending->sequence,
    };
    shot->stops = shot->flight.ticks;
    emit(shot, context, EVENT_SHOT, 0);
}

void shots_pull_trigger(ShotPrediction *shots, const Controls *controls, ShotContext context,
                        PendingCommands *pending, Micros due)
{
    const Rules *rules = &context.room->rules;
    double now = context.movement->time;
    if (controls->clicked != WEAPON_NONE) {
        shots->click = controls->clicked;
        shots->click_aim = controls->aim;
    }
    bool clicked = shots->click != WEAPON_NONE;
    bool repeats = controls->firing != WEAPON_NONE && now >= shots->next_repeat;
    if ((!clicked && !repeats) || now < shots->next_shot)
        return;

    if (shots_bullets_left(shots, context.room, context.movement) > 0 &&
        shots->count < MAX_PREDICTED_SHOTS && !pending_commands_is_full(pending)) {
        fire(shots, clicked ? shots->click : controls->firing,
             clicked ? shots->click_aim : controls->aim, context, pending, due);
        /* A held button keeps its rhythm whatever the frame rate. */
        double beat = clicked ? now : fmax(shots->next_repeat, context.movement->time_before);
        shots->next_repeat = beat + rules->shot_repeat_ticks;
        shots->next_shot = now + rules->shot_gap_ticks;
    } else if (clicked) {
        listener_emit(context.listener,
                      (Event){.type = EVENT_DRY, .at = movement_position(context.movement)});
    }
    shots->click = WEAPON_NONE;
}

/* The side of a thing's box if a shot with these layers hits it, and otherwise 0. */
static Fixed target_size(const RoomState *room, const EntityState *state, Layers hits)
{
    if (state->kind == ENTITY_PLAYER) {
        bool exposed = state->player != room->own_number && state->health > 0 && !state->away;
        return exposed && (hits & LAYER_PLAYERS) ? room->rules.player_size : 0;
    }
    bool hit = entity_is_enemy(state->kind) && (hits & enemy_layers(state->kind));
    return hit ? enemy_size(&room->rules, state->kind) : 0;
}

/* The first thing that a shot meets in one tick. It is a wall if there is no state. */
typedef struct Contact {
    int32_t at;
    const EntityState *state;
} Contact;

static Contact first_contact(const PredictedShot *shot, ShotContext context, Tick tick, double time)
{
    const RoomState *room = context.room;
    Layers hits = flight_hits(&room->rules, shot->kind);
    Sweep sweep = flight_sweep(&room->rules, shot->kind, &shot->flight, tick);
    Tile tile;
    Contact first = {sweep_map(sweep, &room->map, hits, &tile), NULL};
    for (uint32_t i = 0; i < context.interpolator->count; i++) {
        const InterpolatedEntity *interpolated = &context.interpolator->entities[i];
        Fixed size = target_size(room, &interpolated->shown, hits);
        if (!size || !interpolated_entity_is_visible(interpolated, time - 1))
            continue;
        int32_t at = flight_meets(sweep, &interpolated->history, size, tick);
        if (at < first.at && !spared_contains(&shot->passed, interpolated->shown.id))
            first = (Contact){at, &interpolated->shown};
    }
    return first;
}

/* Gives END_NONE if the shot pierces it. */
static EntityEnd end_at(const PredictedShot *shot, const EntityState *met)
{
    if (!met)
        return END_BLOCKED;
    if (met->kind == ENTITY_ENEMY + ENEMY_SHIELDER && !shot_is_lobbed(shot->kind, shot->detail) &&
        shield_stops(enemy_detail(met->detail).facing,
                     vec2_sub(shot->flight.to, shot->flight.from)))
        return END_BLOCKED;
    int32_t level = upgrades_level(shot_detail(shot->detail).upgrades, UPGRADE_PIERCE);
    return entity_is_enemy(met->kind) && shot->passed.count < pierce_passes(level) ? END_NONE
                                                                                   : END_HIT;
}

static void sweep_tick(PredictedShot *shot, ShotContext context, Tick tick, double time)
{
    for (Contact contact; (contact = first_contact(shot, context, tick, time)).at != SWEEP_MISS;) {
        double ticks_in =
            ticks_since(tick, shot->flight.start) - 1 + (double)contact.at / SWEEP_END;
        shot->end = end_at(shot, contact.state);
        if (shot->end != END_NONE) {
            shot->stops = ticks_in;
            if (shot->end == END_BLOCKED && contact.state)
                shot->detail = shot_detail_shielded(shot->detail);
            return;
        }
        spared_add(&shot->passed, contact.state->id);
        emit(shot, context, EVENT_PIERCE, ticks_in);
    }
}

void shots_advance(ShotPrediction *shots, ShotContext context, double elapsed_ticks)
{
    for (PredictedShot *shot = shots->shots; shot < shots->shots + shots->count; shot++) {
        if (shot->stopped)
            continue;
        fade_error(&shot->error, elapsed_ticks);
        while (context.interpolator && shot->end == END_NONE &&
               time_since(context.drawn, shot->swept) >= 0 &&
               shot->swept != motion_end(&shot->flight)) {
            shot->swept++;
            sweep_tick(shot, context, shot->swept,
                       context.drawn - time_since(context.drawn, shot->swept));
        }
        shot->stopped = time_since(context.drawn, shot->flight.start) >= shot->stops;
        if (shot->stopped && shot->end <= END_BLOCKED)
            emit(shot, context, EVENT_IMPACT, shot->stops);
    }
}

static void merge(ShotPrediction *shots, PredictedShot *shot, const EntityState *record,
                  ShotContext context)
{
    if (!shot->confirmed) {
        shot->confirmed = true;
        shots->fired++;
        shot->detail = record->detail;
        if (context.room->campaign.exists)
            chambers_confirm(&shots->chambers, &context.room->rules,
                             shot_detail(record->detail).chamber, shot->fired);
        Point was = render_at(shot, context, context.drawn).at;
        shot->flight.from = record->motion.from;
        shot->flight.to = record->motion.to;
        Point is = render_at(shot, context, context.drawn).at;
        shot->error = (Point){was.x - is.x, was.y - is.y};
    }
    if (record->end != END_NONE && !shot->returned) {
        shot->returned = true;
        shot->end = record->end;
        shot->detail = record->detail;
        shot->stops =
            CLAMP(ticks_since(record->end_tick, record->motion.start), 0, shot->flight.ticks) -
            (double)record->early / END_EARLY_STEPS;
    }
    if (!shot->counted && (record->end == END_HIT || shot_detail(record->detail).pierced)) {
        shot->counted = true;
        shots->hits++;
        emit(shot, context, EVENT_OWN_HIT, shot->stops);
    }
}

/* Whether the server has nothing more to say about a shot, and the screen nothing more to show. */
static bool is_over(PredictedShot *shot, Tick tick, const PendingCommands *pending)
{
    if (!shot->run && (uint8_t)(shot->command - pending->first) >= pending->count) {
        shot->run = true;
        shot->run_tick = tick;
        uint32_t since_fired = MIN((uint8_t)(pending->sequence - shot->sequence), MISSING_BITS);
        shot->may_be_resent = pending->missing & ((UINT64_C(1) << since_fired) - 1);
    }
    if (!shot->run)
        return false;
    bool refused = !shot->confirmed && !shot->may_be_resent;
    return refused || (shot->stopped && ticks_since(tick, shot->run_tick) > shot->flight.ticks);
}

void shots_reconcile(ShotPrediction *shots, ReplicaView view, ShotContext context,
                     const PendingCommands *pending)
{
    for (uint32_t i = 0; i < view.count && shots->count > 0; i++) {
        const EntityState *record = &view.items[i].state;
        if (view.items[i].as_of != view.tick || record->player != context.room->own_number ||
            !entity_is_shot(record->kind))
            continue;
        for (PredictedShot *shot = shots->shots; shot < shots->shots + shots->count; shot++)
            if (shot->command == record->command)
                merge(shots, shot, record, context);
    }
    for (uint32_t i = shots->count; i-- > 0;)
        if (is_over(&shots->shots[i], view.tick, pending))
            shots->shots[i] = shots->shots[--shots->count];
}

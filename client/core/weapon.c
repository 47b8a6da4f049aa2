#include "client/core/weapon.h"

#include "client/core/draw_clock.h"
#include "common/rules/flight.h"

#include <math.h>

/* Jitter can bring two shots closer together on the server than they were here. A bullet counts as
 * flying a little longer, so that the server does not refuse the shot that reuses it. */
enum { RETURN_MARGIN_TICKS = 4 };

void weapon_reset(Weapon *weapon)
{
    weapon->count = 0;
    weapon->click = TRIGGER_NONE;
}

int weapon_bullets(const Weapon *weapon, const Rules *rules, const Walk *walk)
{
    int bullets = rules->player_bullets;
    for (const OwnShot *shot = weapon->shots; shot < weapon->shots + weapon->count; shot++)
        bullets -=
            !shot->returned && walk->time < shot->fired + shot->flight.ticks + RETURN_MARGIN_TICKS;
    return MAX(bullets, 0);
}

static Sight sight_at(const OwnShot *shot, Surroundings around, double time)
{
    Sight sight = {.id = SIGHT_OWN_SHOT | shot->command,
                   .kind = (int)shot->kind,
                   .player = around.lobby->own_number,
                   .own = true};
    sight_follow(&sight, &shot->flight, time);
    sight.at = (Point){sight.at.x + shot->error.x, sight.at.y + shot->error.y};
    return sight;
}

bool weapon_sight(const OwnShot *shot, Surroundings around, Sight *sight)
{
    *sight = sight_at(shot, around, around.drawn);
    return !shot->told;
}

static void tell(const OwnShot *shot, Surroundings around, EventType type, double ticks_in)
{
    double start = around.drawn - time_since(around.drawn, shot->flight.start);
    Sight sight = sight_at(shot, around, start + ticks_in);
    listener_tell(around.listener, (Event){.type = type,
                                           .id = sight.id,
                                           .kind = sight.kind,
                                           .end = shot->end,
                                           .at = sight.at,
                                           .player = sight.player,
                                           .count = shot->command});
}

static void fire(Weapon *weapon, Trigger trigger, Point aim, Surroundings around, Outbox *outbox,
                 Micros due)
{
    Tick seen = tick_of_time(around.drawn);
    Command command = {
        .type = trigger == TRIGGER_LOB ? COMMAND_LOB : COMMAND_BOLT,
        .target = point_to_wire(aim),
        .seen_tick = (uint16_t)seen,
        .into_step = walk_into_step(around.walk),
    };
    EntityKind kind = trigger == TRIGGER_LOB ? ENTITY_LOB : ENTITY_BOLT;
    OwnShot *shot = &weapon->shots[weapon->count++];
    *shot = (OwnShot){
        .flight = flight_of_shot(&around.lobby->rules, kind, walk_muzzle(around.walk),
                                 command.target, seen),
        .fired = around.walk->time,
        .swept = seen,
        .kind = kind,
        .command = outbox_add(outbox, command, due),
    };
    shot->stops = shot->flight.ticks;
    tell(shot, around, EVENT_SHOT, 0);
}

void weapon_pull(Weapon *weapon, const Controls *controls, Surroundings around, Outbox *outbox,
                 Micros due)
{
    const Rules *rules = &around.lobby->rules;
    double now = around.walk->time;
    if (controls->clicked != TRIGGER_NONE) {
        weapon->click = controls->clicked;
        weapon->click_aim = controls->aim;
    }
    bool clicked = weapon->click != TRIGGER_NONE;
    bool repeats = controls->firing != TRIGGER_NONE && now >= weapon->next_repeat;
    if ((!clicked && !repeats) || now < weapon->next_shot)
        return;

    if (weapon_bullets(weapon, rules, around.walk) > 0 && weapon->count < WEAPON_MAX_SHOTS &&
        !outbox_is_full(outbox)) {
        fire(weapon, clicked ? weapon->click : controls->firing,
             clicked ? weapon->click_aim : controls->aim, around, outbox, due);
        /* A held button keeps its rhythm whatever the frame rate. */
        double beat = clicked ? now : fmax(weapon->next_repeat, around.walk->time_before);
        weapon->next_repeat = beat + rules->shot_repeat_ticks;
        weapon->next_shot = now + rules->shot_gap_ticks;
    } else if (clicked) {
        listener_tell(around.listener,
                      (Event){.type = EVENT_DRY, .at = walk_position(around.walk)});
    }
    weapon->click = TRIGGER_NONE;
}

/* The side of a thing's box if a shot with these layers hits it, and otherwise 0. */
static Fixed target_size(const Lobby *lobby, const EntityState *state, Layers hits)
{
    if (state->kind == ENTITY_PLAYER) {
        bool exposed = state->player != lobby->own_number && state->health > 0 && !state->away;
        return exposed && (hits & LAYER_PLAYERS) ? lobby->rules.player_size : 0;
    }
    Layers layers =
        LAYER_ENEMIES | (state->kind == ENTITY_ENEMY + ENEMY_CHASER ? LAYER_CHASERS : 0);
    return entity_is_enemy(state->kind) && (hits & layers) ? lobby->rules.enemy_size : 0;
}

static void sweep_tick(OwnShot *shot, Surroundings around, Tick tick, double time)
{
    const Lobby *lobby = around.lobby;
    Layers hits = flight_hits(&lobby->rules, shot->kind);
    Sweep sweep = flight_sweep(&lobby->rules, shot->kind, &shot->flight, tick);
    Tile tile;
    int32_t first = sweep_map(sweep, &lobby->map, hits, &tile);
    EntityEnd end = END_BLOCKED;
    for (uint32_t i = 0; i < around.scene->count; i++) {
        const Track *track = &around.scene->tracks[i];
        Fixed size = target_size(lobby, &track->shown, hits);
        if (!size || !track_is_visible(track, time - 1))
            continue;
        int32_t at = flight_meets(sweep, &track->trail, size, tick);
        if (at < first) {
            first = at;
            end = END_HIT;
        }
    }
    if (first != SWEEP_MISS) {
        shot->stops = ticks_since(tick, shot->flight.start) - 1 + (double)first / SWEEP_END;
        shot->end = end;
    }
}

void weapon_advance(Weapon *weapon, Surroundings around, double elapsed_ticks)
{
    for (OwnShot *shot = weapon->shots; shot < weapon->shots + weapon->count; shot++) {
        if (shot->told)
            continue;
        fade_error(&shot->error, elapsed_ticks);
        while (around.scene && shot->end == END_NONE &&
               time_since(around.drawn, shot->swept) >= 0 &&
               shot->swept != motion_end(&shot->flight)) {
            shot->swept++;
            sweep_tick(shot, around, shot->swept,
                       around.drawn - time_since(around.drawn, shot->swept));
        }
        shot->told = time_since(around.drawn, shot->flight.start) >= shot->stops;
        if (shot->told && shot->end <= END_BLOCKED)
            tell(shot, around, EVENT_IMPACT, shot->stops);
    }
}

static void merge(Weapon *weapon, OwnShot *shot, const EntityState *record, Surroundings around)
{
    if (!shot->confirmed) {
        shot->confirmed = true;
        weapon->fired++;
        Point was = sight_at(shot, around, around.drawn).at;
        shot->flight.from = record->motion.from;
        shot->flight.to = record->motion.to;
        Point is = sight_at(shot, around, around.drawn).at;
        shot->error = (Point){was.x - is.x, was.y - is.y};
    }
    if (record->end == END_NONE || shot->returned)
        return;
    shot->returned = true;
    shot->end = record->end;
    shot->stops =
        CLAMP(ticks_since(record->end_tick, record->motion.start), 0, shot->flight.ticks) -
        (double)record->early / END_EARLY_STEPS;
    if (record->end == END_HIT) {
        weapon->hits++;
        tell(shot, around, EVENT_OWN_HIT, shot->stops);
    }
}

/* Whether the server has nothing more to say about a shot, and the screen nothing more to show. */
static bool is_over(OwnShot *shot, Tick tick, const Outbox *outbox)
{
    if (!shot->run && (uint8_t)(shot->command - outbox->first) >= outbox->count) {
        shot->run = true;
        shot->run_tick = tick;
    }
    if (!shot->run)
        return false;
    bool refused = !shot->confirmed;
    return refused || (shot->told && ticks_since(tick, shot->run_tick) > shot->flight.ticks);
}

void weapon_reconcile(Weapon *weapon, ReplicaView view, Surroundings around, const Outbox *outbox)
{
    for (uint32_t i = 0; i < view.count && weapon->count > 0; i++) {
        const EntityState *record = &view.items[i].state;
        if (view.items[i].as_of != view.tick || record->player != around.lobby->own_number ||
            !entity_is_shot(record->kind))
            continue;
        for (OwnShot *shot = weapon->shots; shot < weapon->shots + weapon->count; shot++)
            if (shot->command == record->command)
                merge(weapon, shot, record, around);
    }
    for (uint32_t i = weapon->count; i-- > 0;)
        if (is_over(&weapon->shots[i], view.tick, outbox))
            weapon->shots[i] = weapon->shots[--weapon->count];
}

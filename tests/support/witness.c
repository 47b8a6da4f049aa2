#include "tests/support/witness.h"

#include <stdlib.h>

const Moment *witness_moment(const Witness *witness, Tick tick)
{
    const Moment *moment = &witness->moments[tick % WITNESS_TICKS];
    return moment->states && (uint16_t)moment->tick == (uint16_t)tick ? moment : NULL;
}

const EntityState *witness_state(const Witness *witness, Tick tick, uint32_t id)
{
    const Moment *moment = witness_moment(witness, tick);
    uint32_t slot = entity_index(id);
    return moment && slot < moment->slots && moment->states[slot].id == id ? &moment->states[slot]
                                                                           : NULL;
}

uint64_t state_fingerprint(const EntityState *state)
{
    const Motion *motion = &state->motion;
    const int64_t values[] = {motion->from.x,
                              motion->from.y,
                              motion->to.x,
                              motion->to.y,
                              (uint16_t)motion->start,
                              motion->ticks,
                              motion->lift,
                              state->id,
                              state->player,
                              state->kind,
                              state->end,
                              state->early,
                              state->command,
                              state->health,
                              state->hurts,
                              state->life,
                              state->safe,
                              state->away,
                              state->end ? (uint16_t)state->end_tick : 0};
    Rng hash = {0};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        hash.state ^= (uint64_t)values[i];
        hash.state = rng_next(&hash);
    }
    return hash.state | 1;
}

static void watch(void *context, Match *match)
{
    Witness *witness = context;
    const Room *room = match_room(match);
    if (!room || witness_moment(witness, world_now(room->world)))
        return;
    const World *world = room->world;
    Moment *moment = &witness->moments[world_now(world) % WITNESS_TICKS];
    moment->tick = world_now(world);
    moment->slots = world_entities(world)->high_water;
    moment->states = reallocate(moment->states, moment->slots, sizeof(EntityState));
    for (uint32_t slot = 0; slot < moment->slots; slot++) {
        const Entity *entity = pool_at(world_entities(world), slot);
        moment->states[slot] = entity ? entity->state : (EntityState){.id = UINT32_MAX};
        if (!entity || !witness->notice)
            continue;
        const EntityState *old = witness_state(witness, world_now(world) - 1, entity->state.id);
        if (!old || state_fingerprint(old) != state_fingerprint(&entity->state))
            witness->notice(witness->context, old, &entity->state);
    }
}

void witness_start(Witness *witness, Match *match)
{
    match->watch = watch;
    match->context = witness;
}

void witness_destroy(Witness *witness)
{
    for (size_t i = 0; i < WITNESS_TICKS; i++)
        free(witness->moments[i].states);
}

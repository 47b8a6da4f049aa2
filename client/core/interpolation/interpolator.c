#include "client/core/interpolation/interpolator.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 256,
    MAX_INTERPOLATED_ENTITIES = 4 * SNAPSHOT_MAX_ENTITIES,
    /* A snapshot that was cut may lack something only because it did not fit. */
    CUT_GRACE_TICKS = 30,
    /* The server goes on sending an ended entity for a while. One that has left the view is kept
     * for longer than that, so that it cannot come back and emit its events twice. */
    RETAIN_TICKS = ENTITY_LINGER_TICKS + TICKS_PER_SNAPSHOT,
};

static void reserve(Interpolator *interpolator, uint32_t capacity)
{
    interpolator->capacity = capacity;
    interpolator->keys = reallocate(interpolator->keys, capacity, sizeof *interpolator->keys);
    interpolator->entities =
        reallocate(interpolator->entities, capacity, sizeof *interpolator->entities);
}

void interpolator_init(Interpolator *interpolator)
{
    *interpolator = (Interpolator){0};
    reserve(interpolator, FIRST_CAPACITY);
}

void interpolator_destroy(Interpolator *interpolator)
{
    free(interpolator->keys);
    free(interpolator->entities);
}

void interpolator_clear(Interpolator *interpolator)
{
    interpolator->count = 0;
}

/* Finds an entity, and has the next advance look at it. */
static InterpolatedEntity *wake(Interpolator *interpolator, uint32_t id, Tick tick)
{
    for (uint32_t i = 0; i < interpolator->count; i++) {
        if (interpolator->keys[i].id == id) {
            interpolator->keys[i] =
                (struct InterpolationKey){id, tick - SNAPSHOT_MAX_BASELINE_TICKS, true};
            return &interpolator->entities[i];
        }
    }
    return NULL;
}

static void take(Interpolator *interpolator, const Replicated *item, Tick confirmed, Tick tick)
{
    const EntityState *state = &item->state;
    InterpolatedEntity *interpolated = wake(interpolator, state->id, tick);
    if (interpolated && interpolated->latest.kind == state->kind) {
        /* A baseline can bring back a state older than one that a later snapshot showed. */
        if (item->as_of == tick)
            interpolated_entity_revise(interpolated, state, confirmed, tick);
        interpolated->leaving = false;
        return;
    }
    if (!interpolated && interpolator->count < MAX_INTERPOLATED_ENTITIES) {
        if (interpolator->count == interpolator->capacity)
            reserve(interpolator, 2 * interpolator->capacity);
        interpolator->keys[interpolator->count++].id = state->id;
        interpolated = wake(interpolator, state->id, tick);
    }
    if (interpolated)
        interpolated_entity_start(interpolated, state, tick);
}

static void release(Interpolator *interpolator, uint32_t id, Tick tick, bool cut)
{
    InterpolatedEntity *interpolated = wake(interpolator, id, tick);
    if (interpolated) {
        interpolated->leaving = true;
        interpolated->leaves = tick + (cut ? CUT_GRACE_TICKS : 0);
    }
}

void interpolator_apply(Interpolator *interpolator, ReplicaView before, ReplicaView after, bool cut,
                        uint32_t own_number)
{
    uint32_t old = 0;
    for (uint32_t i = 0; i < after.count; i++) {
        const Replicated *item = &after.items[i];
        for (; old < before.count && before.items[old].state.id < item->state.id; old++)
            release(interpolator, before.items[old].state.id, after.tick, cut);
        bool known = old < before.count && before.items[old].state.id == item->state.id;
        old += known;
        bool predicted = entity_is_shot(item->state.kind) && item->state.player == own_number;
        if (!predicted && (!known || item->as_of == after.tick))
            take(interpolator, item, before.tick, after.tick);
    }
    for (; old < before.count; old++)
        release(interpolator, before.items[old].state.id, after.tick, cut);
}

void interpolator_advance(Interpolator *interpolator, Tick now, const Listener *listener)
{
    for (uint32_t i = interpolator->count; i-- > 0;) {
        struct InterpolationKey *key = &interpolator->keys[i];
        if (!key->armed || !tick_reached(now, key->due))
            continue;
        InterpolatedEntity *interpolated = &interpolator->entities[i];
        key->armed = interpolated_entity_advance(interpolated, now, listener, &key->due);
        if (key->armed || !interpolated->leaving)
            continue;
        key->armed = true;
        key->due = interpolated->leaves + RETAIN_TICKS;
        if (tick_reached(now, key->due)) {
            *key = interpolator->keys[--interpolator->count];
            *interpolated = interpolator->entities[interpolator->count];
        }
    }
}

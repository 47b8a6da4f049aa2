#include "client/core/scene.h"

#include <stdlib.h>

enum {
    FIRST_CAPACITY = 256,
    MAX_TRACKS = 4 * SNAPSHOT_MAX_ENTITIES,
    /* A snapshot that was cut may lack something only because it did not fit. */
    CUT_GRACE_TICKS = 30,
    /* A track outlasts any lingering record, so one that comes back tells nothing twice. */
    MEMORY_TICKS = ENTITY_LINGER_TICKS + TICKS_PER_SNAPSHOT,
};

static void reserve(Scene *scene, uint32_t capacity)
{
    scene->capacity = capacity;
    scene->keys = reallocate(scene->keys, capacity, sizeof *scene->keys);
    scene->tracks = reallocate(scene->tracks, capacity, sizeof *scene->tracks);
}

void scene_init(Scene *scene)
{
    *scene = (Scene){0};
    reserve(scene, FIRST_CAPACITY);
}

void scene_destroy(Scene *scene)
{
    free(scene->keys);
    free(scene->tracks);
}

void scene_clear(Scene *scene)
{
    scene->count = 0;
}

/* Finds a track, and has the next advance look at it. */
static Track *wake(Scene *scene, uint32_t id, Tick tick)
{
    for (uint32_t i = 0; i < scene->count; i++) {
        if (scene->keys[i].id == id) {
            scene->keys[i] = (struct TrackKey){id, tick - SNAPSHOT_MAX_BASELINE_TICKS, true};
            return &scene->tracks[i];
        }
    }
    return NULL;
}

static void take(Scene *scene, const Replicated *item, Tick confirmed, Tick tick)
{
    const EntityState *state = &item->state;
    Track *track = wake(scene, state->id, tick);
    if (track && track->latest.kind == state->kind) {
        /* A baseline can bring back a state older than one that a later snapshot showed. */
        if (item->as_of == tick)
            track_revise(track, state, confirmed, tick);
        track->leaving = false;
        return;
    }
    if (!track && scene->count < MAX_TRACKS) {
        if (scene->count == scene->capacity)
            reserve(scene, 2 * scene->capacity);
        scene->keys[scene->count++].id = state->id;
        track = wake(scene, state->id, tick);
    }
    if (track)
        track_start(track, state, tick);
}

static void release(Scene *scene, uint32_t id, Tick tick, bool cut)
{
    Track *track = wake(scene, id, tick);
    if (track) {
        track->leaving = true;
        track->leaves = tick + (cut ? CUT_GRACE_TICKS : 0);
    }
}

void scene_apply(Scene *scene, ReplicaView before, ReplicaView after, bool cut, uint32_t own_number)
{
    uint32_t old = 0;
    for (uint32_t i = 0; i < after.count; i++) {
        const Replicated *item = &after.items[i];
        for (; old < before.count && before.items[old].state.id < item->state.id; old++)
            release(scene, before.items[old].state.id, after.tick, cut);
        bool known = old < before.count && before.items[old].state.id == item->state.id;
        old += known;
        bool predicted = entity_is_shot(item->state.kind) && item->state.player == own_number;
        if (!predicted && (!known || item->as_of == after.tick))
            take(scene, item, before.tick, after.tick);
    }
    for (; old < before.count; old++)
        release(scene, before.items[old].state.id, after.tick, cut);
}

void scene_advance(Scene *scene, Tick now, const Listener *listener)
{
    for (uint32_t i = scene->count; i-- > 0;) {
        struct TrackKey *key = &scene->keys[i];
        if (!key->armed || !tick_reached(now, key->due))
            continue;
        Track *track = &scene->tracks[i];
        key->armed = track_advance(track, now, listener, &key->due);
        if (key->armed || !track->leaving)
            continue;
        key->armed = true;
        key->due = track->leaves + MEMORY_TICKS;
        if (tick_reached(now, key->due)) {
            *key = scene->keys[--scene->count];
            *track = scene->tracks[scene->count];
        }
    }
}

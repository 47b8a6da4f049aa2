#include "server/core/replication/record_cache.h"

#include "common/rules/enemy_stats.h"
#include <stdlib.h>
#include <string.h>

enum { CELL_TILES = 8, MOST_SCANNED_SLOTS = 1024, NOWHERE = INT32_MIN / 2 };

void record_cache_init(RecordCache *cache, const World *world)
{
    uint32_t capacity = world_entities(world)->max_capacity;
    *cache = (RecordCache){
        .max_slots = capacity,
        .records = reallocate(NULL, capacity, sizeof(Record)),
        .changed = reallocate(NULL, capacity, sizeof(Tick)),
        .motions = reallocate(NULL, capacity, sizeof(Motion)),
        .fresh = allocate(words_for(capacity), sizeof(uint64_t)),
        .xs = reallocate(NULL, MOST_SCANNED_SLOTS, sizeof(Fixed)),
        .ys = allocate(MOST_SCANNED_SLOTS, sizeof(Fixed)),
        .marks = allocate(words_for(capacity), sizeof(uint64_t)),
        .ended = allocate(words_for(capacity), sizeof(uint64_t)),
        .minor = allocate(words_for(capacity), sizeof(uint64_t)),
    };
    record_cache_fit_game(cache, world);
}

void record_cache_fit_game(RecordCache *cache, const World *world)
{
    grid_destroy(&cache->grid);
    grid_init(&cache->grid, map_box(world_map(world)), CELL_TILES, cache->max_slots);
    if (!world_is_campaign(world) || cache->everywhere)
        return;
    cache->campaign_only = allocate(words_for(cache->max_slots), sizeof(uint64_t));
    cache->stand_ins = allocate(words_for(cache->max_slots), sizeof(uint64_t));
    cache->everywhere = allocate(words_for(cache->max_slots), sizeof(uint64_t));
}

void record_cache_destroy(RecordCache *cache)
{
    grid_destroy(&cache->grid);
    free(cache->changed);
    free(cache->records);
    free(cache->motions);
    free(cache->fresh);
    free(cache->xs);
    free(cache->ys);
    free(cache->marks);
    free(cache->ended);
    free(cache->minor);
    free(cache->campaign_only);
    free(cache->stand_ins);
    free(cache->everywhere);
}

static void encode(Record *record, const Entity *entity, Tick tick)
{
    EntityState state = entity->state;
    Stream stream = stream_writer(record->bytes, sizeof record->bytes);
    stream_record(&stream, &state, tick);
    ASSERT(!stream.error);

    if (record->generation != pool_handle(entity).generation)
        record->born = tick;
    record->generation = pool_handle(entity).generation;
    record->revision = entity->revision;
    record->is_shot = entity_is_shot(state.kind);
    record->is_player = state.kind == ENTITY_PLAYER;
    record->player = state.player;
    record->size = (uint8_t)stream.at;
}

/* An entity that has ended lingers only briefly. A new enemy must be seen unhurt, or a client has
 * nothing to count its hits from. */
static bool is_short_lived(const EntityState *state, int32_t age_ticks)
{
    return state->end != END_NONE ||
           (entity_is_enemy(state->kind) && age_ticks <= ENTITY_LINGER_TICKS);
}

/* A hazard reaches far from its record's place. Arrows point to players, markers and bosses that
 * are off the screen. */
static void sort_for_campaign(RecordCache *cache, const Pool *entities)
{
    size_t bytes = words_for(cache->slots) * sizeof(uint64_t);
    memset(cache->campaign_only, 0, bytes);
    memset(cache->stand_ins, 0, bytes);
    memset(cache->everywhere, 0, bytes);
    POOL_EACH (const Entity, entity, entities) {
        int kind = entity->state.kind;
        uint32_t word = pool_handle(entity).index / WORD_SLOTS;
        uint64_t bit = UINT64_C(1) << pool_handle(entity).index % WORD_SLOTS;
        bool is_new = entity_is_hazard(kind) || kind == ENTITY_MARKER;
        if (is_new)
            cache->campaign_only[word] |= bit;
        if (entity_is_stand_in(&entity->state))
            cache->stand_ins[word] |= bit;
        if (is_new || kind == ENTITY_PLAYER || entity_is_boss(kind))
            cache->everywhere[word] |= bit;
    }
}

static void put_in_set(uint64_t *set, uint32_t slot, bool belongs)
{
    uint64_t *word = &set[slot / WORD_SLOTS];
    *word = (*word & ~(UINT64_C(1) << slot % WORD_SLOTS)) | (uint64_t)belongs << slot % WORD_SLOTS;
}

static void note_change(RecordCache *cache, uint32_t slot, const Entity *entity)
{
    Record *record = &cache->records[slot];
    const EntityState *state = &entity->state;
    bool moves_on = record->generation == pool_handle(entity).generation &&
                    motion_equal(&cache->motions[slot], &state->motion);
    cache->motions[slot] = state->motion;
    record->moved = moves_on ? record->moved : cache->tick;
    encode(record, entity, cache->tick);
    cache->changed[slot] = cache->tick;
    put_in_set(cache->fresh, slot, true);
    put_in_set(cache->ended, slot, state->end != END_NONE);
    put_in_set(cache->minor, slot, state->end == END_NONE && (record->is_shot || moves_on));
}

static bool is_scanned(const RecordCache *cache)
{
    return cache->slots <= MOST_SCANNED_SLOTS;
}

void record_cache_update(RecordCache *cache, const World *world, bool is_extra)
{
    const Pool *entities = world_entities(world);
    for (; cache->slots < entities->high_water; cache->slots++)
        cache->records[cache->slots] = (Record){0};
    pool_prefetch(entities, SIZE_MAX);
    if (is_scanned(cache))
        prefetch(cache->records, cache->slots * sizeof(Record));
    cache->last_tick = cache->tick;
    cache->tick = world_now(world);
    cache->updates += !is_extra;
    cache->ticks_apart = is_extra || cache->is_extra ? 1 : TICKS_PER_SNAPSHOT;
    cache->is_extra = is_extra;
    memset(cache->fresh, 0, words_for(cache->slots) * sizeof(uint64_t));
    for (uint32_t slot = 0; is_scanned(cache) && slot < words_for(cache->slots) * WORD_SLOTS;
         slot++)
        cache->xs[slot] = NOWHERE;
    grid_clear(&cache->grid);

    /* By slot, and not by age, so that memory is read in order. */
    for (uint32_t slot = 0; slot < cache->slots; slot++) {
        const Entity *entity = pool_at(entities, slot);
        if (!entity)
            continue;
        Record *record = &cache->records[slot];
        if (record->generation != pool_handle(entity).generation ||
            record->revision != entity->revision)
            note_change(cache, slot, entity);
        record->seen = cache->tick;
        record->short_lived =
            is_short_lived(&entity->state, ticks_since(cache->tick, record->born));
        record->at = entity_view_point(&entity->state, cache->tick);
        if (is_scanned(cache)) {
            cache->xs[slot] = record->at.x;
            cache->ys[slot] = record->at.y;
        } else {
            grid_add(&cache->grid, record->at, pool_handle(entity));
        }
    }
    if (!is_scanned(cache))
        grid_sort(&cache->grid);
    if (cache->everywhere)
        sort_for_campaign(cache, entities);
}

static bool is_inside(Fixed x, Fixed y, Box box)
{
    return ((uint32_t)(x - box.min.x) <= (uint32_t)(box.max.x - box.min.x)) &
           ((uint32_t)(y - box.min.y) <= (uint32_t)(box.max.y - box.min.y));
}

/* It is written so that the compiler tests many places at once. */
static uint64_t scan_word(const Fixed *xs, const Fixed *ys, Box box)
{
    enum { HALF = WORD_SLOTS / 2 };
#define EIGHT_BITS(n) \
    1U << (n), 2U << (n), 4U << (n), 8U << (n), 16U << (n), 32U << (n), 64U << (n), 128U << (n)
    static const uint32_t bits[HALF] = {EIGHT_BITS(0), EIGHT_BITS(8), EIGHT_BITS(16),
                                        EIGHT_BITS(24)};
#undef EIGHT_BITS
    uint32_t low = 0, high = 0;
    for (int i = 0; i < HALF; i++) {
        low |= bits[i] & -(uint32_t)is_inside(xs[i], ys[i], box);
        high |= bits[i] & -(uint32_t)is_inside(xs[HALF + i], ys[HALF + i], box);
    }
    return (uint64_t)high << HALF | low;
}

/* Which places are inside is unpredictable, so neither way has a branch for it. */
void record_cache_mark(RecordCache *cache, Box box)
{
    uint64_t *marks = cache->marks;
    memset(cache->marked_words, cache->everywhere || is_scanned(cache) ? 0xff : 0,
           sizeof cache->marked_words);
    for (uint32_t word = 0; cache->everywhere && word < words_for(cache->slots); word++)
        marks[word] |= cache->everywhere[word];
    if (is_scanned(cache)) {
        for (uint32_t slot = 0; slot < cache->slots; slot += WORD_SLOTS)
            marks[slot / WORD_SLOTS] |= scan_word(cache->xs + slot, cache->ys + slot, box);
        return;
    }
    for (GridCursor near = grid_query(&cache->grid, box); grid_next_row(&near);)
        for (const GridItem *item = near.item; item != near.row_end; item++)
            record_cache_mark_slot(cache, item->handle.index,
                                   is_inside(item->at.x, item->at.y, box));
}

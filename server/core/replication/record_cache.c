#include "server/core/replication/record_cache.h"

#include "common/rules/enemy_stats.h"
#include <stdlib.h>
#include <string.h>

enum { CELL_TILES = 8 };

void record_cache_init(RecordCache *cache, const World *world)
{
    uint32_t capacity = world_entities(world)->max_capacity;
    *cache = (RecordCache){
        .max_slots = capacity,
        .records = reallocate(NULL, capacity, sizeof(Record)),
        .changed = reallocate(NULL, capacity, sizeof(Tick)),
        .marks = allocate(words_for(capacity), sizeof(uint64_t)),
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
    free(cache->marks);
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

void record_cache_update(RecordCache *cache, const World *world)
{
    const Pool *entities = world_entities(world);
    for (; cache->slots < entities->high_water; cache->slots++)
        cache->records[cache->slots] = (Record){0};
    cache->tick = world_now(world);
    cache->updates++;

    grid_clear(&cache->grid);
    POOL_EACH (const Entity, entity, entities) {
        Handle handle = pool_handle(entity);
        Record *record = &cache->records[handle.index];
        if (record->generation != handle.generation || record->revision != entity->revision) {
            encode(record, entity, cache->tick);
            cache->changed[handle.index] = cache->tick;
        }
        record->seen = cache->tick;
        record->short_lived =
            is_short_lived(&entity->state, ticks_since(cache->tick, record->born));
        record->at = entity_view_point(&entity->state, cache->tick);
        grid_add(&cache->grid, record->at, handle);
    }
    grid_sort(&cache->grid);
    if (cache->everywhere)
        sort_for_campaign(cache, entities);
}

/* The busiest loop of the server. Which items are inside is unpredictable, so it has no branch. */
void record_cache_mark(RecordCache *cache, Box box)
{
    uint64_t *marks = cache->marks;
    for (uint32_t word = 0; cache->everywhere && word < words_for(cache->slots); word++)
        marks[word] |= cache->everywhere[word];
    uint32_t width = (uint32_t)(box.max.x - box.min.x), height = (uint32_t)(box.max.y - box.min.y);
    for (GridCursor near = grid_query(&cache->grid, box); grid_next_row(&near);) {
        for (const GridItem *item = near.item; item != near.row_end; item++) {
            uint64_t inside = ((uint32_t)(item->at.x - box.min.x) <= width) &
                              ((uint32_t)(item->at.y - box.min.y) <= height);
            marks[item->handle.index / WORD_SLOTS] |= inside << item->handle.index % WORD_SLOTS;
        }
    }
}

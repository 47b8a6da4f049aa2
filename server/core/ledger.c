#include "server/core/ledger.h"

#include <stdlib.h>
#include <string.h>

enum { CELL_TILES = 8 };

void ledger_init(Ledger *ledger, const World *world)
{
    uint32_t capacity = world->entities.pool.max_capacity;
    *ledger = (Ledger){
        .entries = reallocate(NULL, capacity, sizeof(Entry)),
        .records = reallocate(NULL, capacity, sizeof(Record)),
        .marks = allocate(capacity / 64 + 1, sizeof(uint64_t)),
    };
    grid_init(&ledger->grid, &world->map, CELL_TILES, capacity);
}

void ledger_destroy(Ledger *ledger)
{
    grid_destroy(&ledger->grid);
    free(ledger->entries);
    free(ledger->records);
    free(ledger->marks);
}

static void encode(Record *record, const Entity *entity, Tick tick)
{
    EntityState state = entity->state;
    Stream stream = stream_writer(record->bytes, sizeof record->bytes);
    stream_record(&stream, &state, tick);
    ASSERT(!stream.error);

    uint32_t most = (1U << VERSION_COUNT_BITS) - 1;
    record->version =
        (uint16_t)(state.id << VERSION_COUNT_BITS | ((record->version & most) % most + 1));
    record->size = (uint8_t)stream.at;
    record->generation = pool_handle(entity).generation;
    record->revision = entity->revision;
}

/* Fire is seen both where it is and where it will land, so it counts as half way between. */
static Vec2 place_of(const EntityState *state, Tick tick)
{
    Vec2 at = motion_at(&state->motion, state->end == END_NONE ? tick : state->end_tick);
    if (state->kind == ENTITY_FIRE)
        at.y = (at.y + state->motion.to.y) / 2;
    return at;
}

void ledger_update(Ledger *ledger, const World *world)
{
    const Pool *entities = &world->entities.pool;
    for (; ledger->slots < entities->high_water; ledger->slots++)
        ledger->records[ledger->slots] = (Record){0};
    memset(ledger->entries, 0, ledger->slots * sizeof(Entry));
    ledger->tick = world->tick;

    grid_clear(&ledger->grid);
    POOL_EACH (const Entity, entity, entities) {
        Handle handle = pool_handle(entity);
        Record *record = &ledger->records[handle.index];
        if (record->generation != handle.generation || record->revision != entity->revision)
            encode(record, entity, world->tick);
        Vec2 at = place_of(&entity->state, world->tick);
        ledger->entries[handle.index] = (Entry){at, record->version, entity->state.player,
                                                record->size, entity->state.end != END_NONE};
        grid_add(&ledger->grid, at, handle);
    }
    grid_sort(&ledger->grid);
}

#include "tests/support/tape.h"

#include "common/base/text.h"
#include "common/campaign/details.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void tape_append(Tape *tape, const uint8_t *bytes, size_t size)
{
    tape->bytes = reallocate(tape->bytes, tape->size + size, 1);
    memcpy(tape->bytes + tape->size, bytes, size);
    tape->size += size;
}

void tape_add_part(Tape *tape, ReplayBytes part)
{
    tape_append(tape, part.bytes, part.size);
    free(part.bytes);
}

static void *open_tape(void *context, const char *name, const ReplayInfo *info)
{
    TapeShelf *shelf = context;
    ASSERT(shelf->count < SHELF_TAPES);
    Tape *tape = &shelf->tapes[shelf->count++];
    text_copy(tape->name, sizeof tape->name, name);
    tape_add_part(tape, replay_pack_header(info));
    return tape;
}

static void write_block(void *tape, ReplayBlock *block)
{
    tape_add_part(tape, replay_pack_block(block));
    free(block);
}

static void close_tape(void *tape)
{
    ((Tape *)tape)->is_closed = true;
}

ReplayHooks tape_shelf_hooks(TapeShelf *shelf)
{
    return (ReplayHooks){shelf, open_tape, write_block, close_tape};
}

void tape_shelf_destroy(TapeShelf *shelf)
{
    for (size_t i = 0; i < shelf->count; i++)
        free(shelf->tapes[i].bytes);
}

static void write_bytes(void *tape, const uint8_t *bytes, size_t size)
{
    tape_append(tape, bytes, size);
}

ReplayOutput tape_output(Tape *tape)
{
    return (ReplayOutput){tape, write_bytes};
}

Playback *tape_play(const Tape *tape, size_t size, Listener listener, Problem *problem)
{
    return playback_open(memcpy(allocate(MAX(size, 1), 1), tape->bytes, size), size, listener,
                         problem);
}

static uint64_t mix(uint64_t hash, int64_t value)
{
    hash = (hash ^ (uint64_t)value) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 29;
}

uint64_t picture_hash_entity(const RenderEntity *entity)
{
    const double looks[] = {entity->id,     entity->kind,       entity->at.x,       entity->at.y,
                            entity->height, entity->velocity.x, entity->velocity.y, entity->player,
                            entity->health, entity->safe,       entity->away,       entity->detail,
                            entity->radius, entity->windup};
    const double plan[] = {entity->goal.x, entity->goal.y, entity->progress, entity->starts_in,
                           entity->ends_in};
    uint64_t hash = 1;
    for (size_t i = 0; i < COUNT_OF(looks); i++)
        hash = mix(hash, llround(looks[i] * 1000));
    bool shows_plan = !entity_is_enemy(entity->kind) || enemy_detail(entity->detail).charging;
    for (size_t i = 0; shows_plan && i < COUNT_OF(plan); i++)
        hash = mix(hash, llround(plan[i] * 1000));
    return hash;
}

uint64_t picture_hash_room(const RoomState *room)
{
    uint64_t hash = mix(mix(mix(1, room->round.number), room->round.wave), room->round.phase);
    for (int32_t i = 0; i < map_area(&room->map); i++)
        hash = mix(hash, room->map.cells[i]);
    const CampaignStatus *status = &room->campaign.status;
    hash = mix(mix(mix(hash, status->stage), status->act), status->lives);
    for (uint32_t number = 0; number < room->member_slots; number++) {
        const Member *member = room_state_member(room, number);
        if (!member)
            continue;
        hash = mix(mix(mix(hash, member->presence), member->colour),
                   (int64_t)text_name_key(member->name));
        for (int i = 0; i < RULES_MAX_BULLETS; i++)
            hash = mix(hash, campaign_state_build(&room->campaign, number)->bullets[i]);
    }
    return hash;
}

uint64_t picture_hash(Client *client)
{
    const RoomState *room = client_room(client);
    uint64_t hash = mix(picture_hash_room(room), room->campaign.status.enemies_left);
    for (uint32_t number = 0; number < room->member_slots; number++)
        if (room_state_member(room, number))
            hash = mix(mix(hash, room->members[number].row.score), room->members[number].row.kills);
    RenderEntities entities = client_render_entities(client);
    for (size_t i = 0; i < entities.count; i++)
        hash += picture_hash_entity(&entities.items[i]);
    return hash;
}

#include "protocol/snapshot.h"

#include "protocol/message.h"

enum {
    IS_CUT = 1,
    HAS_ECHO = 2,
    HAS_PLAYER = 4,
    HAS_SCORE = 8,
    IS_CHAINED = 16,
    HEADER_EXTENDED = 128,
    /* An incremental snapshot has these in place of the last two, and no type byte. */
    HAS_REMOVALS = 16,
    HAS_WAIT = 32,
    INCREMENT_EXTENDED = 64,
};

enum {
    MOVES = 1,
    ARCS = 2,
    ON_TILES = 4,
    HAS_VITALS = 8,
    HAS_NUMBER = 16,
    HAS_COMMAND = 32,
    HAS_END = 64,
    RECORD_EXTENDED = 128,
};

enum { KIND_AMENDS = 128 };

enum { LIFE_SHIFT = 3, IS_SAFE = 32, IS_AWAY = 64, EARLY_SHIFT = 4 };

/* Room for fields from a later release. */
static void skip_extension(Stream *stream)
{
    uint32_t size = 0;
    stream_varint(stream, &size, MESSAGE_MAX_BYTES);
    stream_skip(stream, size);
}

/* Streams the type and the flags. Gives the flags as an incremental snapshot would have them. */
static uint8_t stream_opening(Stream *stream, SnapshotHeader *header)
{
    uint8_t flags = (uint8_t)(header->cut * IS_CUT | header->echoes * HAS_ECHO |
                              header->playing * HAS_PLAYER | header->scores * HAS_SCORE);
    uint8_t first = !header->incremental ? MESSAGE_SNAPSHOT
                                         : (uint8_t)(SNAPSHOT_INCREMENTAL | flags |
                                                     (header->removals > 0) * HAS_REMOVALS |
                                                     (header->step_waited > 0) * HAS_WAIT);
    stream_u8(stream, &first);
    header->incremental = first & SNAPSHOT_INCREMENTAL;
    if (header->incremental)
        return first;
    flags |= header->chained ? IS_CHAINED : 0;
    stream_u8(stream, &flags);
    header->chained = flags & IS_CHAINED;
    return (flags & (IS_CUT | HAS_ECHO | HAS_PLAYER | HAS_SCORE)) | HAS_REMOVALS | HAS_WAIT |
           (flags & HEADER_EXTENDED ? INCREMENT_EXTENDED : 0);
}

void stream_snapshot_header(Stream *stream, SnapshotHeader *header)
{
    uint8_t flags = stream_opening(stream, header);
    header->cut = flags & IS_CUT;
    header->echoes = flags & HAS_ECHO;
    header->playing = flags & HAS_PLAYER;
    header->scores = flags & HAS_SCORE;

    stream_u16(stream, &header->tick);
    if (!header->incremental) {
        stream_u8(stream, &header->sequence);
        stream_u8(stream, &header->baseline_ticks);
    }
    if (header->echoes) {
        stream_u16(stream, &header->ping);
        stream_u8(stream, &header->ping_held_ms);
    }
    if (header->playing) {
        stream_u8(stream, &header->commands_run);
        if (flags & HAS_WAIT)
            stream_u8(stream, &header->step_waited);
        stream_tile(stream, &header->tile);
    }
    if (header->scores)
        stream_varint(stream, &header->score, UINT32_MAX);
    if (flags & INCREMENT_EXTENDED)
        skip_extension(stream);
    if (flags & HAS_REMOVALS)
        stream_varint(stream, &header->removals, SNAPSHOT_MAX_ENTITIES);
    if (!header->incremental)
        stream_varint(stream, &header->records, SNAPSHOT_MAX_ENTITIES);
}

static bool is_tile_centre(Vec2 point)
{
    return point.x % FIXED_ONE == 0 && point.y % FIXED_ONE == 0;
}

static uint8_t record_flags(const EntityState *state)
{
    const Motion *motion = &state->motion;
    bool on_tiles = is_tile_centre(motion->from) && is_tile_centre(motion->to);
    bool has_vitals = state->kind == ENTITY_PLAYER || entity_is_enemy(state->kind);
    return (uint8_t)((motion->ticks > 0) * MOVES | (motion->lift > 0) * ARCS | on_tiles * ON_TILES |
                     has_vitals * HAS_VITALS | (state->player > 0) * HAS_NUMBER |
                     entity_is_shot(state->kind) * HAS_COMMAND | (state->end > 0) * HAS_END |
                     (state->detail > 0) * RECORD_EXTENDED);
}

static void stream_place(Stream *stream, Vec2 *point, uint8_t flags)
{
    if (flags & ON_TILES) {
        Tile tile = tile_under(*point);
        stream_tile(stream, &tile);
        *point = tile_centre(tile);
    } else {
        stream_point(stream, point);
    }
}

static void stream_motion(Stream *stream, Motion *motion, uint8_t flags, Tick near)
{
    uint16_t start = (uint16_t)motion->start;
    uint32_t ticks = motion->ticks, lift = motion->lift / MOTION_GRAIN;
    stream_u16(stream, &start);
    stream_place(stream, &motion->from, flags);
    if (flags & MOVES) {
        stream_place(stream, &motion->to, flags);
        stream_varint(stream, &ticks, MOTION_MAX_TICKS);
    }
    if (flags & ARCS)
        stream_varint(stream, &lift, UINT16_MAX / MOTION_GRAIN);
    motion->start = tick_expand(start, near);
    motion->ticks = (uint16_t)ticks;
    motion->lift = (uint16_t)(lift * MOTION_GRAIN);
    if (ticks == 0)
        motion->to = motion->from;
}

static void stream_vitals(Stream *stream, EntityState *state)
{
    uint8_t status = (uint8_t)(state->hurts | state->life << LIFE_SHIFT | state->safe * IS_SAFE |
                               state->away * IS_AWAY);
    stream_u8(stream, &state->health);
    stream_u8(stream, &status);
    state->hurts = status % ENTITY_HURTS_WRAP;
    state->life = (status >> LIFE_SHIFT) % ENTITY_LIFE_WRAP;
    state->safe = status & IS_SAFE;
    state->away = status & IS_AWAY;
}

static void stream_end(Stream *stream, EntityState *state)
{
    uint8_t end = (uint8_t)(state->end | state->early << EARLY_SHIFT);
    int32_t after_start = ticks_since(state->end_tick, state->motion.start);
    stream_u8(stream, &end);
    stream_signed(stream, &after_start, INT16_MIN, INT16_MAX);
    state->end = end & ((1 << EARLY_SHIFT) - 1);
    state->early = end >> EARLY_SHIFT;
    state->end_tick = tick_add(state->motion.start, after_start);
}

/* The extension opens with the detail. One that does not read as that is passed over. */
static void stream_detail(Stream *stream, uint32_t *detail)
{
    uint32_t size = 0;
    for (uint32_t left = *detail; left > 0; left >>= 7)
        size++;
    stream_varint(stream, &size, MESSAGE_MAX_BYTES);
    if (stream->out) {
        stream_varint(stream, detail, ENTITY_MAX_DETAIL);
    } else if (stream_has(stream, size)) {
        Stream extension = stream_reader(stream->in + stream->at, size);
        stream_varint(&extension, detail, ENTITY_MAX_DETAIL);
        stream_skip(stream, size);
    }
}

/* Gives whether it has a motion. */
static bool stream_any_record(Stream *stream, EntityState *state, Tick snapshot_tick,
                              bool may_amend)
{
    uint8_t flags = stream->out ? record_flags(state) : 0;
    stream_varint(stream, &state->id, (ENTITY_MAX_COUNT << ENTITY_GENERATION_BITS) - 1);
    stream_u8(stream, &state->kind);
    stream_u8(stream, &flags);
    bool amends = may_amend && state->kind & KIND_AMENDS;
    if (amends)
        state->kind &= (uint8_t)~KIND_AMENDS;
    else
        stream_motion(stream, &state->motion, flags, snapshot_tick);
    if (flags & HAS_VITALS)
        stream_vitals(stream, state);
    if (flags & HAS_NUMBER) {
        uint32_t number = state->player;
        stream_varint(stream, &number, PLAYER_MAX_NUMBER);
        state->player = (uint16_t)number;
    }
    if (flags & HAS_COMMAND)
        stream_u8(stream, &state->command);
    if (flags & HAS_END)
        stream_end(stream, state);
    if (flags & RECORD_EXTENDED)
        stream_detail(stream, &state->detail);
    return !amends;
}

void stream_record(Stream *stream, EntityState *state, Tick snapshot_tick)
{
    stream_any_record(stream, state, snapshot_tick, false);
}

bool read_incremental_record(Stream *stream, EntityState *state, Tick snapshot_tick)
{
    return stream_any_record(stream, state, snapshot_tick, true);
}

void amendment_complete(EntityState *state, const Motion *motion)
{
    state->motion = *motion;
    if (state->end != END_NONE)
        state->end_tick += motion->start;
}

void write_amendment(Stream *stream, uint8_t *record, size_t size)
{
    Stream whole = stream_reader(record, size);
    uint32_t id = 0;
    uint8_t kind = 0, flags = 0;
    stream_varint(&whole, &id, UINT32_MAX);
    stream_u8(&whole, &kind);
    stream_u8(&whole, &flags);
    stream_motion(&whole, &(Motion){0}, flags, 0);
    kind |= KIND_AMENDS;
    stream_varint(stream, &id, UINT32_MAX);
    stream_u8(stream, &kind);
    stream_u8(stream, &flags);
    stream_bytes(stream, record + whole.at, size - whole.at);
}

#include "client/core/playback.h"

#include "client/core/receive.h"
#include "client/core/state.h"
#include "common/base/text.h"

#include <math.h>
#include <stdlib.h>

enum {
    /* Each snapshot is applied this long before it is drawn, as on a good link. */
    LEAD_TICKS = 3,
    /* What is drawn depends on the last few snapshots, so a seek plays at least this much. */
    RUN_UP_TICKS = 64,
    /* A hostile file could otherwise put any amount of work into one frame. */
    MOST_BLOCKS_PER_ADVANCE = 4,
    /* Ticks are counted from here, which keeps them positive. */
    FIRST_LAP = 1 << 16,
};

struct Playback {
    uint8_t *file;
    ReplayReader reader;
    Client *client;
    Listener listener;
    bool is_muted, is_in_keyframe;
    double time, length;
    const char *fault;

    uint32_t next_block;
    const StoredBlock *block;
    uint8_t *entries;
    Stream unread;       /* of the entries */
    bool seeks_keyframe; /* the entries before it mean nothing without the block before */
    bool has_met_keyframe;
    uint32_t snapshots;      /* read from this block */
    uint32_t setup_messages; /* likewise */
    int64_t first_tick;      /* 0 until it is known */
    int64_t last_time;       /* of the last snapshot applied */
    Message message;
};

static void forward_event(void *context, const Event *event)
{
    const Playback *playback = context;
    if (!playback->is_muted && !playback->is_in_keyframe && event->type != EVENT_LOBBY)
        listener_emit(&playback->listener, *event);
}

static const char *begin_keyframe(Playback *playback)
{
    if (!playback->block->has_keyframe || playback->has_met_keyframe || playback->snapshots > 0)
        return "a keyframe is out of place";
    playback->has_met_keyframe = playback->is_in_keyframe = true;
    playback->seeks_keyframe = false;
    Client *client = playback->client;
    playback->message.type = MESSAGE_WELCOME;
    playback->message.welcome = (Welcome){.number = PLAYER_MAX_NUMBER}; /* nobody */
    text_copy(playback->message.welcome.server, NAME_SIZE, playback->reader.info.server);
    campaign_state_clear(&client->room.campaign);
    return room_state_apply(&client->room, &playback->message, &client->listener, 0);
}

static const char *take_message(Playback *playback, Stream entry)
{
    Client *client = playback->client;
    if (!replay_holds(entry.in[0]))
        return NULL;
    bool is_setup = entry.in[0] == MESSAGE_RULES || entry.in[0] == MESSAGE_MAP;
    if (is_setup && ++playback->setup_messages > REPLAY_BLOCK_MAX_SETUP_MESSAGES)
        return "a block has too many rules and maps";
    const char *fault = entry.size > MESSAGE_MAX_BYTES
                            ? "a message is too long"
                            : message_read(&playback->message, entry.in, entry.size);
    if (!fault)
        fault = room_state_apply(&client->room, &playback->message, &client->listener, 0);
    /* Of a lobby, only the members' colours matter here. */
    lobby_state_clear(&client->room.lobby);
    return fault;
}

static void emit_events_until(Playback *playback, double time)
{
    Client *client = playback->client;
    interpolator_advance(&client->interpolator, tick_of_time((double)playback->first_tick + time),
                         &client->listener);
}

static const char *take_snapshot(Playback *playback, Stream entry, int64_t time)
{
    Client *client = playback->client;
    SnapshotHeader header = {0};
    stream_snapshot_header(&entry, &header);
    if (playback->first_tick == 0)
        playback->first_tick = FIRST_LAP + header.tick;
    int64_t tick = playback->first_tick + time;
    stream_require(&entry, (uint16_t)tick == header.tick && time > playback->last_time,
                   "a snapshot is out of order");
    stream_require(&entry, ++playback->snapshots <= REPLAY_BLOCK_MAX_SNAPSHOTS,
                   "a block has too many snapshots");
    stream_require(&entry, room_state_has_map(&client->room), "its map is not whole");
    if (entry.error)
        return entry.error;
    playback->is_in_keyframe = false;
    playback->last_time = time;
    return receive_recorded_snapshot(client, &entry, &header, tick);
}

static Stream read_entry(Stream *entries)
{
    uint32_t size = 0;
    stream_varint(entries, &size, REPLAY_BLOCK_MAX_BYTES);
    if (!stream_has(entries, size))
        return (Stream){.error = entries->error};
    Stream entry = stream_reader(entries->in + entries->at, size);
    stream_skip(entries, size);
    return entry;
}

static bool is_snapshot(Stream entry)
{
    return entry.size > 0 && entry.in[0] == MESSAGE_SNAPSHOT;
}

/* Messages take effect with the snapshot that follows them. This gives that snapshot's time. */
static const char *find_next_time(const Playback *playback, int64_t *time)
{
    Stream entries = playback->unread, entry;
    do
        entry = read_entry(&entries);
    while (!entry.error && !is_snapshot(entry));
    SnapshotHeader header = {0};
    stream_snapshot_header(&entry, &header);
    uint16_t gap = (uint16_t)(header.tick - (playback->first_tick + playback->last_time));
    *time = playback->snapshots == 0 ? playback->block->start : playback->last_time + gap;
    stream_require(&entry, *time <= playback->block->end, "a snapshot is out of order");
    return entry.error;
}

static const char *take_until_snapshot(Playback *playback, int64_t time)
{
    emit_events_until(playback, (double)(time - LEAD_TICKS));
    for (;;) {
        Stream entry = read_entry(&playback->unread);
        const char *fault = NULL;
        if (is_snapshot(entry))
            return playback->seeks_keyframe ? "a keyframe is missing"
                                            : take_snapshot(playback, entry, time);
        if (entry.size == 0)
            fault = begin_keyframe(playback);
        else if (!playback->seeks_keyframe)
            fault = take_message(playback, entry);
        if (fault)
            return fault;
    }
}

static const char *load_next_block(Playback *playback)
{
    const StoredBlock *block = playback->block = &playback->reader.blocks[playback->next_block++];
    playback->entries = reallocate(playback->entries, MAX(block->size, 1), 1);
    playback->unread = stream_reader(playback->entries, block->size);
    playback->snapshots = playback->setup_messages = 0;
    playback->has_met_keyframe = false;
    return stored_block_unpack(block, playback->entries) ? NULL : "a block does not unpack";
}

/* Applies what is due by `*time`. That is brought back if it would take too many blocks. */
static const char *feed(Playback *playback, double *time, uint32_t most_blocks)
{
    while ((double)playback->last_time < playback->length) {
        const char *fault = NULL;
        if (stream_left(&playback->unread) == 0) {
            if (playback->next_block == playback->reader.block_count)
                return "its last block is incomplete";
            if (most_blocks-- == 0) {
                *time = fmin(*time, fmax((double)playback->last_time - LEAD_TICKS, playback->time));
                return NULL;
            }
            fault = load_next_block(playback);
        }
        int64_t next_time = 0;
        if (fault || (fault = find_next_time(playback, &next_time)))
            return fault;
        if ((double)next_time > *time + LEAD_TICKS)
            return NULL;
        if ((fault = take_until_snapshot(playback, next_time)))
            return fault;
    }
    return NULL;
}

static void show(Playback *playback, double time)
{
    playback->time = time;
    InterpolationClock *clock = &playback->client->clock;
    clock->updated = clock->drawn = (double)playback->first_tick + time;
    emit_events_until(playback, time);
}

static uint32_t keyframe_before(const ReplayReader *reader, uint32_t block, double time)
{
    while (block > 0 &&
           !(reader->blocks[block].has_keyframe && reader->blocks[block].start <= time))
        block--;
    return block;
}

static void rewind_for(Playback *playback, double time)
{
    const ReplayReader *reader = &playback->reader;
    uint32_t block = keyframe_before(reader, reader->block_count - 1, time);
    if (block > 0 && time - reader->blocks[block].start < RUN_UP_TICKS)
        block = keyframe_before(reader, block - 1, time);
    playback->next_block = block;
    playback->unread = (Stream){0};
    playback->seeks_keyframe = true;
    playback->last_time = -1;
    replica_clear(&playback->client->replica);
    interpolator_clear(&playback->client->interpolator);
}

static void cut_short(Playback *playback, const char *fault, uint32_t sound_blocks)
{
    ReplayReader *reader = &playback->reader;
    playback->fault = fault;
    reader->block_count = MAX(sound_blocks, 1);
    playback->length = reader->blocks[reader->block_count - 1].end;
    while (reader->mark_count > 0 && reader->marks[reader->mark_count - 1].time > playback->length)
        reader->mark_count--;
}

static const char *try_seek(Playback *playback, double time)
{
    playback->is_muted = true;
    rewind_for(playback, time);
    const char *fault = feed(playback, &time, UINT32_MAX);
    show(playback, time);
    playback->is_muted = false;
    return fault;
}

/* Damage ends the replay before its block. If there is more, only the first block is kept, which
 * was played through when the file was opened. */
void playback_seek(Playback *playback, double time)
{
    const char *fault;
    for (int tries = 0; (fault = try_seek(playback, fmax(fmin(time, playback->length), 0)));
         tries++) {
        ASSERT(tries < 3);
        cut_short(playback, fault, tries < 2 ? playback->next_block - 1 : 1);
    }
}

void playback_advance(Playback *playback, double ticks)
{
    double time = fmin(playback->time + ticks, playback->length);
    const char *fault = feed(playback, &time, MOST_BLOCKS_PER_ADVANCE);
    if (!fault) {
        show(playback, time);
        return;
    }
    cut_short(playback, fault, playback->next_block - 1);
    playback_seek(playback, time);
}

Playback *playback_open(uint8_t *bytes, size_t size, Listener listener, Problem *problem)
{
    Playback *playback = allocate(1, sizeof *playback);
    playback->file = bytes;
    playback->listener = listener;
    playback->client = client_create_offline((Listener){playback, forward_event});
    const ReplayReader *reader = &playback->reader;
    if (!replay_reader_open(&playback->reader, bytes, size, problem)) {
        playback_close(playback);
        return NULL;
    }
    playback->length = reader->blocks[0].end;
    const char *fault = try_seek(playback, playback->length);
    if (!fault && stream_left(&playback->unread) > 0)
        fault = "a block goes on past its end";
    if (fault) {
        problem_set(problem, "is damaged: %s", fault);
        playback_close(playback);
        return NULL;
    }
    playback->fault = reader->fault;
    playback->length = reader->blocks[reader->block_count - 1].end;
    playback_seek(playback, 0);
    return playback;
}

void playback_close(Playback *playback)
{
    client_destroy(playback->client);
    replay_reader_close(&playback->reader);
    free(playback->entries);
    free(playback->file);
    free(playback);
}

Client *playback_client(const Playback *playback)
{
    return playback->client;
}

const ReplayReader *playback_reader(const Playback *playback)
{
    return &playback->reader;
}

double playback_time(const Playback *playback)
{
    return playback->time;
}

double playback_length(const Playback *playback)
{
    return playback->length;
}

const char *playback_fault(const Playback *playback)
{
    return playback->fault;
}

/* Short replays from a real server, taken apart into the steps of a script. */
#include "tests/fuzz/actions.h"
#include "tests/fuzz/seeds/seed.h"
#include "tests/support/rover.h"
#include "tests/support/tape.h"

#include <stdlib.h>

static void write_block(FILE *seed, const StoredBlock *block)
{
    uint8_t *entries = allocate(block->size, 1);
    ASSERT(stored_block_unpack(block, entries));
    uint32_t ticks = block->end - block->start;
    seed_step(seed, BYTES(REPLAY_BLOCK, block->has_keyframe, (uint8_t)block->start,
                          (uint8_t)(block->start >> 8), (uint8_t)ticks, (uint8_t)(ticks >> 8), 0));
    /* The rules would be most of each seed, and a playback has the usual ones without them. */
    for (Stream stream = stream_reader(entries, block->size); stream_left(&stream) > 0;) {
        size_t start = stream.at;
        uint32_t size = 0;
        stream_varint(&stream, &size, UINT32_MAX);
        bool is_rules = size > 0 && entries[stream.at] == MESSAGE_RULES;
        stream_skip(&stream, size);
        if (!is_rules)
            seed_add(seed, entries + start, stream.at - start);
    }
    free(entries);
}

static void record_game(Preset preset, int32_t start_wave)
{
    ServerDesc desc = match_defaults(preset, 1);
    Rules *rules = &desc.config.room.rules;
    rules->arena_width = rules->arena_height = MAP_MIN_SIDE;
    rules->first_wave_ticks = TICK_HZ / 10;
    rules->campaign.start_wave = start_wave;
    rules->invulnerable = true;
    TapeShelf shelf = {0};
    Match *match = match_create(desc);
    server_set_hooks(match->server, &(ServerHooks){.replays = tape_shelf_hooks(&shelf)});
    Rover rover = {{1}, 300 * MILLISECOND, 200 * MILLISECOND, .aims = true};
    match_add(match, (GuestDesc){
                         .client.wish.knows_rooms = true, .context = &rover, .steer = rover_steer});
    match_run(match, 6 * SECOND);
    desc.config.record = true;
    server_configure(match->server, &desc.config);
    for (int block = 0; block < 5; block++) {
        match_run(match, 300 * MILLISECOND);
        recording_flush(match_room(match)->recording);
    }
    match_destroy(match);

    ReplayReader reader;
    ASSERT(replay_reader_open(&reader, shelf.tapes->bytes, shelf.tapes->size, &(Problem){""}));
    FILE *seed = seed_open("replay");
    seed_step(seed, BYTES(REPLAY_HEADER, 0));
    for (uint32_t i = 0; i < reader.block_count; i++)
        write_block(seed, &reader.blocks[i]);
    fclose(seed);
    seed = seed_open("replay");
    seed_step(seed, BYTES(REPLAY_RAW));
    seed_add(seed, shelf.tapes->bytes, (size_t)(reader.blocks[1].packed - shelf.tapes->bytes));
    fclose(seed);
    replay_reader_close(&reader);
    tape_shelf_destroy(&shelf);
}

void seeds_of_replays(void)
{
    record_game(PRESET_SURVIVAL, 1);
    record_game(PRESET_CAMPAIGN, 18);
    record_game(PRESET_CAMPAIGN, CAMPAIGN_WAVES);
}

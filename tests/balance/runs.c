#include "tests/balance/runs.h"

#include "client/bots/ai/brain.h"
#include "common/base/text.h"
#include "tests/support/match.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { LOOK_TICKS = 6, LONGEST_TICKS = 45 * 60 * TICK_HZ };

static Controls steer(void *brain, Client *client, Micros now)
{
    return brain_think(brain, client, now);
}

static uint32_t harm_so_far(const Match *match)
{
    uint32_t harm = 0;
    for (size_t i = 0; i < match->guest_count; i++) {
        const Seat *seat = guest_seat(match->guests[i]);
        harm += world_build(seat->room->world, seat->player).tallies.harm_taken;
    }
    return harm;
}

static RunOutcome follow(Match *match, const RunDesc *desc)
{
    const World *world = match_room(match)->world;
    RunOutcome outcome = {0};
    uint32_t harm = 0;
    for (int32_t ticks = 0; ticks < LONGEST_TICKS && !outcome.ended; ticks += LOOK_TICKS) {
        match_run(match, ticks_to_micros(LOOK_TICKS));
        CampaignStatus status = world_campaign(world);
        uint32_t wave = MIN(world_round(world)->wave, CAMPAIGN_WAVES);
        uint32_t harm_before = harm;
        harm = harm_so_far(match);
        outcome.harm[wave] += harm - harm_before;
        if (status.stage == STAGE_WAVE || status.stage == STAGE_BOSS)
            outcome.ticks[wave] += LOOK_TICKS;
        outcome.ended = status.stage == STAGE_RESULTS ||
                        (desc->one_wave && status.waves_cleared >= status.first_wave);
        outcome.won = status.won;
        outcome.seconds = status.seconds;
        outcome.waves_cleared = status.waves_cleared;
        outcome.first_wave = status.first_wave;
    }
    return outcome;
}

RunOutcome run_play(const RunDesc *desc, uint64_t seed)
{
    ServerDesc server = match_defaults(PRESET_CAMPAIGN, seed);
    server.config.room.rules = desc->rules;
    server.config.room.size = server.config.max_players = desc->players;
    if (desc->map) {
        server.config.maps = (MapLibrary){{desc->map}, 1};
        server.config.room.rotation.count = 1;
        text_copy(server.config.room.rotation.names[0], MAP_NAME_SIZE, desc->map->name);
    }
    Match *match = match_create(server);
    Brain *brains[CAMPAIGN_MAX_PLAYERS];
    for (int32_t i = 0; i < desc->players; i++) {
        uint64_t own_seed = seed * CAMPAIGN_MAX_PLAYERS + (uint64_t)i;
        brains[i] = desc->idle ? brain_create(BEHAVIOR_IDLE, own_seed)
                               : brain_create_player(desc->style, own_seed);
        match_add(match, (GuestDesc){.client.wish = {.knows_rooms = true, .is_bot = true},
                                     .link.delay = 20 * MILLISECOND,
                                     .frames_per_second = desc->frames_per_second,
                                     .ip = 0x0a000001 + (uint32_t)i,
                                     .context = brains[i],
                                     .steer = steer});
    }
    bool settled = match_settle(match);
    ASSERT(settled);
    RunOutcome outcome = follow(match, desc);
    match_destroy(match);
    for (int32_t i = 0; i < desc->players; i++)
        brain_destroy(brains[i]);
    return outcome;
}

typedef struct Batch {
    const RunDesc *desc;
    RunOutcome *outcomes;
    int32_t seeds;
    atomic_int next;
} Batch;

static void *work(void *context)
{
    Batch *batch = context;
    for (int i; (i = atomic_fetch_add(&batch->next, 1)) < batch->seeds;)
        batch->outcomes[i] = run_play(batch->desc, (uint64_t)i + 1);
    return NULL;
}

RunOutcome *runs_play(const RunDesc *desc, int32_t seeds, int32_t threads)
{
    Batch batch = {desc, allocate((size_t)seeds, sizeof(RunOutcome)), seeds, 0};
    pthread_t *workers = allocate((size_t)threads, sizeof *workers);
    for (int32_t i = 0; i < threads; i++) {
        int error = pthread_create(&workers[i], NULL, work, &batch);
        ASSERT(!error);
    }
    for (int32_t i = 0; i < threads; i++)
        pthread_join(workers[i], NULL);
    free(workers);
    return batch.outcomes;
}

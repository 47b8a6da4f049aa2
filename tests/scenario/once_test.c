/* Each hit, death and line of chat is shown exactly once on a bad link. */
#include "tests/sim/support/cheats.h"
#include "tests/support/counts.h"
#include "tests/support/ear.h"
#include "tests/support/rover.h"
#include "tests/support/test.h"
#include "tests/support/witness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PLAYERS = 4, LINES = 100 };

static uint64_t key_of(EventType type, uint32_t id)
{
    return (uint64_t)type << 32 | id;
}

static void note_real(void *context, const EntityState *old, const EntityState *state)
{
    Counts *real = context;
    bool ends = state->end != END_NONE && (!old || old->end == END_NONE);
    bool downed = state->kind == ENTITY_PLAYER && old && old->health > 0 && state->health == 0;
    if (ends && state->end == END_HIT)
        counts_add(real, key_of(EVENT_IMPACT, state->id), 1);
    if (downed || (ends && state->end == END_KILLED))
        counts_add(real, key_of(EVENT_DEATH, state->id), 1);
    if (ends && state->end == END_TAKEN)
        counts_add(real, key_of(EVENT_PICKUP, state->id), 1);
    if (old && old->hurts != state->hurts)
        counts_add(real, key_of(EVENT_HURT, state->id),
                   (state->hurts - old->hurts + ENTITY_HURTS_WRAP) % ENTITY_HURTS_WRAP);
}

static void note_shown(void *context, const Event *event)
{
    if (event->type == EVENT_HURT)
        counts_add(context, key_of(event->type, event->id), event->count);
    else if (event->type == EVENT_DEATH || event->type == EVENT_PICKUP ||
             (event->type == EVENT_IMPACT && event->end == END_HIT))
        counts_add(context, key_of(event->type, event->id), 1);
}

static int64_t total(const Counts *counts, EventType type)
{
    int64_t sum = 0;
    for (size_t i = 0; i < counts->capacity; i++)
        sum += counts->rows[i].key >> 32 == type ? counts->rows[i].count : 0;
    return sum;
}

/* A spectator sees the whole of it. */
static ServerDesc small_arena(uint64_t seed)
{
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, seed);
    Rules *rules = &desc.config.room.rules;
    rules->arena_width = rules->arena_height = 20;
    rules->fire_height = 4 * FIXED_ONE;
    rules->enemy_drop_percent = 30;
    rules->first_wave_size = 6;
    rules->spawn_clearance = 2;
    /* So that a new kind of enemy does not change these games. */
    for (int kind = ENEMY_DODGER + 1; kind < ENEMY_KIND_COUNT; kind++)
        rules->kinds[kind].share = 0;
    desc.first_tick = UINT32_MAX - 60 * TICK_HZ;
    return desc;
}

/* What happened, and what a spectator on a bad link was shown. */
typedef struct Tally {
    Match *match;
    Witness witness;
    Counts real, shown;
} Tally;

static Tally *tally_start(ServerDesc desc)
{
    Tally *tally = allocate(1, sizeof *tally);
    tally->match = match_create(desc);
    tally->witness = (Witness){.notice = note_real, .context = &tally->real};
    witness_start(&tally->witness, tally->match);
    match_add(tally->match,
              (GuestDesc){.client = {.spectate = true, .listener = {&tally->shown, note_shown}},
                          .link = BAD_LINK});
    assert_true(match_settle(tally->match));
    return tally;
}

static void tally_end(Tally *tally)
{
    match_destroy(tally->match);
    witness_destroy(&tally->witness);
    counts_destroy(&tally->real);
    counts_destroy(&tally->shown);
    free(tally);
}

static void add_rovers(Match *match, Rover *rovers, size_t count, uint64_t seed, Conditions link)
{
    for (size_t i = 0; i < count; i++) {
        rovers[i] = (Rover){{seed + i}, 500 * MILLISECOND, 200 * MILLISECOND, .aims = true};
        match_add(match, (GuestDesc){.link = link, .context = &rovers[i], .steer = rover_steer});
    }
}

static void play_and_compare(uint64_t seed)
{
    Tally *tally = tally_start(small_arena(seed));
    Match *match = tally->match;
    const Counts *real = &tally->real, *shown = &tally->shown;
    Rover rovers[PLAYERS];
    add_rovers(match, rovers, PLAYERS, seed, BAD_LINK);
    match_run(match, 300 * SECOND);
    /* An empty round lets the spectator catch up. It starts in a quiet moment, since a hit and a
     * respawn in one snapshot can otherwise only mean that the player went down in between. */
    for (int64_t hurts = -1; hurts != total(real, EVENT_HURT); match_run(match, SECOND / 2))
        hurts = total(real, EVENT_HURT);
    cheat_new_round(match_room(match)->world, 600);
    match_run(match, 2 * SECOND);

    assert_true(total(real, EVENT_IMPACT) > 300 && total(real, EVENT_HURT) > 300);
    assert_true(total(real, EVENT_DEATH) > 100 && total(real, EVENT_PICKUP) > 0);
    for (const struct CountRow *row = real->rows; row < real->rows + real->capacity; row++)
        if (row->key && counts_get(shown, row->key) != row->count)
            fail_msg("event %d of entity %u happened %d times and was shown %d times",
                     (int)(row->key >> 32), (uint32_t)row->key, (int)row->count,
                     (int)counts_get(shown, row->key));
    assert_int_equal(shown->used, real->used);
    tally_end(tally);
}

TEST(each_hit_death_and_pickup_is_shown_once)
{
    for (uint64_t seed = 1; seed <= 5; seed++)
        play_and_compare(seed);
}

TEST(hardly_an_event_is_missed_while_snapshots_overflow)
{
    enum { SHOOTERS = 16, ENEMIES = 400 };
    ServerDesc desc = small_arena(1);
    Rules *rules = &desc.config.room.rules;
    rules->invulnerable = 1;
    rules->population = rules->first_wave_size = ENEMIES;
    rules->kinds[ENEMY_DODGER] = (KindRules){4, 1, 1};
    Tally *tally = tally_start(desc);
    Match *match = tally->match;
    Rover rovers[SHOOTERS];
    add_rovers(match, rovers, SHOOTERS, 1, (Conditions){0});
    match_run(match, 40 * SECOND);
    memset(rovers, 0, sizeof rovers);
    match_run(match, 3 * SECOND);
    cheat_new_round(match_room(match)->world, 600);
    match_run(match, 2 * SECOND);

    const Counts *real = &tally->real;
    int64_t events = 0, missed = 0;
    for (const struct CountRow *row = real->rows; row < real->rows + real->capacity; row++) {
        if (!row->key)
            continue;
        int64_t shown = counts_get(&tally->shown, row->key);
        assert_between(shown, 0, row->count);
        events += row->count;
        missed += row->count - shown;
    }
    print_message("%d of %d events were missed\n", (int)missed, (int)events);
    const ServerStats *stats = server_stats(match->server);
    assert_true(events > 10000 && stats->snapshots_cut > stats->snapshots / 2);
    assert_between(missed, 0, (double)events / 1500);
    tally_end(tally);
}

TEST(each_line_is_shown_once_even_across_lost_connections)
{
    Match *match = match_create(match_defaults(PRESET_BENCH, 1));
    Ear *ear = allocate(1, sizeof *ear);
    Guest *speaker = match_add(match, (GuestDesc){.link = BAD_LINK});
    Guest *reader =
        match_add(match, (GuestDesc){.link = BAD_LINK, .client.listener = ear_listener(ear)});
    assert_true(match_settle(match));
    char text[16];
    for (int i = 0; i < LINES; i++) {
        snprintf(text, sizeof text, "<%d>", i);
        assert_null(client_say(speaker->client, text));
        reader->up.conditions.down = reader->down.conditions.down = i % 25 >= 5 && i % 25 < 13;
        match_run(match, 1100 * MILLISECOND);
    }
    match_run(match, 2 * SECOND);
    assert_int_equal(ear->counts[EVENT_LOST], 4);
    for (int i = 0; i < LINES; i++) {
        snprintf(text, sizeof text, "<%d>", i);
        assert_int_equal(ear_lines(ear, LINE_CHAT, text), 1);
    }
    match_destroy(match);
    free(ear);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_hit_death_and_pickup_is_shown_once),
        cmocka_unit_test(hardly_an_event_is_missed_while_snapshots_overflow),
        cmocka_unit_test(each_line_is_shown_once_even_across_lost_connections),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

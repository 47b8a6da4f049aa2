/* How long the survival preset's first round lasts, for players who do nothing and for bots. */
#include "client/bots/ai/brain.h"
#include "tests/support/match.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

/* Hours of play take too long in a build that is unoptimised or sanitized. */
#if defined(NDEBUG) && !defined(__SANITIZE_ADDRESS__)
enum { SEEDS = 20 };
#else
enum { SEEDS = 3 };
#endif

enum { MINUTE = 60, LONGEST_SECONDS = 16 * MINUTE, MOST_PLAYERS = 4 };

static const char *const causes[] = {"patroller", "chaser", "fire"};

typedef struct Rounds {
    int seconds[SEEDS]; /* shortest first */
    int downs[COUNT_OF(causes)], all_downs;
    int first_minute_downs;
    uint64_t shots_fired, shots_hit;
} Rounds;

static Controls steer(void *brain, Client *client, Micros now)
{
    return brain_think(brain, client, now);
}

static void count_down(void *context, const Event *event)
{
    Rounds *rounds = context;
    if (event->type != EVENT_LINE || event->line->kind != LINE_DOWNED)
        return;
    rounds->all_downs++;
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        rounds->downs[i] += strcmp(event->line->text, causes[i]) == 0;
}

/* Gives the seconds until everyone is down. */
static int play_round(Behavior behavior, size_t players, uint64_t seed, Rounds *rounds)
{
    Match *match = match_create(match_defaults(PRESET_SURVIVAL, seed));
    Brain *brains[MOST_PLAYERS];
    for (size_t i = 0; i < players; i++) {
        brains[i] = brain_create(behavior, seed * MOST_PLAYERS + i);
        match_add(match, (GuestDesc){.client.listener = {rounds, i == 0 ? count_down : NULL},
                                     .link.delay = 20 * MILLISECOND,
                                     .context = brains[i],
                                     .steer = steer});
    }
    assert_true(match_settle(match));

    const World *world = match_room(match)->world;
    int seconds = 0, downs_before = rounds->all_downs;
    while (world_round(world)->phase == ROUND_PLAYING && seconds < LONGEST_SECONDS) {
        match_run(match, SECOND);
        if (++seconds == MINUTE)
            rounds->first_minute_downs += rounds->all_downs - downs_before;
    }
    match_run(match, SECOND); /* for the last news to arrive */
    rounds->shots_fired += world_stats(world).shots_fired;
    rounds->shots_hit += world_stats(world).shots_hit;
    match_destroy(match);
    for (size_t i = 0; i < players; i++)
        brain_destroy(brains[i]);
    return seconds;
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int median_seconds(const Rounds *rounds)
{
    return (rounds->seconds[(SEEDS - 1) / 2] + rounds->seconds[SEEDS / 2]) / 2;
}

static Rounds play_rounds(Behavior behavior, size_t players)
{
    Rounds rounds = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++)
        rounds.seconds[seed] = play_round(behavior, players, seed + 1, &rounds);
    qsort(rounds.seconds, SEEDS, sizeof(int), ascending);

    print_message("%zu x %s over %d seeds: shortest %d s, median %d s, longest %d s\n", players,
                  behavior_names[behavior], SEEDS, rounds.seconds[0], median_seconds(&rounds),
                  rounds.seconds[SEEDS - 1]);
    print_message("  downs by");
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        print_message(" %s %d%s", causes[i], rounds.downs[i],
                      i + 1 < COUNT_OF(causes) ? "," : "\n");
    if (rounds.shots_fired)
        print_message("  %.0f%% of shots hit\n",
                      100 * (double)rounds.shots_hit / (double)rounds.shots_fired);
    return rounds;
}

TEST(an_idle_player_always_loses_within_two_minutes)
{
    Rounds rounds = play_rounds(BEHAVIOR_IDLE, 1);
    assert_between(rounds.seconds[SEEDS - 1], 0, 2 * MINUTE);
}

TEST(four_idle_players_always_lose_within_two_minutes)
{
    Rounds rounds = play_rounds(BEHAVIOR_IDLE, 4);
    assert_between(rounds.seconds[SEEDS - 1], 0, 2 * MINUTE);
}

TEST(a_lone_bot_lasts_a_few_minutes)
{
    Rounds rounds = play_rounds(BEHAVIOR_PLAY, 1);
    assert_between(median_seconds(&rounds), 2 * MINUTE, 8 * MINUTE);
    assert_int_equal(rounds.first_minute_downs, 0);
}

TEST(four_bots_last_three_to_fifteen_minutes_and_every_kind_of_enemy_matters)
{
    Rounds rounds = play_rounds(BEHAVIOR_PLAY, 4);
    assert_between(median_seconds(&rounds), 3 * MINUTE, 15 * MINUTE);
    assert_int_equal(rounds.first_minute_downs, 0);
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        assert_between(rounds.downs[i], 0.05 * rounds.all_downs, rounds.all_downs);
}

int main(void)
{
    if (SEEDS < 20)
        print_message("Only %d seeds in this slow build; a release build plays 20.\n", SEEDS);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_idle_player_always_loses_within_two_minutes),
        cmocka_unit_test(four_idle_players_always_lose_within_two_minutes),
        cmocka_unit_test(a_lone_bot_lasts_a_few_minutes),
        cmocka_unit_test(four_bots_last_three_to_fifteen_minutes_and_every_kind_of_enemy_matters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

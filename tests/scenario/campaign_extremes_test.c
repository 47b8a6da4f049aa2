/* Any rules that a host may set must give a campaign that runs, and that clients can follow. */
#include "tests/sim/support/world_audit.h"
#include "tests/support/match.h"
#include "tests/support/rover.h"
#include "tests/support/test.h"

#include <math.h>

enum { PLAYERS = 3, GAMES = 20, PLAYED_SECONDS = 12 };

static void set_to_limit(Rules *rules, const Option *rule, bool highest)
{
    double value = (highest ? rule->max : rule->min) * MAX(rule->scale, 1);
    assert_true(option_store(rule, rules, (int32_t)lround(value)));
}

/* A third of the numbers are at one end of their range. Each game begins at or before a boss. */
static ServerDesc extreme_server(uint64_t seed)
{
    ServerDesc desc = match_defaults(PRESET_CAMPAIGN, seed);
    Rules *rules = &desc.config.room.rules;
    Rng rng = {seed};
    rules->campaign.start_wave = 5 * rng_between(&rng, 1, 20) - rng_between(&rng, 0, 2);
    for (const Option *rule = rules_options; rule < rules_options + rules_option_count; rule++)
        if (rule->type == OPTION_NUMBER && rng_percent(&rng, 33))
            set_to_limit(rules, rule, rng_percent(&rng, 50));
    rules->first_wave_ticks = TICK_HZ;
    rules->invulnerable = rng_percent(&rng, 50);
    return desc;
}

static void draw(void *context, Guest *guest)
{
    (void)context;
    client_render_entities(guest->client);
}

TEST(rules_at_the_ends_of_their_ranges_break_nothing)
{
    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        Match *match = match_create(extreme_server(seed));
        Rover rovers[PLAYERS];
        Guest *guests[PLAYERS];
        for (size_t i = 0; i < PLAYERS; i++) {
            rovers[i] = (Rover){{seed + i}, SECOND / 2, SECOND / 10, .aims = true};
            /* The last is a version 1 client. */
            guests[i] = match_add(match, (GuestDesc){.client.wish.knows_rooms = i + 1 < PLAYERS,
                                                     .frames_per_second = 20,
                                                     .context = &rovers[i],
                                                     .steer = rover_steer,
                                                     .draw = draw});
        }
        assert_true(match_settle(match));
        for (int second = 0; second < PLAYED_SECONDS; second++) {
            match_run(match, SECOND);
            assert_null(audit_world(match_room(match)->world));
        }
        for (size_t i = 0; i < PLAYERS; i++) {
            assert_int_equal(client_status(guests[i]->client)->phase, CLIENT_PLAYING);
            assert_int_equal(guests[i]->dial, 1);
        }
        match_destroy(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rules_at_the_ends_of_their_ranges_break_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

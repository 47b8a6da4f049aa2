/* Drifting clocks, stalls, outages, restarts and links that cannot keep up. */
#include "tests/sim/support/cheats.h"
#include "tests/support/ear.h"
#include "tests/support/match.h"
#include "tests/support/rover.h"
#include "tests/support/test.h"

#include <stdlib.h>

typedef struct Pilot {
    Rover rover;
    Ear ear;
    double drawn;
} Pilot;

static void check_clock(void *context, Guest *guest)
{
    Pilot *pilot = context;
    double drawn = client_stats(guest->client).drawn_tick;
    assert_true(drawn >= pilot->drawn);
    pilot->drawn = drawn;
}

static Guest *add_pilot(Match *match, Pilot *pilot, GuestDesc desc)
{
    pilot->rover =
        (Rover){{match->guest_count}, 500 * MILLISECOND, 300 * MILLISECOND, .aims = true};
    desc.client.listener = ear_listener(&pilot->ear);
    desc.context = pilot;
    desc.steer = rover_steer;
    desc.draw = check_clock;
    return match_add(match, desc);
}

static Match *bench(int32_t population)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.config.room.rules.population = population;
    desc.first_tick = UINT32_MAX - 30 * 60 * TICK_HZ;
    return match_create(desc);
}

/* How far the screen is behind the server's own tick, on average over ten seconds. */
static double lag_ms(Match *match, const Guest *guest)
{
    double ticks = 0;
    for (int i = 0; i < 100; i++) {
        match_run(match, 101 * MILLISECOND);
        Tick drawn = (Tick)(int64_t)client_stats(guest->client).drawn_tick;
        ticks += (int16_t)(uint16_t)(world_now(match_room(match)->world) - drawn);
    }
    return ticks / 100 * 1000 / TICK_HZ;
}

static double snapshot_rate(Match *match, const Guest *guest, int seconds)
{
    uint64_t before = client_stats(guest->client).snapshots;
    match_run(match, seconds * SECOND);
    return (double)(client_stats(guest->client).snapshots - before) / seconds;
}

/* An hour crosses every wrap: commands, sequences, packet counters and both kinds of tick. */
TEST(a_clock_that_is_one_percent_off_for_an_hour_keeps_the_usual_delay)
{
    static const double errors[] = {0, 0.01, -0.01};
    Match *match = bench(8);
    Pilot *pilots = allocate(COUNT_OF(errors), sizeof *pilots);
    for (size_t i = 0; i < COUNT_OF(errors); i++)
        add_pilot(match, &pilots[i], (GuestDesc){.link = BAD_LINK, .clock_error = errors[i]});
    match_run(match, 20 * SECOND);
    double usual = lag_ms(match, match->guests[0]);
    match_run(match, 3600 * SECOND);
    for (size_t i = 0; i < COUNT_OF(errors); i++) {
        double lag = lag_ms(match, match->guests[i]);
        print_message("clock %+.0f%%: %.0f ms behind the server, against %.0f at first\n",
                      100 * errors[i], lag, usual);
        assert_near(lag, usual, 20);
        ClientStats stats = client_stats(match->guests[i]->client);
        assert_true(stats.steps > 20000 && stats.shots_hit > 500 && stats.corrections == 0);
        assert_int_equal(pilots[i].ear.counts[EVENT_LOST], 0);
        assert_between(pilots[i].ear.last[EVENT_COMMAND_RUN].span, 0, 300 * MILLISECOND);
    }
    match_destroy(match);
    free(pilots);
}

TEST(the_delay_returns_to_normal_after_a_stall)
{
    static const int stalls_ms[] = {100, 400, 2000};
    Match *match = bench(8);
    Pilot pilot = {0};
    Guest *guest = add_pilot(match, &pilot, (GuestDesc){.link = BAD_LINK});
    match_run(match, 20 * SECOND);
    double usual = lag_ms(match, guest);
    for (size_t i = 0; i < COUNT_OF(stalls_ms); i++) {
        match->stalled = true;
        match_run(match, stalls_ms[i] * MILLISECOND);
        match->stalled = false;
        match_run(match, 5 * SECOND);
        double lag = lag_ms(match, guest);
        print_message("%d ms stall: %.0f ms behind the server, against %.0f\n", stalls_ms[i], lag,
                      usual);
        assert_near(lag, usual, 20);
    }
    assert_int_equal(pilot.ear.counts[EVENT_LOST], 0);
    assert_near(server_stats(match->server)->skipped_ticks, 2.4 * TICK_HZ, 4);
    match_destroy(match);
}

TEST(things_move_on_for_a_bounded_time_when_snapshots_stop)
{
    Match *match = bench(8);
    Pilot pilot = {0};
    Guest *guest = add_pilot(match, &pilot, (GuestDesc){0});
    match_run(match, 5 * SECOND);
    double before = pilot.drawn;
    guest->down.conditions.down = true;
    match_run(match, 2 * SECOND);
    assert_between(pilot.drawn - before, 12, 16);
    match_destroy(match);
}

static void cut_link(Guest *guest, bool cut)
{
    guest->up.conditions.down = guest->down.conditions.down = cut;
}

static void freeze(Guest *guest, bool frozen)
{
    guest->frozen = frozen;
}

/* The old connection's packets go nowhere from now on, and a new one's get through. */
static void change_address(Guest *guest, bool now)
{
    guest->dial += now;
}

TEST(a_player_gets_back_the_same_character_and_score)
{
    static const struct {
        void (*trouble)(Guest *guest, bool on);
        int seconds;
    } cases[] = {{cut_link, 10}, {cut_link, 29}, {freeze, 10}, {freeze, 29}, {change_address, 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Match *match = bench(32);
        Pilot pilot = {0};
        Guest *guest = add_pilot(match, &pilot, (GuestDesc){.link = BAD_LINK});
        match_run(match, 40 * SECOND);
        pilot.rover.turn_interval = pilot.rover.click_interval = 0;
        match_run(match, 2 * SECOND);
        PlayerInfo player = guest_player(guest);
        uint32_t score = player.score, id = player.state->id;
        Tile tile = player.tile;

        cases[i].trouble(guest, true);
        match_run(match, cases[i].seconds * SECOND);
        cases[i].trouble(guest, false);
        match_run(match, 7 * SECOND);
        assert_int_equal(pilot.ear.counts[EVENT_JOINED], 2);
        assert_int_equal(pilot.ear.last[EVENT_JOINED].count, 1);
        assert_true(score > 0 && match->server->directory.seats.live == 1);
        assert_int_equal(room_state_member(client_room(guest->client), 1)->row.score, score);
        assert_int_equal(guest_player(guest).state->id, id);
        assert_true(tile_equal(client_own_player(guest->client).tile, tile));

        pilot.rover.turn_interval = 100 * MILLISECOND;
        match_run(match, SECOND);
        assert_false(tile_equal(guest_player(guest).tile, tile));
        match_destroy(match);
    }
}

TEST(a_player_who_is_away_takes_no_harm_and_is_shown_as_away)
{
    Match *match = match_create(match_defaults(PRESET_SURVIVAL, 1));
    Guest *guest = match_add(match, (GuestDesc){0});
    Guest *spectator = match_add(match, (GuestDesc){.client.spectate = true});
    assert_true(match_settle(match));
    cut_link(guest, true);
    match_run(match, 30 * SECOND);
    uint32_t number = client_room(guest->client)->own_number;
    assert_int_equal(room_state_member(client_room(spectator->client), number)->presence,
                     PRESENCE_AWAY);
    assert_int_equal(guest_player(guest).state->health, 5);
    match_run(match, 6 * SECOND);
    assert_null(room_state_member(client_room(spectator->client), number));
    match_destroy(match);
}

TEST(after_the_grace_period_the_client_joins_afresh)
{
    Match *match = bench(8);
    Pilot pilot = {0};
    Guest *guest = add_pilot(match, &pilot, (GuestDesc){.link = BAD_LINK});
    assert_true(match_settle(match));
    cut_link(guest, true);
    match_run(match, 60 * SECOND);
    assert_int_equal(match->server->directory.rooms.live, 0);
    cut_link(guest, false);
    assert_true(match_settle(match));
    assert_int_equal(pilot.ear.last[EVENT_JOINED].count, 0);
    match_destroy(match);
}

TEST(after_a_restart_the_team_meets_again_with_back_off)
{
    for (int politely = 0; politely < 2; politely++) {
        Match *match = bench(8);
        Pilot *pilots = allocate(2, sizeof *pilots);
        for (int i = 0; i < 2; i++)
            add_pilot(match, &pilots[i], (GuestDesc){.link = BAD_LINK, .client.room = "den"});
        match_run(match, 5 * SECOND);
        match_restart_server(match, politely);
        match_run(match, 150 * MILLISECOND);
        for (int i = 0; i < 2; i++)
            cut_link(match->guests[i], true);
        match_run(match, 120 * SECOND);
        assert_between(client_status(match->guests[0]->client)->attempts, 12, 20);
        for (int i = 0; i < 2; i++)
            cut_link(match->guests[i], false);
        assert_true(match_settle(match));
        assert_int_equal(match_room(match)->members.players, 2);
        assert_string_equal(match_room(match)->name, "den");
        match_destroy(match);
        free(pilots);
    }
}

TEST(a_longer_path_or_random_loss_keeps_the_full_rate)
{
    Match *match = bench(64);
    Pilot pilot = {0};
    Guest *guest = add_pilot(match, &pilot, (GuestDesc){.link.delay = 10 * MILLISECOND});
    match_run(match, 10 * SECOND);
    guest->down.conditions.delay += 80 * MILLISECOND;
    assert_between(snapshot_rate(match, guest, 1), 27, 30);
    guest->up.conditions.delay += 80 * MILLISECOND;
    for (int second = 0; second < 20; second++)
        assert_between(snapshot_rate(match, guest, 1), 29, 31);
    guest_set_link(guest, (Conditions){75 * MILLISECOND, .loss = 0.2});
    assert_near(snapshot_rate(match, guest, 120), 30 * 0.8, 0.7);
    match_destroy(match);
}

TEST(a_link_that_cannot_keep_up_gets_less_and_then_all_again)
{
    static const int queues_ms[] = {50, 5000};
    for (size_t i = 0; i < COUNT_OF(queues_ms); i++) {
        Match *match = bench(64);
        Pilot pilot = {0};
        Guest *guest = add_pilot(match, &pilot, (GuestDesc){.link.delay = 25 * MILLISECOND});
        match_run(match, 10 * SECOND);
        guest->down.conditions.bytes_per_second = 1500;
        guest->down.conditions.queue = queues_ms[i] * MILLISECOND;
        match_run(match, 20 * SECOND);
        uint64_t offered = guest->down.bytes;
        double lag = 0;
        for (int sample = 0; sample < 6; sample++)
            lag += lag_ms(match, guest) / 6;
        double load = (double)(guest->down.bytes - offered) / 60.6 / 1500;
        print_message("queue of %d ms: offered %.2f of the link, %.0f ms behind\n", queues_ms[i],
                      load, lag);
        assert_between(load, 0.4, 1.2);
        assert_between(lag, 0, 1000);
        assert_int_equal(pilot.ear.counts[EVENT_LOST], 0);

        guest->down.conditions.bytes_per_second = 0;
        match_run(match, 30 * SECOND);
        assert_near(snapshot_rate(match, guest, 5), 30, 0.5);
        match_destroy(match);
    }
}

TEST(a_short_outage_of_the_last_player_standing_does_not_lose_the_round)
{
    Match *match = match_create(match_defaults(PRESET_SURVIVAL, 1));
    Guest *last = match_add(match, (GuestDesc){0}), *other = match_add(match, (GuestDesc){0});
    assert_true(match_settle(match));
    match_run(match, 2 * SECOND);
    World *world = match_room(match)->world;
    cheat_hurt(world, guest_seat(other)->player, 5);
    cut_link(last, true);
    match_run(match, 10 * SECOND);
    assert_true(world_round(world)->number == 1 && world_round(world)->phase == ROUND_PLAYING);
    assert_true(client_own_player(other->client).health > 0);
    match_destroy(match);
}

TEST(a_player_whose_room_filled_up_meanwhile_is_put_in_another)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.config.room.size = 1;
    Match *match = match_create(desc);
    Guest *guest = match_add(match, (GuestDesc){0});
    assert_true(match_settle(match));
    cut_link(guest, true);
    match_run(match, 40 * SECOND);
    match_add(match, (GuestDesc){0});
    match_run(match, SECOND);
    cut_link(guest, false);
    assert_true(match_settle(match));
    assert_string_equal(client_room(guest->client)->name, "room-2");
    match_destroy(match);
}

TEST(chat_typed_as_the_link_fails_arrives_once)
{
    Match *match = bench(0);
    Pilot pilot = {0};
    Guest *guest = add_pilot(match, &pilot, (GuestDesc){.link = BAD_LINK});
    assert_true(match_settle(match));
    match_run(match, SECOND);
    guest->down.conditions.down = true;
    assert_null(client_say(guest->client, "heard"));
    match_run(match, SECOND);
    cut_link(guest, true);
    assert_null(client_say(guest->client, "swallowed"));
    match_run(match, 10 * SECOND);
    cut_link(guest, false);
    match_run(match, 10 * SECOND);
    assert_int_equal(ear_lines(&pilot.ear, LINE_CHAT, "heard"), 1);
    assert_int_equal(ear_lines(&pilot.ear, LINE_CHAT, "swallowed"), 1);
    match_destroy(match);
}

static bool is_in_play(const Guest *guest)
{
    const EntityState *state = guest_player(guest).state;
    return state->health > 0 && !state->away;
}

TEST(a_player_is_out_of_harms_way_while_a_large_map_arrives)
{
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, 1);
    desc.config.room.rules.arena_width = desc.config.room.rules.arena_height = 512;
    Match *match = match_create(desc);
    Guest *guest =
        match_add(match, (GuestDesc){.link = {.bytes_per_second = 12000, .queue = SECOND}});
    match_run(match, 4 * SECOND);
    assert_false(is_in_play(guest));
    assert_true(match_settle(match));
    match_run(match, 500 * MILLISECOND);
    assert_true(is_in_play(guest));
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clock_that_is_one_percent_off_for_an_hour_keeps_the_usual_delay),
        cmocka_unit_test(the_delay_returns_to_normal_after_a_stall),
        cmocka_unit_test(things_move_on_for_a_bounded_time_when_snapshots_stop),
        cmocka_unit_test(a_player_gets_back_the_same_character_and_score),
        cmocka_unit_test(a_player_who_is_away_takes_no_harm_and_is_shown_as_away),
        cmocka_unit_test(after_the_grace_period_the_client_joins_afresh),
        cmocka_unit_test(after_a_restart_the_team_meets_again_with_back_off),
        cmocka_unit_test(a_longer_path_or_random_loss_keeps_the_full_rate),
        cmocka_unit_test(a_link_that_cannot_keep_up_gets_less_and_then_all_again),
        cmocka_unit_test(a_short_outage_of_the_last_player_standing_does_not_lose_the_round),
        cmocka_unit_test(a_player_whose_room_filled_up_meanwhile_is_put_in_another),
        cmocka_unit_test(chat_typed_as_the_link_fails_arrives_once),
        cmocka_unit_test(a_player_is_out_of_harms_way_while_a_large_map_arrives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

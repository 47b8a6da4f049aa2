/* What a host can do to a server, and what the server does to protect its players. */
#include "server/core/admin.h"
#include "tests/sim/support/cheats.h"
#include "tests/support/ear.h"
#include "tests/support/match.h"
#include "tests/support/test.h"

#include <stdio.h>

static Guest *arrive(Match *match, GuestDesc desc)
{
    Guest *guest = match_add(match, desc);
    match_settle(match);
    return guest;
}

static void assert_ended(const Guest *guest, Reason reason)
{
    assert_int_equal(client_status(guest->client)->phase, CLIENT_ENDED);
    assert_int_equal(client_status(guest->client)->reason, reason);
}

static bool plays(const Guest *guest)
{
    return client_status(guest->client)->phase == CLIENT_PLAYING;
}

TEST(a_ban_takes_an_address_and_its_held_places_and_nobody_else)
{
    Match *match = match_create(match_defaults(PRESET_BENCH, 1));
    Guest *rude = arrive(match, (GuestDesc){.ip = 7}), *away = arrive(match, (GuestDesc){.ip = 7});
    Guest *polite = arrive(match, (GuestDesc){.ip = 8});
    match_run(match, SECOND);
    away->frozen = true;
    match_run(match, 8 * SECOND);
    assert_int_equal(server_usage(match->server).away, 1);

    AccessEntry ban = {subject_of_address(ip_from_v4(7)), .reason = "Go away."};
    match_set_access(match, ACCESS_BANS, &ban, 1);
    assert_int_equal(server_usage(match->server).away, 0);
    away->frozen = false;
    match_run(match, 10 * SECOND);
    assert_ended(rude, REASON_BANNED);
    assert_string_equal(client_status(rude->client)->text,
                        "The host has banned your address. Reason: Go away.");
    assert_ended(away, REASON_BANNED);
    assert_true(plays(polite));

    match_set_access(match, ACCESS_BANS, NULL, 0);
    assert_true(plays(arrive(match, (GuestDesc){.ip = 7})));
    match_destroy(match);
}

TEST(a_drain_lets_the_round_end_and_its_players_resume)
{
    Match *match = match_create(match_defaults(PRESET_SURVIVAL, 1));
    static Ear ear;
    Guest *player = arrive(match, (GuestDesc){.client.listener = ear_listener(&ear)});
    match_run(match, SECOND);
    admin_drain(match->server, match->now + 600 * SECOND);
    assert_ended(arrive(match, (GuestDesc){0}), REASON_DRAINING);
    player->frozen = true;
    match_run(match, 7 * SECOND);
    player->frozen = false;
    match_run(match, 5 * SECOND);
    assert_int_equal(server_stats(match->server)->resumes, 1);
    assert_int_equal(ear_lines(&ear, LINE_NOTICE, "closing"), 1);

    Micros scoreboard_shown = 0;
    for (; !server_is_drained(match->server); match_run(match, 100 * MILLISECOND)) {
        assert_true(match->now < 300 * SECOND);
        assert_int_equal(world_round(match_room(match)->world)->number, 1);
        scoreboard_shown +=
            world_round(match_room(match)->world)->phase == ROUND_OVER ? 100 * MILLISECOND : 0;
    }
    assert_true(scoreboard_shown >
                ticks_to_micros(match->desc.config.room.rules.scoreboard_ticks) - SECOND);
    assert_int_equal(ear.last[EVENT_LOST].reason, REASON_SHUTDOWN);
    match_destroy(match);
}

TEST(private_rooms_cannot_use_up_the_publics)
{
    ServerDesc desc = match_defaults(PRESET_CLASSIC, 1);
    desc.config.max_players = 32;
    desc.config.max_rooms = 6;
    Match *match = match_create(desc);
    char names[6][NAME_SIZE];
    for (int i = 0; i < 6; i++) {
        snprintf(names[i], sizeof names[i], "den%d", i);
        assert_int_equal(plays(arrive(match, (GuestDesc){.client.room = names[i]})), i < 4);
    }
    for (int i = 0; i < 28; i++)
        assert_true(plays(arrive(match, (GuestDesc){0})));
    match_destroy(match);
}

TEST(one_address_cannot_use_up_the_key_exchanges)
{
    ServerDesc desc = match_defaults(PRESET_CLASSIC, 1);
    desc.config.max_players = 256;
    desc.transports[0].peers = 256;
    Match *match = match_create(desc);
    uint8_t bytes[MESSAGE_MAX_BYTES];
    Message hello = {.type = MESSAGE_HELLO, .hello = {1, 1, {9}}};
    size_t size = message_write(&hello, bytes);
    for (uint32_t peer = 0; peer < 200; peer++) {
        server_connected(match->server, (Peer){0, peer},
                         (Address){ip_from_v4(peer < 190 ? 7 : 8), 1}, 0);
        server_received(match->server, (Peer){0, peer}, CHANNEL_CONTROL, bytes, size, 0);
    }
    assert_int_equal(server_stats(match->server)->refusals[REASON_BUSY], 190 - 80);
    match_destroy(match);
}

/* Runs with the server this busy, and gives the snapshots that a player got each second. */
static double run_busy(Match *match, const Guest *guest, int percent, Micros span)
{
    const Micros step = 10 * MILLISECOND;
    uint64_t before = client_stats(guest->client).snapshots;
    for (Micros left = span; left > 0; left -= step) {
        match_run(match, step);
        server_note_work(match->server, step * percent / 100, match->now);
    }
    return (double)(client_stats(guest->client).snapshots - before) * SECOND / (double)span;
}

TEST(overload_refuses_joins_and_then_sends_less_and_recovers)
{
    Match *match = match_create(match_defaults(PRESET_BENCH, 1));
    Guest *player = arrive(match, (GuestDesc){0});
    assert_near(run_busy(match, player, 80, 10 * SECOND), 30, 0.5);
    assert_int_equal(server_overload(match->server)->level, OVERLOAD_NONE);

    assert_near(run_busy(match, player, 88, 10 * SECOND), 30, 0.5);
    Guest *latecomer = match_add(match, (GuestDesc){0});
    run_busy(match, player, 88, SECOND);
    assert_ended(latecomer, REASON_OVERLOADED);

    run_busy(match, player, 100, SECOND);
    assert_near(run_busy(match, player, 70, 10 * SECOND), 15, 0.5);
    run_busy(match, player, 100, 5 * SECOND);
    assert_near(run_busy(match, player, 100, 10 * SECOND), 10, 0.5);
    assert_int_equal(server_stats(match->server)->late_ticks, 0);

    run_busy(match, player, 40, 8 * SECOND);
    assert_near(run_busy(match, player, 60, 10 * SECOND), 30, 0.5);
    assert_true(plays(player) && plays(arrive(match, (GuestDesc){0})));
    match_destroy(match);
}

TEST(one_stall_of_the_machine_is_no_overload)
{
    Overload overload = {0};
    overload_note_work(&overload, 0, SECOND);
    overload_note_work(&overload, 5 * SECOND, 6 * SECOND);
    overload_note_work(&overload, 250 * MILLISECOND, 6250 * MILLISECOND);
    overload_note_work(&overload, 100 * MILLISECOND, 6500 * MILLISECOND);
    assert_int_equal(overload.level, OVERLOAD_NONE);
}

TEST(a_rush_of_newcomers_is_slowed_and_is_no_overload)
{
    Overload overload = {0};
    for (Micros now = 250 * MILLISECOND; now < 5 * SECOND; now += 250 * MILLISECOND) {
        overload.admitting = 100 * MILLISECOND;
        overload_note_work(&overload, 250 * MILLISECOND, now);
        assert_true(overload.rushed && overload.percent == 60 && overload.level == OVERLOAD_NONE);
    }
    overload_note_work(&overload, 150 * MILLISECOND, 5 * SECOND);
    assert_false(overload.rushed);
}

TEST(joining_and_leaving_over_and_over_floods_nobody)
{
    Match *match = match_create(match_defaults(PRESET_BENCH, 1));
    static Ear ear;
    Guest *bystander = arrive(match, (GuestDesc){.client.listener = ear_listener(&ear)});
    Micros began = match->now;
    for (int visit = 0; visit < 300; visit++) {
        Guest *visitor = arrive(match, (GuestDesc){0});
        client_leave(visitor->client);
        match_run(match, 20 * MILLISECOND);
        match_remove(match, visitor);
    }
    assert_between(ear.counts[EVENT_LINE], 40, 42 + 4 * (double)(match->now - began) / SECOND);
    arrive(match, (GuestDesc){.client.name = "last"});
    match_run(match, 2100 * MILLISECOND);
    assert_string_equal(room_state_member(client_room(bystander->client), 2)->name, "last");
    assert_null(room_state_member(client_room(bystander->client), 3));
    match_destroy(match);
}

TEST(a_client_that_talks_but_sends_no_input_is_dropped)
{
    Match *match = match_create(match_defaults(PRESET_BENCH, 1));
    Guest *mute = arrive(match, (GuestDesc){0});
    mute->frozen = true;
    for (int second = 0; second < 6; second++) {
        guest_send_raw(mute, CHANNEL_STATE, (const uint8_t[]){200}, 1);
        match_run(match, SECOND);
    }
    assert_int_equal(server_stats(match->server)->drops[REASON_TIMEOUT], 1);
    match_destroy(match);
}

TEST(a_player_who_stays_away_holds_up_a_lost_round_for_forty_seconds)
{
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, 1);
    desc.config.resume_seconds = 3600;
    desc.config.room.rules.first_wave_ticks = 120 * TICK_HZ;
    Match *match = match_create(desc);
    Guest *absent = arrive(match, (GuestDesc){0}), *downed = arrive(match, (GuestDesc){0});
    absent->frozen = true;
    match_run(match, 3 * SECOND);
    World *world = match_room(match)->world;
    cheat_hurt(world, guest_seat(downed)->player, UINT8_MAX);
    match_run(match, 39 * SECOND);
    assert_int_equal(world_round(world)->phase, ROUND_PLAYING);
    match_run(match, 2 * SECOND);
    assert_int_equal(world_round(world)->phase, ROUND_OVER);
    match_destroy(match);
}

static Micros slow_clock(void)
{
    static Micros now;
    return now += 50;
}

TEST(a_player_who_does_nothing_still_learns_what_a_tick_costs)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.clock = slow_clock;
    Match *match = match_create(desc);
    Guest *still = arrive(match, (GuestDesc){0});
    match_run(match, 5 * SECOND);
    assert_near(client_room(still->client)->server_tick_us, 100, 10);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ban_takes_an_address_and_its_held_places_and_nobody_else),
        cmocka_unit_test(a_drain_lets_the_round_end_and_its_players_resume),
        cmocka_unit_test(private_rooms_cannot_use_up_the_publics),
        cmocka_unit_test(one_address_cannot_use_up_the_key_exchanges),
        cmocka_unit_test(overload_refuses_joins_and_then_sends_less_and_recovers),
        cmocka_unit_test(one_stall_of_the_machine_is_no_overload),
        cmocka_unit_test(a_rush_of_newcomers_is_slowed_and_is_no_overload),
        cmocka_unit_test(joining_and_leaving_over_and_over_floods_nobody),
        cmocka_unit_test(a_client_that_talks_but_sends_no_input_is_dropped),
        cmocka_unit_test(a_player_who_stays_away_holds_up_a_lost_round_for_forty_seconds),
        cmocka_unit_test(a_player_who_does_nothing_still_learns_what_a_tick_costs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

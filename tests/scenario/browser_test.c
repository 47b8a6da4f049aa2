/* What a browser needs of the two cores: a stream that stalls, a hidden tab and a reloaded page. */
#include "tests/sim/support/cheats.h"
#include "tests/support/ear.h"
#include "tests/support/match.h"
#include "tests/support/rover.h"
#include "tests/support/test.h"

#include <stdlib.h>

/* As TCP's first congestion window. */
enum { SEGMENTS_IN_FLIGHT = 10 };

static bool socket_fills(void *context, uint32_t peer)
{
    const Lane *lane = &((const MatchTransport *)context)->peers[peer].guest->down;
    return lane->conditions.down && lane->count >= SEGMENTS_IN_FLIGHT;
}

static bool proxy_swallows_all(void *context, uint32_t peer)
{
    (void)context;
    (void)peer;
    return false;
}

static double ticks_behind(const Guest *guest)
{
    Tick drawn = (Tick)(int64_t)client_stats(guest->client).drawn_tick;
    return (int16_t)(uint16_t)(world_now(match_room(guest->match)->world) - drawn);
}

static uint64_t snapshots_in(Guest *guest, Micros span)
{
    uint64_t before = client_stats(guest->client).snapshots;
    match_run(guest->match, span);
    return client_stats(guest->client).snapshots - before;
}

static void check_stall(bool (*is_behind)(void *, uint32_t), Micros delay, bool both_ways,
                        size_t most_queued)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.transports[0].calls.is_behind = is_behind;
    Match *match = match_create(desc);
    Rover rover = {{1}, 500 * MILLISECOND, 500 * MILLISECOND, .aims = false};
    Guest *guest = match_add(
        match,
        (GuestDesc){.link = {delay, .stream = true}, .context = &rover, .steer = rover_steer});
    assert_true(match_settle(match));
    match_run(match, 3 * SECOND);
    assert_near(snapshots_in(guest, 10 * SECOND), 300, 1);
    double usual = ticks_behind(guest);

    guest->down.conditions.down = true;
    guest->up.conditions.down = both_ways;
    match_run(match, 2 * SECOND);
    assert_between(guest->down.count, 1, most_queued);
    guest->down.conditions.down = guest->up.conditions.down = false;
    match_run(match, 500 * MILLISECOND);
    assert_near(ticks_behind(guest), usual, 6);
    assert_near(snapshots_in(guest, 2 * SECOND), 60, 1);
    assert_int_equal(server_stats(match->server)->resumes, 0);
    match_destroy(match);
}

TEST(after_a_stall_of_two_seconds_the_present_is_drawn_within_half_a_second)
{
    for (int both_ways = 0; both_ways < 2; both_ways++) {
        for (Micros delay = 0; delay <= 75 * MILLISECOND; delay += 25 * MILLISECOND) {
            check_stall(socket_fills, delay, both_ways, SEGMENTS_IN_FLIGHT + 2);
            check_stall(proxy_swallows_all, delay, both_ways, 30);
        }
    }
}

TEST(a_player_who_stands_still_on_a_stream_gets_every_snapshot)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    desc.transports[0].calls.is_behind = proxy_swallows_all;
    for (Micros delay = 0; delay <= 300 * MILLISECOND; delay += 30 * MILLISECOND) {
        Match *match = match_create(desc);
        Guest *guest = match_add(match, (GuestDesc){.link = {delay, .stream = true}});
        assert_true(match_settle(match));
        match_run(match, 3 * SECOND);
        assert_near(snapshots_in(guest, 20 * SECOND), 600, 1);
        match_destroy(match);
    }
}

TEST(a_hidden_player_is_away_no_sooner_than_a_silent_one_and_is_never_dropped)
{
    Match *match = match_create(match_defaults(PRESET_BENCH, 1));
    Guest *guest = match_add(match, (GuestDesc){0});
    assert_true(match_settle(match));
    match_run(match, SECOND);
    Tile tile = guest_player(guest).tile;
    guest->controls.away = true;
    match_run(match, 1200 * MILLISECOND);
    assert_false(guest_player(guest).state->away);
    match_run(match, 600 * MILLISECOND);
    assert_true(guest_player(guest).state->away);

    assert_near(snapshots_in(guest, 600 * SECOND), 600 * 6, 2);
    assert_true(guest_player(guest).state->away && tile_equal(guest_player(guest).tile, tile));
    assert_int_equal(server_stats(match->server)->resumes, 0);
    guest->controls.away = false;
    match_run(match, 500 * MILLISECOND);
    assert_false(guest_player(guest).state->away);
    assert_between(ticks_behind(guest), 0, 20);
    match_destroy(match);
}

TEST(a_player_who_claims_to_be_away_cannot_act)
{
    Match *match = match_create(match_defaults(PRESET_BENCH, 1));
    Guest *guest = match_add(match, (GuestDesc){0});
    assert_true(match_settle(match));
    guest->controls.away = true;
    guest->controls.firing = WEAPON_BOLT;
    match_run(match, 5 * SECOND);
    assert_int_equal(server_usage(match->server).shots_fired, 0);
    match_destroy(match);
}

static Guest *reload(Match *match, Guest *old, Micros gap, Ear *ear)
{
    ResumeTicket ticket;
    assert_true(client_resume_ticket(old->client, &ticket));
    match_remove(match, old);
    match_run(match, gap);
    Guest *guest = match_add(
        match,
        (GuestDesc){.client = {.name = "Ada", .resume = &ticket, .listener = ear_listener(ear)}});
    assert_true(match_settle(match));
    match_run(match, SECOND);
    return guest;
}

TEST(a_ticket_resumes_the_seat_and_the_score_or_joins_afresh_when_the_seat_is_gone)
{
    static Ear ear;
    Match *match = match_create(match_defaults(PRESET_BENCH, 1));
    Guest *guest = match_add(match, (GuestDesc){.client = {.name = "Ada", .room = "den"}});
    assert_false(client_resume_ticket(guest->client, &(ResumeTicket){0}));
    assert_true(match_settle(match));
    client_say(guest->client, "brb");
    cheat_set_score(match_room(match)->world, guest_seat(guest)->player, 70);
    match_run(match, SECOND);
    uint32_t id = guest_seat(guest)->id;

    guest = reload(match, guest, SECOND, &ear);
    assert_int_equal(guest_seat(guest)->id, id);
    assert_int_equal(room_state_member(client_room(guest->client), 1)->row.score, 70);
    assert_int_equal(ear_lines(&ear, LINE_CHAT, "brb"), 1);
    assert_int_equal(server_stats(match->server)->refused_lines, 0);

    guest = reload(match, guest, 40 * SECOND, &ear);
    assert_int_not_equal(guest_seat(guest)->id, id);
    assert_string_equal(client_room(guest->client)->name, "den");
    client_leave(guest->client);
    assert_false(client_resume_ticket(guest->client, &(ResumeTicket){0}));
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(after_a_stall_of_two_seconds_the_present_is_drawn_within_half_a_second),
        cmocka_unit_test(a_player_who_stands_still_on_a_stream_gets_every_snapshot),
        cmocka_unit_test(a_hidden_player_is_away_no_sooner_than_a_silent_one_and_is_never_dropped),
        cmocka_unit_test(a_player_who_claims_to_be_away_cannot_act),
        cmocka_unit_test(
            a_ticket_resumes_the_seat_and_the_score_or_joins_afresh_when_the_seat_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

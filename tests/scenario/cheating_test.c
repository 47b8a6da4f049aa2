/* Clients of protocol version 1 that try to gain by leaving, or to spoil a room for the others. */
#include "common/base/log.h"
#include "tests/sim/support/cheats.h"
#include "tests/support/capture.h"
#include "tests/support/ear.h"
#include "tests/support/match.h"

#include <stdlib.h>

#define STEP (50 * MILLISECOND)

/* No enemy comes unless the test sends one. */
static ServerDesc calm_server(void)
{
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, 1);
    desc.config.room.rules.first_wave_ticks = 120 * TICK_HZ;
    return desc;
}

static Guest *arrive(Match *match, GuestDesc desc)
{
    Guest *guest = match_add(match, desc);
    match_settle(match);
    return guest;
}

static void leave(Guest *guest)
{
    Match *match = guest->match;
    client_leave(guest->client);
    match_run(match, 20 * MILLISECOND);
    match_remove(match, guest);
}

static Reason refusal_of(const Guest *guest)
{
    assert_int_equal(client_status(guest->client)->phase, CLIENT_ENDED);
    return client_status(guest->client)->reason;
}

static void act(Guest *guest)
{
    guest_send_input(guest, (InputMessage){.first = guest_player(guest).commands_run,
                                           .count = 1,
                                           .commands = {{.type = COMMAND_CHOP}}});
}

TEST(loading_in_mid_round_protects_no_sooner_than_silence)
{
    for (int wait = 1; wait <= 10; wait += 9) {
        Match *match = match_create(calm_server());
        Guest *cheat = arrive(match, (GuestDesc){0});
        match_run(match, wait * SECOND);
        cheat->frozen = true;
        act(cheat);
        for (Micros span = 0; span < 1400 * MILLISECOND; span += STEP) {
            match_run(match, STEP);
            assert_false(guest_player(cheat).state->away);
            guest_send_input(cheat, (InputMessage){.loading = true});
        }
        match_destroy(match);
    }
}

TEST(a_hang_up_protects_no_sooner_than_silence)
{
    Match *match = match_create(calm_server());
    Guest *cheat = arrive(match, (GuestDesc){0});
    match_run(match, 5 * SECOND);
    const EntityState *body = guest_player(cheat).state;
    guest_hang_up(cheat);
    match_run(match, SECOND);
    assert_false(body->away);
    match_run(match, SECOND);
    assert_true(body->away);
    match_destroy(match);
}

TEST(the_next_to_join_gets_what_a_leaver_owed)
{
    for (int hurt = 2; hurt <= 5; hurt += 3) {
        Match *match = match_create(calm_server());
        arrive(match, (GuestDesc){0});
        Guest *cheat = arrive(match, (GuestDesc){.ip = 1});
        match_run(match, 3 * SECOND);
        cheat_hurt(match_room(match)->world, guest_seat(cheat)->player, hurt);
        match_run(match, 2 * SECOND);
        Tile tile = guest_player(cheat).tile;
        leave(cheat);
        PlayerInfo next = guest_player(arrive(match, (GuestDesc){.ip = 2}));
        assert_int_equal(next.state->health, 5 - hurt);
        assert_false(next.state->safe || next.state->away);
        assert_memory_equal(&next.tile, &tile, sizeof tile);
        assert_int_equal(guest_player(arrive(match, (GuestDesc){0})).state->health, 5);
        match_destroy(match);
    }
}

TEST(rejoining_again_and_again_does_not_keep_a_round_going)
{
    Match *match = match_create(match_defaults(PRESET_SURVIVAL, 1));
    arrive(match, (GuestDesc){0});
    const Round *round = world_round(match_room(match)->world);
    for (int i = 0; i < 300 && round->phase != ROUND_OVER; i++) {
        Guest *cheat = arrive(match, (GuestDesc){0});
        match_run(match, 800 * MILLISECOND);
        leave(cheat);
    }
    assert_int_equal(round->phase, ROUND_OVER);
    match_destroy(match);
}

TEST(resuming_for_a_moment_does_not_renew_a_hold)
{
    Match *match = match_create(calm_server());
    Guest *cheat = arrive(match, (GuestDesc){0});
    Micros began = match->now;
    while (server_stats(match->server)->joins == 1) {
        assert_between(match->now - began, 0, 60 * SECOND);
        ResumeTicket ticket;
        match_run(match, 300 * MILLISECOND);
        if (!client_resume_ticket(cheat->client, &ticket) || !guest_seat(cheat))
            break;
        guest_hang_up(cheat);
        match_run(match, 4 * SECOND);
        cheat = arrive(match, (GuestDesc){.client.resume = &ticket});
    }
    assert_between(match->now - began, 30 * SECOND, 60 * SECOND);
    match_destroy(match);
}

TEST(an_idle_player_is_warned_and_removed_only_if_the_host_asks)
{
    for (int limit = 0; limit <= 20; limit += 20) {
        ServerDesc desc = calm_server();
        desc.config.idle_seconds = limit;
        Match *match = match_create(desc);
        Ear *ear = allocate(1, sizeof *ear);
        Guest *idle = arrive(match, (GuestDesc){.client.listener = ear_listener(ear)});
        Guest *talker = arrive(match, (GuestDesc){0});
        Guest *watcher = arrive(match, (GuestDesc){.client.spectate = true});
        for (int i = 0; i < 6; i++) {
            client_say(talker->client, "still here");
            match_run(match, 5 * SECOND);
        }
        assert_int_equal(ear_lines(ear, LINE_NOTICE, "idle"), limit > 0);
        assert_int_equal(server_stats(match->server)->drops[REASON_IDLE], limit > 0);
        assert_int_equal(client_status(idle->client)->phase, limit ? CLIENT_ENDED : CLIENT_PLAYING);
        assert_int_equal(client_status(talker->client)->phase, CLIENT_PLAYING);
        assert_int_equal(client_status(watcher->client)->phase, CLIENT_PLAYING);
        match_destroy(match);
        free(ear);
    }
}

static void count_honest_line(void *context, const Event *event)
{
    *(int *)context += event->type == EVENT_LINE && strcmp(event->line->text, "honest") == 0;
}

TEST(a_spectator_who_rejoins_to_chat_silences_nobody)
{
    Match *match = match_create(calm_server());
    int heard = 0;
    Guest *honest = arrive(match, (GuestDesc){.client.listener = {&heard, count_honest_line}});
    for (int visit = 0; visit < 200; visit++) {
        Guest *pest = arrive(match, (GuestDesc){.client.spectate = true});
        for (int line = 0; line < 5; line++)
            client_say(pest->client, "spam");
        if (visit % 20 == 19)
            client_say(honest->client, "honest");
        match_run(match, STEP);
        leave(pest);
    }
    assert_int_equal(heard, 10);
    match_destroy(match);
}

TEST(joining_a_room_of_spectators_over_and_over_restarts_it_once)
{
    Match *match = match_create(match_defaults(PRESET_SURVIVAL, 1));
    arrive(match, (GuestDesc){.client.spectate = true});
    match_run(match, 15 * SECOND);
    for (int i = 0; i < 100; i++)
        leave(arrive(match, (GuestDesc){0}));
    assert_int_equal(world_round(match_room(match)->world)->number, 2);
    match_destroy(match);
}

TEST(resuming_from_another_address_counts_against_its_limit)
{
    ServerDesc desc = calm_server();
    desc.config.max_per_address = 2;
    Match *match = match_create(desc);
    arrive(match, (GuestDesc){.ip = 1});
    arrive(match, (GuestDesc){.ip = 1});
    Guest *third = arrive(match, (GuestDesc){.ip = 2});
    match_run(match, SECOND);
    ResumeTicket ticket;
    assert_true(client_resume_ticket(third->client, &ticket));
    guest_hang_up(third);
    assert_int_equal(refusal_of(arrive(match, (GuestDesc){.ip = 1, .client.resume = &ticket})),
                     REASON_ADDRESS);
    arrive(match, (GuestDesc){.ip = 3, .client.resume = &ticket});
    assert_int_equal(server_stats(match->server)->resumes, 1);
    match_destroy(match);
}

TEST(a_named_room_is_private_whatever_its_name_and_the_reserve_is_kept)
{
    ServerDesc desc = calm_server();
    desc.config.max_rooms = 2;
    Match *match = match_create(desc);
    arrive(match, (GuestDesc){.client.room = "room-friends"});
    assert_int_equal(refusal_of(arrive(match, (GuestDesc){.client.room = "room-more"})),
                     REASON_FULL);
    assert_string_equal(guest_seat(arrive(match, (GuestDesc){0}))->room->name, "room-1");
    match_destroy(match);

    desc.config.max_rooms = 1;
    match = match_create(desc);
    assert_int_equal(refusal_of(arrive(match, (GuestDesc){.client.room = "den"})), REASON_FULL);
    assert_non_null(guest_seat(arrive(match, (GuestDesc){0})));
    match_destroy(match);
}

TEST(a_name_that_looks_like_another_gets_a_number)
{
    static const struct {
        const char *first, *second;
        bool alike;
    } pairs[] = {
        {"Ada", "\u0410da", true}, {"Bob", "B\u03bfb", true}, {"Bill", "BiII", true},
        {"Bob", "B0b", true},      {"Ada", "ADA", true},      {"modem", "rnodern", true},
        {"Ada", "\uff21da", true}, {"Ada", "Ida", false},     {"Ada", "\u0411da", false},
    };
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        Match *match = match_create(calm_server());
        arrive(match, (GuestDesc){.client.name = pairs[i].first});
        const Seat *second = guest_seat(arrive(match, (GuestDesc){.client.name = pairs[i].second}));
        if ((strcmp(second->name, pairs[i].second) != 0) != pairs[i].alike)
            fail_msg("beside %s, %s became %s", pairs[i].first, pairs[i].second, second->name);
        match_destroy(match);
    }
}

TEST(a_name_cannot_forge_the_log_and_rejoining_cannot_hide_a_join)
{
    Match *match = match_create(calm_server());
    static Capture capture;
    capture_begin(&capture, stderr);
    log_set_level(LOG_INFO);
    arrive(match, (GuestDesc){.client.name = "x\" at 8.8.8.8:1 joined room \"a"});
    for (int visit = 0; visit < 100; visit++) {
        if (visit == 50)
            arrive(match, (GuestDesc){.client.name = "Honest"});
        leave(arrive(match, (GuestDesc){.client.name = "Pest"}));
        match_run(match, STEP);
    }
    log_set_level(LOG_WARNING);
    const char *log = capture_end(&capture);
    assert_mentions(log, "\"x\\\" at 8.8.8.8:1 joined room \\\"a\" at ");
    assert_mentions(log, "\"Honest\" at ");
    match_destroy(match);
}

TEST(a_decoy_cannot_take_a_leavers_debt_away)
{
    for (int variant = 0; variant < 8; variant++) {
        int hurt = variant & 1 ? 5 : 2;
        Match *match = match_create(calm_server());
        arrive(match, (GuestDesc){0});
        Guest *cheat = arrive(match, (GuestDesc){.ip = 1});
        match_run(match, 15 * SECOND);
        cheat_hurt(match_room(match)->world, guest_seat(cheat)->player, hurt);
        match_run(match, 2 * SECOND);
        leave(cheat);
        GuestDesc decoy = {.ip = variant & 2 ? 1 : 2};
        for (int visit = 0; visit < (variant & 4 ? 40 : 0); visit++)
            leave(arrive(match, decoy));
        arrive(match, decoy);
        const EntityState *body = guest_player(arrive(match, (GuestDesc){.ip = 1})).state;
        assert_int_equal(body->health, 5 - hurt);
        assert_false(body->safe);
        match_destroy(match);
    }
}

TEST(a_relay_of_seats_is_safe_once_in_a_waves_time)
{
    Match *match = match_create(calm_server());
    arrive(match, (GuestDesc){0});
    Guest *cheat = arrive(match, (GuestDesc){.ip = 1});
    assert_true(guest_player(cheat).state->safe);
    for (int seat = 0; seat < 8; seat++) {
        match_run(match, 800 * MILLISECOND);
        Guest *next = arrive(match, (GuestDesc){.ip = 1});
        assert_false(guest_player(next).state->safe);
        leave(cheat);
        cheat = next;
    }
    match_destroy(match);
}

static void fire_every_bullet(Guest *guest)
{
    InputMessage input = {.first = guest_player(guest).commands_run, .count = 7};
    for (int i = 0; i < input.count; i++)
        input.commands[i] = (Command){
            .type = COMMAND_SHOT, .weapon = WEAPON_LOB, .target = tile_centre((Tile){9, 9})};
    guest->frozen = true;
    guest_send_input(guest, input);
    match_run(guest->match, 500 * MILLISECOND);
}

TEST(no_order_of_joins_and_leaves_reloads_or_shortens_the_wait_for_a_shot)
{
    enum { REJOIN, DECOY, RELAY, SPARE_VACANCIES, TRICKS };
    for (int variant = 0; variant < 2 * TRICKS; variant++) {
        int trick = variant / 2;
        ServerDesc desc = calm_server();
        if (variant % 2)
            desc.config.room.rules.shot_gap_ticks = 10 * TICK_HZ;
        else
            desc.config.room.rules.weapon_velocity = FIXED_ONE / 4;
        Match *match = match_create(desc);
        arrive(match, (GuestDesc){0});
        GuestDesc own = {.ip = 1};
        Guest *cheat = arrive(match, own);
        if (trick == SPARE_VACANCIES)
            leave(arrive(match, own));
        fire_every_bullet(cheat);
        uint64_t fired = world_stats(match_room(match)->world).shots_fired;
        assert_int_equal(fired, variant % 2 ? 1 : 7);
        Guest *next = trick == RELAY ? arrive(match, own) : NULL;
        leave(cheat);
        if (trick == DECOY)
            arrive(match, (GuestDesc){.ip = 2});
        fire_every_bullet(next ? next : arrive(match, own));
        assert_int_equal(world_stats(match_room(match)->world).shots_fired, fired);
        match_destroy(match);
    }
}

TEST(others_at_a_leavers_address_are_whole_again_at_the_next_wave)
{
    ServerDesc desc = calm_server();
    desc.config.room.rules.first_wave_ticks = 10 * TICK_HZ;
    desc.config.room.rules.first_wave_size = 0;
    Match *match = match_create(desc);
    Guest *stayer = arrive(match, (GuestDesc){0}), *leaver = arrive(match, (GuestDesc){0});
    match_run(match, 3 * SECOND);
    cheat_hurt(match_room(match)->world, guest_seat(leaver)->player, 4);
    leave(leaver);
    Guest *heir = arrive(match, (GuestDesc){0}), *other = arrive(match, (GuestDesc){0});
    assert_int_equal(guest_player(stayer).state->health, 5);
    match_run(match, 9 * SECOND);
    assert_int_equal(guest_player(heir).state->health, 1);
    assert_int_equal(guest_player(other).state->health, 5);
    const EntityState *late = guest_player(arrive(match, (GuestDesc){0})).state;
    assert_true(late->health == 5 && late->safe);
    match_destroy(match);
}

static Guest *resume_after(Guest *guest, Micros absence)
{
    Match *match = guest->match;
    ResumeTicket ticket;
    assert_true(client_resume_ticket(guest->client, &ticket));
    guest_hang_up(guest);
    match_run(match, absence);
    return match_add(match, (GuestDesc){.client.resume = &ticket});
}

/* Stops the real client once it has its keys, and before it has sent an input. */
static void freeze_at_welcome(Guest *guest)
{
    uint64_t resumes = server_stats(guest->match->server)->resumes;
    while (server_stats(guest->match->server)->resumes == resumes)
        match_run(guest->match, MILLISECOND);
    guest->frozen = true;
}

TEST(after_a_resume_loading_shields_only_until_the_client_has_played)
{
    for (int plays = 0; plays < 2; plays++) {
        Match *match = match_create(calm_server());
        Guest *cheat = arrive(match, (GuestDesc){0});
        match_run(match, 5 * SECOND);
        const EntityState *body = guest_player(cheat).state;
        cheat = resume_after(cheat, 2 * SECOND);
        freeze_at_welcome(cheat);
        guest_send_input(cheat, (InputMessage){.loading = !plays});
        match_run(match, STEP);
        guest_send_input(cheat, (InputMessage){.loading = true});
        match_run(match, STEP);
        assert_int_equal(body->away, !plays);
        match_destroy(match);
    }
}

TEST(a_claim_to_load_a_new_rounds_map_cannot_be_saved_for_later)
{
    Match *match = match_create(calm_server());
    Guest *cheat = arrive(match, (GuestDesc){0});
    cheat_new_round(match_room(match)->world, 0);
    match_run(match, 2500 * MILLISECOND);
    cheat->frozen = true;
    guest_send_input(cheat, (InputMessage){.loading = true});
    match_run(match, STEP);
    assert_false(guest_player(cheat).state->away);
    match_destroy(match);
}

TEST(a_hidden_client_keeps_its_connection_but_does_not_renew_its_hold)
{
    for (int hidden = 0; hidden < 2; hidden++) {
        Match *match = match_create(calm_server());
        Guest *guest = arrive(match, (GuestDesc){0});
        match_run(match, SECOND);
        guest = resume_after(guest, 25 * SECOND);
        guest->controls.away = hidden;
        match_run(match, 60 * SECOND);
        assert_int_equal(server_stats(match->server)->resumes, 1);
        assert_int_equal(server_players(match->server), 1);
        guest_hang_up(guest);
        match_run(match, 20 * SECOND);
        assert_int_equal(match->server->directory.seats.live, !hidden);
        match_destroy(match);
    }
}

TEST(a_spectator_or_a_downed_player_is_idle_only_while_away)
{
    for (int variant = 0; variant < 4; variant++) {
        bool spectates = variant & 1, away = variant & 2;
        ServerDesc desc = calm_server();
        desc.config.idle_seconds = 20;
        Match *match = match_create(desc);
        arrive(match, (GuestDesc){0})->controls.firing = WEAPON_LOB;
        Guest *guest = arrive(match, (GuestDesc){.client.spectate = spectates});
        match_run(match, 2 * SECOND);
        if (!spectates)
            cheat_hurt(match_room(match)->world, guest_seat(guest)->player, 5);
        guest->controls.away = away;
        match_run(match, 25 * SECOND);
        assert_int_equal(server_stats(match->server)->drops[REASON_IDLE], away);
        match_destroy(match);
    }
}

TEST(a_spectators_short_absences_do_not_add_up_to_idleness)
{
    ServerDesc desc = calm_server();
    desc.config.idle_seconds = 20;
    Match *match = match_create(desc);
    Guest *watcher = arrive(match, (GuestDesc){.client.spectate = true});
    for (int turn = 0; turn < 10; turn++) {
        watcher->controls.away = !watcher->controls.away;
        match_run(match, 10 * SECOND);
    }
    assert_int_equal(client_status(watcher->client)->phase, CLIENT_PLAYING);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loading_in_mid_round_protects_no_sooner_than_silence),
        cmocka_unit_test(a_hang_up_protects_no_sooner_than_silence),
        cmocka_unit_test(the_next_to_join_gets_what_a_leaver_owed),
        cmocka_unit_test(rejoining_again_and_again_does_not_keep_a_round_going),
        cmocka_unit_test(resuming_for_a_moment_does_not_renew_a_hold),
        cmocka_unit_test(an_idle_player_is_warned_and_removed_only_if_the_host_asks),
        cmocka_unit_test(a_spectator_who_rejoins_to_chat_silences_nobody),
        cmocka_unit_test(joining_a_room_of_spectators_over_and_over_restarts_it_once),
        cmocka_unit_test(resuming_from_another_address_counts_against_its_limit),
        cmocka_unit_test(a_named_room_is_private_whatever_its_name_and_the_reserve_is_kept),
        cmocka_unit_test(a_name_that_looks_like_another_gets_a_number),
        cmocka_unit_test(a_name_cannot_forge_the_log_and_rejoining_cannot_hide_a_join),
        cmocka_unit_test(a_decoy_cannot_take_a_leavers_debt_away),
        cmocka_unit_test(a_relay_of_seats_is_safe_once_in_a_waves_time),
        cmocka_unit_test(no_order_of_joins_and_leaves_reloads_or_shortens_the_wait_for_a_shot),
        cmocka_unit_test(others_at_a_leavers_address_are_whole_again_at_the_next_wave),
        cmocka_unit_test(after_a_resume_loading_shields_only_until_the_client_has_played),
        cmocka_unit_test(a_claim_to_load_a_new_rounds_map_cannot_be_saved_for_later),
        cmocka_unit_test(a_hidden_client_keeps_its_connection_but_does_not_renew_its_hold),
        cmocka_unit_test(a_spectator_or_a_downed_player_is_idle_only_while_away),
        cmocka_unit_test(a_spectators_short_absences_do_not_add_up_to_idleness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

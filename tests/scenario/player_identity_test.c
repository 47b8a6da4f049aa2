/* What a player's identity gets them, and what it does not. */
#include "client/core/state.h"
#include "protocol/player_key.h"
#include "tests/sim/support/cheats.h"
#include "tests/support/match.h"
#include "tests/support/test.h"

#include <string.h>

static Guest *arrive(Match *match, const PlayerKey *key)
{
    Guest *guest = match_add(match, (GuestDesc){.client = {.name = "Ada", .identity = key}});
    match_settle(match);
    return guest;
}

static Match *match_of_one_place(void)
{
    ServerDesc desc = match_defaults(PRESET_CLASSIC, 1);
    desc.config.max_players = 1;
    desc.config.room.rules.first_wave_ticks = 120 * TICK_HZ;
    desc.config.room.rules.population = 0;
    return match_create(desc);
}

TEST(a_crashed_player_takes_back_their_place_score_and_health_and_nobody_else_can)
{
    Match *match = match_of_one_place();
    PlayerKey own = player_key_new(), other = player_key_new();
    Guest *ada = arrive(match, &own);
    match_run(match, 2 * SECOND);
    cheat_set_score(match_room(match)->world, guest_seat(ada)->player, 120);
    cheat_hurt(match_room(match)->world, guest_seat(ada)->player, 2);
    int health = guest_player(ada).state->health;
    match_remove(match, ada);
    match_run(match, 1600 * MILLISECOND);

    assert_int_equal(client_status(arrive(match, &other)->client)->reason, REASON_FULL);
    assert_int_equal(client_status(arrive(match, NULL)->client)->reason, REASON_FULL);
    ada = arrive(match, &own);
    assert_int_equal(client_status(ada->client)->phase, CLIENT_PLAYING);
    assert_int_equal(guest_player(ada).score, 120);
    assert_int_equal(guest_player(ada).state->health, health);
    match_destroy(match);
}

TEST(a_quick_restart_waits_until_the_silence_is_noticed)
{
    Match *match = match_of_one_place();
    PlayerKey key = player_key_new();
    Guest *ada = arrive(match, &key);
    match_run(match, SECOND);
    uint32_t seat = guest_seat(ada)->id;
    match_remove(match, ada);
    match_run(match, 500 * MILLISECOND);
    Micros began = match->now;
    assert_int_equal(guest_seat(arrive(match, &key))->id, seat);
    assert_between(match->now - began, 0, 3 * SECOND);
    match_destroy(match);
}

TEST(two_windows_of_one_identity_both_play)
{
    Match *match = match_create(match_defaults(PRESET_BENCH, 1));
    PlayerKey key = player_key_new();
    Guest *first = arrive(match, &key), *second = arrive(match, &key);
    match_run(match, 10 * SECOND);
    assert_int_equal(server_stats(match->server)->joins, 2);
    assert_int_equal(server_stats(match->server)->resumes, 0);
    assert_ptr_not_equal(guest_seat(first), guest_seat(second));
    match_destroy(match);
}

TEST(a_proof_is_good_for_one_connection_and_one_key)
{
    Match *match = match_create(match_defaults(PRESET_BENCH, 1));
    PlayerKey key = player_key_new(), other = player_key_new();
    const ClientSession *first = &arrive(match, &key)->client->session;
    const ClientSession *second = &arrive(match, &key)->client->session;
    IdentityProof proof = first->join.proof;
    assert_true(player_key_verify(&proof, &first->secure));
    assert_false(player_key_verify(&proof, &second->secure));
    memcpy(proof.public_key, other.public_key, KEY_BYTES);
    assert_false(player_key_verify(&proof, &first->secure));
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_crashed_player_takes_back_their_place_score_and_health_and_nobody_else_can),
        cmocka_unit_test(a_quick_restart_waits_until_the_silence_is_noticed),
        cmocka_unit_test(two_windows_of_one_identity_both_play),
        cmocka_unit_test(a_proof_is_good_for_one_connection_and_one_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* What the server's core says of each round that ends. */
#include "common/rules/enemy_stats.h"
#include "server/core/connection/limits.h"
#include "tests/support/friends.h"
#include "tests/support/test.h"

#include <stdlib.h>

enum { MOST_RECORDS = 8, TODAY = 20817 };

static RoundRecord *records[MOST_RECORDS];
static size_t record_count;

static void keep(void *unused, RoundRecord *record)
{
    (void)unused;
    assert_true(record_count < MOST_RECORDS);
    records[record_count++] = record;
}

static int64_t calendar(void)
{
    return INT64_C(86400) * TODAY;
}

static Match *start(ServerDesc desc)
{
    desc.calendar = calendar;
    Match *match = match_create(desc);
    server_set_hooks(match->server, &(ServerHooks){.keep_round = keep});
    return match;
}

static ServerDesc endless_survival(void)
{
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, 1);
    desc.config.room.rules.invulnerable = true;
    return desc;
}

static void finish(Match *match)
{
    match_destroy(match);
    while (record_count > 0)
        free(records[--record_count]);
}

static const RoundRecord *run_until_record(Match *match)
{
    Micros deadline = match->now + 600 * SECOND;
    for (size_t before = record_count; record_count == before; match_run(match, 100 * MILLISECOND))
        assert_true(match->now < deadline);
    return records[record_count - 1];
}

static void leave(Guest *guest)
{
    client_leave(guest->client);
    match_run(guest->match, 100 * MILLISECOND);
}

TEST(a_lost_round_is_recorded_once_with_the_scoreboards_figures)
{
    Match *match = start(match_defaults(PRESET_SURVIVAL, 1));
    Guest *ada = friend_join(match, "Ada", NULL);
    friend_join_as(match, (ClientDesc){.name = "Fan", .spectate = true});
    const RoundRecord *record = run_until_record(match);
    assert_int_equal(record->outcome, OUTCOME_LOST);
    assert_int_equal(record->wave, client_room(ada->client)->round.wave);
    assert_true(record->is_ranked);
    assert_int_equal(record->player_count, 1);
    assert_string_equal(record->players[0].name, "Ada");
    assert_int_equal(record->players[0].downs, 1);
    leave(ada);
    assert_int_equal(record_count, 1);
    assert_int_equal(server_stats(match->server)->rounds[MODE_SURVIVAL][OUTCOME_LOST], 1);
    finish(match);
}

TEST(those_who_leave_still_count_towards_the_teams_size_and_one_who_returns_counts_once)
{
    Match *match = start(endless_survival());
    Guest *ada = friend_join(match, "Ada", NULL), *bob = friend_join(match, "Bob", NULL);
    Guest *bot = friend_join_as(match, (ClientDesc){.name = "Bot", .wish.is_bot = true});
    match_run(match, 2 * SECOND);
    leave(bob);
    leave(friend_join(match, "Bob", NULL));
    leave(bot);
    match_run(match, 60 * SECOND);
    leave(ada);
    assert_int_equal(record_count, 1);
    assert_int_equal(records[0]->outcome, OUTCOME_ABANDONED);
    assert_int_equal(records[0]->board.team_size, 3);
    assert_int_equal(records[0]->player_count, 3);
    assert_true(records[0]->players[1].is_bot && !records[0]->players[2].is_bot);
    assert_int_equal(records[0]->players[0].last_wave, 1);
    assert_true(records[0]->players[2].last_wave > 1);
    finish(match);
}

TEST(a_visit_before_the_first_wave_a_lobby_and_the_bench_leave_no_record)
{
    Match *match = start(endless_survival());
    leave(friend_join(match, "Ada", NULL));
    Guest *leader = friend_make_room(match, "Bob", "den", 0);
    match_run(match, 10 * SECOND);
    leave(leader);
    assert_int_equal(record_count, 0);
    finish(match);

    match = start(match_defaults(PRESET_BENCH, 1));
    Guest *bot = friend_join(match, "Bot", NULL);
    match_run(match, 10 * SECOND);
    leave(bot);
    assert_int_equal(record_count, 0);
    finish(match);
}

TEST(waves_that_passed_with_only_a_spectator_there_are_not_ranked)
{
    Match *match = start(endless_survival());
    Guest *ada = friend_join(match, "Ada", NULL);
    friend_join_as(match, (ClientDesc){.spectate = true});
    match_run(match, 60 * SECOND);
    leave(ada);
    Guest *heir = friend_join(match, "Bob", NULL);
    match_run(match, 60 * SECOND);
    leave(heir);
    assert_int_equal(record_count, 2);
    assert_true(records[0]->is_ranked);
    assert_false(records[1]->is_ranked);
    finish(match);
}

TEST(a_leaders_difficulty_has_its_own_board_and_any_other_variation_has_none)
{
    const char *const choices[][2] = {
        {"difficulty", "Easy"}, {"arena", "Small"}, {"friendly_fire", "On"}};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        Match *match = start(endless_survival());
        Guest *leader = friend_make_room(match, "Ada", "den", 0);
        friend_set(leader, choices[i][0], choices[i][1]);
        friend_request(leader, REQUEST_START, 0);
        match_run(match, LOBBY_COUNTDOWN_TIME + 3 * SECOND);
        friend_request(leader, REQUEST_END_ROUND, 0);
        assert_int_equal(record_count, 1);
        assert_int_equal(records[0]->is_ranked, i == 0);
        assert_int_equal(records[0]->board.difficulty, i == 0 ? CAMPAIGN_EASY : CAMPAIGN_NORMAL);
        finish(match);
    }
}

static Controls fire_at_the_boss(void *unused, Client *client, Micros now)
{
    (void)unused;
    (void)now;
    Controls controls = CONTROLS_IDLE;
    RenderEntities entities = client_render_entities(client);
    for (const RenderEntity *entity = entities.items; entity < entities.items + entities.count;
         entity++)
        if (entity_is_boss(entity->kind)) {
            controls.aim = entity->at;
            controls.firing = WEAPON_LOB;
        }
    return controls;
}

TEST(a_daily_run_that_is_won_and_goes_on_ends_twice_as_one_round)
{
    ServerDesc desc = match_defaults(PRESET_DAILY, 1);
    Rules *rules = &desc.config.room.rules;
    rules->invulnerable = true;
    rules->enemy_health = 1;
    rules->campaign.start_wave = CAMPAIGN_WAVES;
    Match *match = start(desc);
    match_run(match, SECOND);
    Guest *ada = friend_join(match, "Ada", NULL);
    ada->desc.steer = fire_at_the_boss;
    const RoundRecord *first = run_until_record(match);
    assert_int_equal(first->outcome, OUTCOME_WON);
    assert_int_equal(first->board.day, TODAY);
    assert_true(first->players[0].damage > 0);

    client_choose(ada->client, (Choice){.type = CHOICE_VOTE, .value = VOTE_GO_ON});
    match_run(match, 60 * SECOND);
    leave(ada);
    assert_int_equal(record_count, 2);
    assert_true(records[1]->uid == first->uid && records[1]->is_second_end);
    assert_int_equal(records[1]->outcome, OUTCOME_WON);
    assert_true(records[1]->wave > CAMPAIGN_WAVES);
    assert_int_equal(server_stats(match->server)->rounds[MODE_CAMPAIGN][OUTCOME_WON], 1);
    finish(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_round_is_recorded_once_with_the_scoreboards_figures),
        cmocka_unit_test(
            those_who_leave_still_count_towards_the_teams_size_and_one_who_returns_counts_once),
        cmocka_unit_test(a_visit_before_the_first_wave_a_lobby_and_the_bench_leave_no_record),
        cmocka_unit_test(waves_that_passed_with_only_a_spectator_there_are_not_ranked),
        cmocka_unit_test(a_leaders_difficulty_has_its_own_board_and_any_other_variation_has_none),
        cmocka_unit_test(a_daily_run_that_is_won_and_goes_on_ends_twice_as_one_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

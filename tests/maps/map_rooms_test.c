/* Rooms on drawn maps: a rotation, a leader's choice, whose rules win, and a reload. */
#include "common/base/text.h"
#include "server/core/lobby/map_choice.h"
#include "tests/sim/support/cheats.h"
#include "tests/support/ascii_map.h"
#include "tests/support/friends.h"
#include "tests/support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const DrawnMap *make_map(const char *name, int width, const char *properties)
{
    char *floor = ascii_map_floor(width, 9);
    const DrawnMap *map = ascii_map_create((AsciiMap){name, floor, properties, NULL});
    free(floor);
    return map;
}

/* The maps are told apart by their widths. Nobody is hurt unless the test does it. */
static ServerDesc server_with_maps(Preset preset, Rotation rotation)
{
    ServerDesc desc = match_defaults(preset, 1);
    desc.config.maps = (MapLibrary){
        {make_map("hut", 6, "\"name\": \"The hut\", \"author\": \"Ada\", \"look\": \"temple\""),
         make_map("hall", 40, "\"player_health\": 2, \"player_bullets\": 12")},
        2};
    desc.config.room.rotation = rotation;
    desc.config.room.rules.first_wave_ticks = 60 * TICK_HZ;
    desc.config.room.rules.scoreboard_ticks = TICK_HZ;
    return desc;
}

static void finish(Match *match)
{
    map_library_clear(&match->desc.config.maps);
    match_destroy(match);
}

static const RoomState *seen_by(const Guest *guest)
{
    return client_room(guest->client);
}

static void lose_round(Match *match)
{
    match_run(match, 2 * SECOND);
    MEMBERS_EACH (seat, &match_room(match)->members)
        cheat_hurt(match_room(match)->world, seat->player, 100);
    match_run(match, 3 * SECOND);
}

static const Setting *map_setting(const Guest *guest)
{
    return lobby_state_map_setting(friend_lobby(guest));
}

static void start_round(Guest *leader)
{
    friend_request(leader, REQUEST_START, 0);
    match_run(leader->match, 4 * SECOND);
}

static void reconfigure(Match *match)
{
    server_configure(match->server, &match->desc.config);
    match_run(match, SECOND);
}

TEST(a_public_room_plays_its_rotation_in_turn_with_each_maps_caption_and_rules)
{
    Rotation rotation = {{"hut", "hall", MAP_NAME_GENERATED}, 3};
    Match *match = match_create(server_with_maps(PRESET_SURVIVAL, rotation));
    Guest *older = match_add(match, (GuestDesc){0}), *ada = friend_join(match, "Ada", NULL);
    const int widths[] = {6, 40, rules_default().arena_width}, healths[] = {5, 2, 5};
    const MapCaption captions[] = {{"The hut", "Ada", LOOK_TEMPLE}, {.title = "hall"}, {.look = 0}};
    for (uint32_t round = 0; round < 5; round++, lose_round(match)) {
        assert_int_equal(seen_by(ada)->round.number, round + 1);
        assert_int_equal(seen_by(older)->map.width, widths[round % 3]);
        assert_int_equal(seen_by(older)->rules.player_health, healths[round % 3]);
        assert_int_equal(guest_player(ada).state->health, healths[round % 3]);
        assert_string_equal(seen_by(ada)->caption.title, captions[round % 3].title);
        assert_string_equal(seen_by(ada)->caption.author, captions[round % 3].author);
        assert_int_equal(seen_by(ada)->caption.look, captions[round % 3].look);
    }
    assert_int_equal(server_stats(match->server)->joins + server_stats(match->server)->resumes, 2);
    finish(match);
}

TEST(a_rule_that_the_host_has_set_wins_over_the_maps)
{
    ServerDesc desc = server_with_maps(PRESET_SURVIVAL, (Rotation){{"hall"}, 1});
    for (size_t i = 0; i < rules_option_count; i++)
        desc.config.room.host_has_set[i] = strcmp(rules_options[i].name, "player_health") == 0;
    Match *match = match_create(desc);
    const Rules *rules = &seen_by(friend_join(match, "Ada", NULL))->rules;
    assert_int_equal(rules->player_health, 5);
    assert_int_equal(rules->player_bullets, 12);
    finish(match);
}

TEST(only_the_leader_chooses_among_the_servers_maps)
{
    Match *match = match_create(server_with_maps(PRESET_CAMPAIGN, (Rotation){0}));
    Guest *ada = friend_make_room(match, "Ada", "den", 0), *bob = friend_join(match, "Bob", "den");
    assert_int_equal(map_setting(bob)->count, 3);
    assert_string_equal(map_setting(bob)->options[0], "Generated");
    friend_set(ada, "map", "The hut");
    friend_set(bob, "map", "hall");
    assert_string_equal(map_setting(bob)->options[map_setting(bob)->value], "The hut");
    assert_string_equal(seen_by(bob)->caption.title, "");
    start_round(ada);
    assert_int_equal(seen_by(bob)->map.width, 6);
    assert_true(seen_by(bob)->campaign.exists);
    friend_set(ada, "map", "Generated");
    assert_int_equal(seen_by(bob)->map.width, 6);
    friend_request(ada, REQUEST_END_ROUND, 0);
    start_round(ada);
    assert_int_equal(seen_by(bob)->map.width, preset_rules(PRESET_CAMPAIGN).arena_width);
    finish(match);
}

TEST(a_made_room_follows_its_rotation_unless_the_leader_chooses)
{
    Match *match = match_create(server_with_maps(PRESET_SURVIVAL, (Rotation){{"hut", "hall"}, 2}));
    Guest *ada = friend_make_room(match, "Ada", "den", 0);
    assert_string_equal(map_setting(ada)->options[map_setting(ada)->value], "Rotation");
    static const int widths[] = {6, 40, 40};
    for (int round = 0; round < 3; round++) {
        if (round == 2)
            friend_set(ada, "map", "hall");
        start_round(ada);
        assert_int_equal(seen_by(ada)->map.width, widths[round]);
        friend_request(ada, REQUEST_END_ROUND, 0);
    }
    finish(match);
}

TEST(a_lobby_gains_the_setting_with_the_first_map_and_lists_as_many_as_a_message_holds)
{
    Match *match = match_create(match_defaults(PRESET_SURVIVAL, 1));
    Guest *ada = friend_make_room(match, "Ada", "den", 0);
    assert_null(map_setting(ada));
    MapLibrary *maps = &match->desc.config.maps;
    for (char name[NAME_SIZE]; maps->count < MAP_LIBRARY_MAX; maps->count++) {
        snprintf(name, sizeof name, "%028u", maps->count);
        maps->maps[maps->count] = make_map(name, 6, NULL);
    }
    reconfigure(match);
    assert_int_equal(map_setting(ada)->count, 1 + LOBBY_MOST_MAPS);
    finish(match);
}

TEST(a_round_goes_on_when_its_map_is_removed_and_the_next_is_generated)
{
    Match *match = match_create(server_with_maps(PRESET_SURVIVAL, (Rotation){0}));
    Guest *ada = friend_make_room(match, "Ada", "den", 0);
    friend_set(ada, "map", "hall");
    start_round(ada);
    map_library_clear(&match->desc.config.maps);
    reconfigure(match);
    assert_string_equal(seen_by(ada)->caption.title, "hall");
    assert_string_equal(map_setting(ada)->options[map_setting(ada)->value], "Generated");
    friend_request(ada, REQUEST_END_ROUND, 0);
    start_round(ada);
    assert_int_equal(seen_by(ada)->map.width, rules_default().arena_width);
    finish(match);
}

TEST(an_edited_map_waits_for_the_next_round)
{
    Match *match = match_create(server_with_maps(PRESET_SURVIVAL, (Rotation){{"hut"}, 1}));
    Guest *ada = friend_join(match, "Ada", NULL);
    drawn_map_release(match->desc.config.maps.maps[0]);
    match->desc.config.maps.maps[0] = make_map("hut", 7, NULL);
    reconfigure(match);
    assert_int_equal(seen_by(ada)->map.width, 6);
    lose_round(match);
    assert_int_equal(seen_by(ada)->map.width, 7);
    finish(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_public_room_plays_its_rotation_in_turn_with_each_maps_caption_and_rules),
        cmocka_unit_test(a_rule_that_the_host_has_set_wins_over_the_maps),
        cmocka_unit_test(only_the_leader_chooses_among_the_servers_maps),
        cmocka_unit_test(a_made_room_follows_its_rotation_unless_the_leader_chooses),
        cmocka_unit_test(
            a_lobby_gains_the_setting_with_the_first_map_and_lists_as_many_as_a_message_holds),
        cmocka_unit_test(a_round_goes_on_when_its_map_is_removed_and_the_next_is_generated),
        cmocka_unit_test(an_edited_map_waits_for_the_next_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

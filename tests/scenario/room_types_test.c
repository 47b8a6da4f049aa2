/* Types of room, and what becomes of open rooms when the host changes them. */
#include "common/base/text.h"
#include "server/core/admin.h"
#include "server/core/connection/limits.h"
#include "tests/support/ear.h"
#include "tests/support/friends.h"
#include "tests/support/test.h"

#include <stdio.h>

enum { DUO, VAULT, HALL, TYPE_COUNT };

static RoomConfig types[TYPE_COUNT];

static Match *start(void)
{
    Rules rules = preset_rules(PRESET_CLASSIC);
    rules.invulnerable = true;
    types[DUO] = (RoomConfig){"duo", "Duo", .size = 2, .rules = rules, .key.type = "duo"};
    types[VAULT] = (RoomConfig){"vault",   "Vault",        .password = "plum",
                                .size = 4, .rules = rules, .key.type = "vault"};
    types[HALL] = (RoomConfig){"hall",     "Hall",         .always_open = true,
                               .size = 20, .rules = rules, .key.type = "hall"};
    types[DUO].rules.player_health = 2;
    ServerDesc desc = match_defaults(PRESET_SURVIVAL, 1);
    desc.config.other_types = types;
    desc.config.other_type_count = TYPE_COUNT;
    return match_create(desc);
}

static Guest *make(Match *match, const char *room, const char *type, const char *password)
{
    ClientDesc client = {.room = room,
                         .wish = {.intent = INTENT_CREATE, .create_flags = CREATE_PUBLIC}};
    text_copy(client.wish.room_type, LABEL_SIZE, type);
    text_copy(client.wish.password, PASSWORD_SIZE, password);
    return friend_join_as(match, client);
}

static const Rules *rules_of(const Guest *guest)
{
    return &client_room(guest->client)->rules;
}

static const char *game_of(const Guest *guest)
{
    const Setting *game = &friend_lobby(guest)->settings[0];
    return game->options[game->value];
}

static void reconfigure(Match *match)
{
    server_configure(match->server, &match->desc.config);
    match_run(match, SECOND);
}

TEST(a_room_is_made_with_its_types_rules_and_size)
{
    Match *match = start();
    Guest *ada = make(match, "den", "DUO", "");
    assert_int_equal(rules_of(ada)->player_health, 2);
    assert_int_equal(friend_refusal(friend_join(match, "Bob", "den")), REASON_COUNT);
    assert_int_equal(friend_refusal(friend_join(match, "Cy", "den")), REASON_ROOM_FULL);
    friend_set(ada, "mode", "Hall");
    assert_int_equal(friend_refusal(friend_join(match, "Cy", "den")), REASON_COUNT);
    friend_set(ada, "mode", "Duo");
    assert_string_equal(game_of(ada), "Survival");
    assert_int_equal(friend_refusal(make(match, "attic", "trio", "")), REASON_ROOM_TYPE);
    match_destroy(match);
}

TEST(a_types_password_cannot_be_passed_by_from_a_lobby)
{
    Match *match = start();
    assert_int_equal(friend_refusal(make(match, "den", "vault", "")), REASON_ROOM_PASSWORD);
    assert_int_equal(friend_refusal(make(match, "den", "vault", "pear")), REASON_ROOM_PASSWORD);
    Guest *inside = make(match, "den", "vault", "plum"), *outside = make(match, "attic", "", "");
    assert_int_equal(friend_refusal(friend_join(match, "Bob", "den")), REASON_ROOM_PASSWORD);
    assert_int_equal(friend_lobby(inside)->settings[0].count, 1);
    const Setting *games = &friend_lobby(outside)->settings[0];
    for (uint32_t i = 0; i < games->count; i++)
        assert_string_not_equal(games->options[i], "Vault");

    match->desc.config.other_type_count = 1;
    reconfigure(match);
    assert_int_equal(friend_refusal(friend_join(match, "Bob", "den")), REASON_ROOM_PASSWORD);
    assert_string_equal(game_of(inside), "Vault");
    match_destroy(match);
}

TEST(a_room_that_is_always_open_is_listed_while_empty_and_its_name_and_place_are_kept)
{
    Match *match = start();
    Guest *browser = friend_join_as(match, (ClientDesc){.wish.intent = INTENT_BROWSE});
    const RoomList *list = client_rooms(browser->client);
    assert_int_equal(list->count, 1);
    assert_string_equal(list->rows[0].name, "hall");
    assert_int_equal(server_usage(match->server).pools[POOL_OF_rooms].live, 0);
    assert_int_equal(friend_refusal(make(match, "Hall", "", "")), REASON_ROOM_EXISTS);

    while (friend_refusal(make(match, NULL, "", "")) == REASON_COUNT)
        continue;
    ClientDesc squatter = {.room = "hall", .wish.create_flags = CREATE_IF_MISSING};
    const Room *room = guest_seat(friend_join_as(match, squatter))->room;
    assert_null(room->lobby);
    assert_int_equal(room->max_players, 20);
    match_destroy(match);
}

TEST(new_rules_wait_for_the_next_round_and_nobody_is_dropped)
{
    Match *match = start();
    Guest *older = match_add(match, (GuestDesc){0}), *newer = friend_join(match, "Ada", NULL);
    RoomConfig *type = &match->desc.config.room;
    *type = (RoomConfig){"campaign", "Campaign", .mode = MODE_CAMPAIGN, .size = 8,
                         .rules = preset_rules(PRESET_CAMPAIGN)};
    reconfigure(match);
    const World *world = match_room(match)->world;
    for (; world_round(world)->number == 1; match_run(match, 100 * MILLISECOND)) {
        assert_int_equal(rules_of(older)->enemy_health, rules_default().enemy_health);
        assert_true(match->now < 600 * SECOND);
    }
    match_run(match, SECOND);
    assert_true(world_is_campaign(world));
    assert_int_equal(world_round(world)->number, 2);
    assert_int_equal(rules_of(older)->enemy_health, type->rules.enemy_health);
    assert_int_equal(rules_of(newer)->enemy_health, type->rules.enemy_health);
    assert_int_equal(server_stats(match->server)->joins + server_stats(match->server)->resumes, 2);
    match_destroy(match);
}

TEST(a_lobby_keeps_its_type_when_the_list_changes_around_it)
{
    Match *match = start();
    Guest *ada = make(match, "den", "hall", "");
    types[DUO] = types[HALL];
    types[DUO].rules.player_health = 7;
    match->desc.config.other_type_count = 1;
    reconfigure(match);
    assert_string_equal(game_of(ada), "Hall");
    assert_int_equal(friend_lobby(ada)->settings[0].count, 2);
    friend_request(ada, REQUEST_START, 0);
    match_run(match, LOBBY_COUNTDOWN_TIME + SECOND);
    assert_int_equal(rules_of(ada)->player_health, 7);
    match_destroy(match);
}

TEST(a_long_message_of_the_day_comes_whole_and_not_again_on_a_resume)
{
    ServerDesc desc = match_defaults(PRESET_BENCH, 1);
    char *motd = desc.config.community.motd;
    size_t length = (size_t)snprintf(motd, MOTD_SIZE, "First\\n\\n");
    for (int i = 0; i < 100; i++)
        length += (size_t)snprintf(motd + length, MOTD_SIZE - length, "wörd%02d ", i);
    Match *match = match_create(desc);
    static Ear ear;
    Guest *guest = match_add(match, (GuestDesc){.client.listener = ear_listener(&ear)});
    match_run(match, SECOND);
    guest->frozen = true;
    match_run(match, 7 * SECOND);
    guest->frozen = false;
    match_run(match, 5 * SECOND);
    assert_int_equal(server_stats(match->server)->resumes, 1);
    assert_string_equal(ear.lines[0].text, "First");
    for (int i = 0; i < 100; i++) {
        char word[24];
        snprintf(word, sizeof word, "wörd%02d", i);
        assert_int_equal(ear_lines(&ear, LINE_NOTICE, word), 1);
    }
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_is_made_with_its_types_rules_and_size),
        cmocka_unit_test(a_types_password_cannot_be_passed_by_from_a_lobby),
        cmocka_unit_test(
            a_room_that_is_always_open_is_listed_while_empty_and_its_name_and_place_are_kept),
        cmocka_unit_test(new_rules_wait_for_the_next_round_and_nobody_is_dropped),
        cmocka_unit_test(a_lobby_keeps_its_type_when_the_list_changes_around_it),
        cmocka_unit_test(a_long_message_of_the_day_comes_whole_and_not_again_on_a_resume),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

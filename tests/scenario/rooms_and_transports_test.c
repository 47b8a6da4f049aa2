/* One server runs rooms with different rules and arenas, for players on different transports. */
#include "server/core/admin.h"
#include "tests/support/ascii_map.h"
#include "tests/support/audit.h"
#include "tests/support/ear.h"
#include "tests/support/match.h"
#include "tests/support/test.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_TRANSPORT, SECOND_TRANSPORT, YARD_WIDTH = 31, YARD_HEIGHT = 21 };

static const Tile pillar = {7, -4};

static const DrawnMap *make_yard(void)
{
    char *picture = ascii_map_floor(YARD_WIDTH, YARD_HEIGHT);
    picture[(pillar.y + YARD_HEIGHT / 2) * (YARD_WIDTH + 1) + pillar.x + YARD_WIDTH / 2] = '#';
    const DrawnMap *map = ascii_map_create((AsciiMap){"yard", .picture = picture});
    free(picture);
    return map;
}

/* The room "yard" is small, slow and tough. Every other room plays the classic preset. */
static Match *start(void)
{
    static RoomConfig yard = {.name = "yard", .always_open = true, .size = 2};
    yard.rules = preset_rules(PRESET_CLASSIC);
    yard.rules.player_health = 9;
    yard.rules.player_step_ticks = 30;
    yard.rotation = (Rotation){{"yard"}, 1};
    ServerDesc desc = match_defaults(PRESET_CLASSIC, 1);
    desc.config.other_types = &yard;
    desc.config.other_type_count = 1;
    desc.transports[SECOND_TRANSPORT].peers = 8;
    desc.config.maps = (MapLibrary){{make_yard()}, 1};
    Match *match = match_create(desc);
    map_library_clear(&desc.config.maps);
    return match;
}

static Guest *join(Match *match, const char *room, uint32_t transport, Ear *ear)
{
    GuestDesc desc = {.client.room = room, .transport = transport};
    if (ear)
        desc.client.listener = ear_listener(ear);
    Guest *guest = match_add(match, desc);
    match_settle(match);
    return guest;
}

static int tiles_in_a_second(Guest *guest)
{
    int32_t before = guest_player(guest).tile.x;
    guest->controls.held = DIRECTION_WEST;
    match_run(guest->match, SECOND - 20 * MILLISECOND);
    guest->controls.held = DIRECTION_NONE;
    match_run(guest->match, SECOND);
    assert_int_equal(client_stats(guest->client).corrections, 0);
    return before - guest_player(guest).tile.x;
}

TEST(each_room_plays_and_sends_its_own_rules_and_arena_on_both_transports)
{
    Match *match = start();
    for (uint32_t transport = FIRST_TRANSPORT; transport <= SECOND_TRANSPORT; transport++) {
        Guest *plain = join(match, "", transport, NULL);
        Guest *slow = join(match, "Yard", transport, NULL);
        assert_int_equal(client_own_player(plain->client).health, 5);
        assert_int_equal(client_own_player(slow->client).health, 9);
        assert_int_equal(tiles_in_a_second(plain), 10);
        assert_int_equal(tiles_in_a_second(slow), 2);

        const RoomState *usual = client_room(plain->client), *yard = client_room(slow->client);
        assert_true(usual->map.width == 41 && map_cell(&usual->map, pillar) == CELL_FLOOR);
        assert_true(yard->map.width == YARD_WIDTH && yard->map.height == YARD_HEIGHT);
        assert_int_equal(yard->rules.arena_width, YARD_WIDTH);
        assert_int_equal(map_cell(&yard->map, pillar), CELL_WALL);
    }
    assert_int_equal(server_usage(match->server).pools[POOL_OF_rooms].live, 2);
    assert_null(audit_server(match->server));
    match_destroy(match);
}

TEST(a_room_is_full_at_its_own_size)
{
    Match *match = start();
    join(match, "yard", FIRST_TRANSPORT, NULL);
    join(match, "yard", SECOND_TRANSPORT, NULL);
    assert_int_equal(client_status(join(match, "yard", FIRST_TRANSPORT, NULL)->client)->reason,
                     REASON_ROOM_FULL);
    for (int i = 0; i < 3; i++)
        assert_int_equal(client_status(join(match, "den", FIRST_TRANSPORT, NULL)->client)->phase,
                         CLIENT_PLAYING);
    match_destroy(match);
}

TEST(peers_with_one_number_on_two_transports_play_together_and_are_told_apart)
{
    static Ear ear;
    Match *match = start();
    Guest *ada = join(match, "", FIRST_TRANSPORT, &ear),
          *bob = join(match, "", SECOND_TRANSPORT, NULL);
    assert_int_equal(guest_seat(ada)->connection->peer.number,
                     guest_seat(bob)->connection->peer.number);
    client_say(bob->client, "over here");
    bob->controls.clicked = WEAPON_BOLT;
    match_run(match, SECOND);
    assert_int_equal(ear_lines(&ear, LINE_CHAT, "over here"), 1);
    assert_int_equal(ear.counts[EVENT_SHOT], 1);

    admin_kick(match->server, guest_seat(bob)->id, NULL, match->now);
    match_run(match, SECOND);
    assert_int_equal(client_status(bob->client)->reason, REASON_KICKED);
    assert_int_equal(client_status(ada->client)->phase, CLIENT_PLAYING);
    assert_int_equal(ear.counts[EVENT_LOST], 0);
    assert_null(audit_server(match->server));
    match_destroy(match);
}

TEST(a_seat_is_resumed_over_another_transport)
{
    static Ear ear;
    Match *match = start();
    Guest *guest = join(match, "yard", FIRST_TRANSPORT, &ear);
    match_run(match, SECOND);
    uint32_t id = guest_seat(guest)->id;
    guest_set_link(guest, (Conditions){.down = true});
    match_run(match, 6 * SECOND);
    guest->desc.transport = SECOND_TRANSPORT;
    guest_set_link(guest, (Conditions){0});
    assert_true(match_settle(match));
    assert_int_equal(ear.last[EVENT_JOINED].count, 1);
    assert_int_equal(guest_seat(guest)->id, id);
    assert_int_equal(guest_seat(guest)->connection->peer.transport, SECOND_TRANSPORT);
    match_destroy(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_room_plays_and_sends_its_own_rules_and_arena_on_both_transports),
        cmocka_unit_test(a_room_is_full_at_its_own_size),
        cmocka_unit_test(peers_with_one_number_on_two_transports_play_together_and_are_told_apart),
        cmocka_unit_test(a_seat_is_resumed_over_another_transport),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A UDP link to a host with several addresses, of which only one has the server. */
#include "tests/net/rig.h"

#include "common/net/enet/server_search.h"

#include <unistd.h>

enum { SILENT = ADDRESSES_PER_FAMILY - 1 };

/* Sockets of the test's own, which answer nothing. */
static int silent[SILENT];

/* The rig's relay is the address after `before` silent ones, and `after` more follow it. */
static Rig *rig_among(size_t before, size_t after, NetworkConditions conditions)
{
    Rig *rig = rig_create(4, RELAYED);
    ClientLinkDesc desc = {.conditions = conditions, .addresses.count = before + 1 + after};
    for (size_t i = 0; i < SILENT; i++)
        silent[i] = udp_open(&desc.addresses.items[i + (i >= before)]);
    desc.addresses.items[before] = rig->relay.address;
    rig->link.destroy(rig->client.context);
    assert_true(udp_client_open(&desc, &rig->link, &(Problem){""}));
    rig->client = rig->link.transport;
    rig->client.dial(rig->client.context);
    return rig;
}

static void finish(Rig *rig)
{
    for (size_t i = 0; i < SILENT; i++)
        close(silent[i]);
    rig_destroy(rig);
}

static bool take_datagram(int socket, Address *from)
{
    uint8_t bytes[RELAY_MAX_BYTES];
    return udp_read(socket, from, bytes, sizeof bytes) >= 0;
}

static void assert_plays_within(Rig *rig, Micros limit)
{
    rig_await(rig, &rig->at_client.connects, 1, limit);
    rig_await(rig, &rig->at_server.connects, 1, SECOND);
    rig_run(rig, 2 * SEARCH_ANSWERED_TURN);
    rig_send_up(rig, CHANNEL_STATE, 0, 10);
    rig_send_down(rig, CHANNEL_STATE, 0, 10);
    rig_await(rig, &rig->at_server.packets[CHANNEL_STATE], 1, SECOND);
    rig_await(rig, &rig->at_client.packets[CHANNEL_STATE], 1, SECOND);
    assert_int_equal(rig->at_server.connects, 1);
}

TEST(each_silent_address_costs_a_quarter_of_a_second)
{
    for (size_t before = 0; before <= SILENT; before++) {
        Rig *rig = rig_among(before, SILENT - before, (NetworkConditions){0});
        assert_plays_within(rig, (Micros)before * SECOND / 4 + 10 * RIG_STEP);
        for (size_t i = 0; i < SILENT; i++)
            assert_int_equal(take_datagram(silent[i], &(Address){0}), i < before);
        finish(rig);
    }
}

TEST(an_answer_that_comes_after_its_turn_still_counts)
{
    Rig *rig = rig_among(1, 4, (NetworkConditions){0});
    rig->relay.delay = 300 * MILLISECOND;
    assert_plays_within(rig, SEARCH_TURN + 4 * rig->relay.delay + 10 * RIG_STEP);
    finish(rig);
}

TEST(the_search_goes_through_a_simulated_network_too)
{
    Rig *rig = rig_among(2, 2, (NetworkConditions){.lag_ms = 600});
    assert_plays_within(rig, 2 * SECOND);
    finish(rig);
}

TEST(an_address_that_was_silent_at_first_gets_another_turn)
{
    Rig *rig = rig_among(0, 2, (NetworkConditions){0});
    rig->relay.loss_percent = 100;
    rig_run(rig, SECOND + SEARCH_TURN / 2);
    rig->relay.loss_percent = 0;
    assert_plays_within(rig, 3 * SEARCH_TURN);
    finish(rig);
}

TEST(an_address_that_gives_a_cookie_and_no_more_is_passed_over)
{
    static const uint8_t cookie[] = {0, 0, 0x44, 0xff, 0, 0, 0x80, 0, 0, 1};
    Rig *rig = rig_among(1, 0, (NetworkConditions){0});
    rig_step(rig);
    Address client;
    assert_true(take_datagram(silent[0], &client));
    udp_write(silent[0], client, cookie, sizeof cookie);
    rig_run(rig, SEARCH_ANSWERED_TURN / 2);
    assert_int_equal(rig->relay.datagrams_up, 0);
    assert_plays_within(rig, SEARCH_ANSWERED_TURN);
    finish(rig);
}

TEST(a_redial_goes_first_to_the_address_that_answered)
{
    Rig *rig = rig_among(1, 1, (NetworkConditions){0});
    assert_plays_within(rig, SECOND);
    while (take_datagram(silent[0], &(Address){0}))
        continue;
    rig_connect(rig);
    assert_false(take_datagram(silent[0], &(Address){0}));
    assert_false(take_datagram(silent[1], &(Address){0}));
    finish(rig);
}

TEST(the_same_addresses_in_another_order_are_no_change)
{
    Address a = {ip_from_v4(LOOPBACK), 1}, b = {ip_from_v4(LOOPBACK + 1), 1}, v6 = {.port = 1};
    assert_true(ip_parse("::1", &v6.ip));
    ServerSearch search = {0};
    assert_true(server_search_set(&search, &(AddressList){{v6, a, a, b}, 4}));
    assert_int_equal(search.count, 2);
    assert_false(server_search_set(&search, &(AddressList){{b, a}, 2}));
    assert_false(server_search_set(&search, &(AddressList){{v6}, 1}));
    assert_true(server_search_set(&search, &(AddressList){{b}, 1}));
    assert_true(address_equal(server_search_current(&search), b));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_silent_address_costs_a_quarter_of_a_second),
        cmocka_unit_test(an_answer_that_comes_after_its_turn_still_counts),
        cmocka_unit_test(the_search_goes_through_a_simulated_network_too),
        cmocka_unit_test(an_address_that_was_silent_at_first_gets_another_turn),
        cmocka_unit_test(an_address_that_gives_a_cookie_and_no_more_is_passed_over),
        cmocka_unit_test(a_redial_goes_first_to_the_address_that_answered),
        cmocka_unit_test(the_same_addresses_in_another_order_are_no_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* IPv4 and IPv6 addresses as text, as socket addresses and as keys. No socket is opened. */
#include "common/base/address.h"
#include "tests/support/test.h"

#include <netinet/in.h>
#include <string.h>

static IpAddress ip(const char *text)
{
    IpAddress parsed;
    assert_true(ip_parse(text, &parsed));
    return parsed;
}

static void assert_formats(const char *typed, const char *expected)
{
    char text[ADDRESS_TEXT_SIZE];
    ip_format(ip(typed), text);
    assert_string_equal(text, expected);
}

TEST(an_address_is_printed_in_its_standard_form)
{
    assert_formats("203.0.113.9", "203.0.113.9");
    assert_formats("0.0.0.0", "0.0.0.0");
    assert_formats("2001:0DB8:0:0:0:0:0:9", "2001:db8::9");
    assert_formats("::", "::");
    assert_formats("::ffff:203.0.113.9", "203.0.113.9");
}

TEST(only_ipv6_gets_brackets_before_a_port)
{
    char text[ADDRESS_TEXT_SIZE];
    address_format((Address){ip("255.255.255.255"), 7777}, text);
    assert_string_equal(text, "255.255.255.255:7777");
    address_format((Address){ip("2001:db8:ffff:ffff:ffff:ffff:ffff:ffff"), 65535}, text);
    assert_string_equal(text, "[2001:db8:ffff:ffff:ffff:ffff:ffff:ffff]:65535");
}

TEST(other_text_is_refused_and_changes_nothing)
{
    static const char *const bad[] = {"",           "10.1",     "256.0.0.1", "localhost",
                                      "1.2.3.4:80", " 1.2.3.4", "[::1]",     "1::2::3"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        IpAddress kept = ip("2001:db8::9");
        assert_false(ip_parse(bad[i], &kept));
        assert_true(ip_equal(kept, ip("2001:db8::9")));
    }
}

TEST(an_ipv4_address_converts_to_and_from_its_number)
{
    assert_true(ip_equal(ip_from_v4(0xcb007109), ip("203.0.113.9")));
    assert_int_equal(ip_to_v4(ip("203.0.113.9")), 0xcb007109);
    assert_int_equal(ip_to_v4((IpAddress){0}), 0);
    assert_true(ip_is_v4(ip("203.0.113.9")));
    assert_false(ip_is_v4(ip("::203.0.113.9")));
}

TEST(loopback_and_any_are_known_in_both_versions)
{
    assert_true(ip_is_loopback(ip("127.0.0.1")) && ip_is_loopback(ip("127.9.9.9")));
    assert_true(ip_is_loopback(ip("::1")));
    assert_false(ip_is_loopback(ip("128.0.0.1")) || ip_is_loopback(ip("2001:db8::7f00:1")));
    assert_true(ip_is_any(ip("0.0.0.0")) && ip_is_any(ip("::")) && ip_is_any((IpAddress){0}));
    assert_false(ip_is_any(ip("0.0.0.1")) || ip_is_any(ip("::1")));
}

TEST(a_socket_bound_to_any_is_reached_at_the_loopback_of_its_version)
{
    assert_true(ip_equal(ip_reachable(ip("0.0.0.0")), ip("127.0.0.1")));
    assert_true(ip_equal(ip_reachable(ip("::")), ip("::1")));
    assert_true(ip_equal(ip_reachable(ip("203.0.113.9")), ip("203.0.113.9")));
}

TEST(addresses_are_equal_only_if_both_ip_and_port_are)
{
    Address address = {ip("2001:db8::9"), 7777};
    assert_true(address_equal(address, (Address){ip("2001:db8::9"), 7777}));
    assert_false(address_equal(address, (Address){ip("2001:db8::9"), 7778}));
    assert_false(address_equal(address, (Address){ip("2001:db8::8"), 7777}));
}

TEST(a_socket_address_has_the_right_family_and_converts_back)
{
    struct sockaddr_storage storage;
    Address v4 = {ip("203.0.113.9"), 7777}, v6 = {ip("2001:db8::9"), 7777};

    struct sockaddr_in in4;
    assert_int_equal(address_to_socket(v4, &storage), sizeof in4);
    memcpy(&in4, &storage, sizeof in4);
    assert_int_equal(in4.sin_family, AF_INET);
    assert_int_equal(ntohs(in4.sin_port), 7777);
    assert_int_equal(ntohl(in4.sin_addr.s_addr), 0xcb007109);
    assert_true(address_equal(address_from_socket((struct sockaddr *)&storage), v4));

    struct sockaddr_in6 in6;
    assert_int_equal(address_to_socket(v6, &storage), sizeof in6);
    memcpy(&in6, &storage, sizeof in6);
    assert_int_equal(in6.sin6_family, AF_INET6);
    assert_int_equal(ntohs(in6.sin6_port), 7777);
    assert_memory_equal(&in6.sin6_addr, "\x20\x01\x0d\xb8\0\0\0\0\0\0\0\0\0\0\0\x09", 16);
    assert_true(address_equal(address_from_socket((struct sockaddr *)&storage), v6));
}

TEST(an_ipv4_peer_of_an_ipv6_socket_has_its_ipv4_address)
{
    struct sockaddr_in6 mapped = {.sin6_family = AF_INET6, .sin6_port = htons(7777)};
    memcpy(&mapped.sin6_addr, "\0\0\0\0\0\0\0\0\0\0\xff\xff\xcb\0\x71\x09", 16);
    assert_true(address_equal(address_from_socket((struct sockaddr *)&mapped),
                              (Address){ip("203.0.113.9"), 7777}));
}

TEST(a_hash_depends_on_the_salt_and_on_the_whole_address)
{
    uint64_t hash = ip_hash(ip("2001:db8::9"), 1);
    assert_int_equal(ip_hash(ip("2001:db8::9"), 1), hash);
    assert_int_not_equal(ip_hash(ip("2001:db8::9"), 2), hash);
    assert_int_not_equal(ip_hash(ip("2001:db9::9"), 1), hash);
    assert_int_not_equal(ip_hash(ip("2001:db8::109"), 1), hash);
}

TEST(neighbouring_addresses_never_collide_in_a_table_of_256)
{
    bool taken[256] = {0};
    for (uint32_t last = 0; last < 256; last++) {
        size_t slot = ip_hash(ip_from_v4(0xcb007100 + last), 42) % 256;
        assert_false(taken[slot]);
        taken[slot] = true;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_address_is_printed_in_its_standard_form),
        cmocka_unit_test(only_ipv6_gets_brackets_before_a_port),
        cmocka_unit_test(other_text_is_refused_and_changes_nothing),
        cmocka_unit_test(an_ipv4_address_converts_to_and_from_its_number),
        cmocka_unit_test(loopback_and_any_are_known_in_both_versions),
        cmocka_unit_test(a_socket_bound_to_any_is_reached_at_the_loopback_of_its_version),
        cmocka_unit_test(addresses_are_equal_only_if_both_ip_and_port_are),
        cmocka_unit_test(a_socket_address_has_the_right_family_and_converts_back),
        cmocka_unit_test(an_ipv4_peer_of_an_ipv6_socket_has_its_ipv4_address),
        cmocka_unit_test(a_hash_depends_on_the_salt_and_on_the_whole_address),
        cmocka_unit_test(neighbouring_addresses_never_collide_in_a_table_of_256),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

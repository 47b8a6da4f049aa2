/* Header values and lists of proxies, as proxies, browsers and hosts really write them. */
#include "common/http/header_values.h"
#include "common/http/url.h"
#include "tests/support/capture.h"

static IpAddress ip(const char *text)
{
    IpAddress parsed;
    assert_true(ip_parse(text, &parsed));
    return parsed;
}

static IpRanges ranges(const char *text)
{
    IpRanges parsed;
    assert_true(ip_ranges_parse(text, &parsed, &(Problem){0}));
    return parsed;
}

TEST(a_list_has_a_word_in_any_case_unless_it_refuses_it)
{
    assert_true(header_lists("gzip, deflate, br, zstd", "gzip"));
    assert_true(header_lists("keep-alive,\tupgrade", "Upgrade"));
    assert_true(header_lists("br;q=1.0 , GZIP ; q=0.5", "gzip"));
    assert_true(header_lists("W/\"a\", W/\"b\"", "W/\"b\""));
    assert_false(header_lists("gzip;q=0, identity", "gzip"));
    assert_false(header_lists("gzip; Q=0.000", "gzip"));
    assert_false(header_lists("x-gzip, gzipped,,", "gzip"));
    assert_false(header_lists("", "gzip"));
    assert_false(header_lists(NULL, "gzip"));
}

TEST(ranges_hold_exactly_their_addresses)
{
    IpRanges list = ranges(" 127.0.0.1,172.17.3.4/12; ::1  2001:DB8::/33, ");
    static const char *const inside[] = {"127.0.0.1", "172.16.0.0",       "172.31.255.255",
                                         "::1",       "::ffff:127.0.0.1", "2001:db8:7fff::9"};
    static const char *const outside[] = {"127.0.0.2", "172.32.0.0", "172.15.255.255", "::2",
                                          "2001:db8:8000::"};
    for (size_t i = 0; i < COUNT_OF(inside); i++)
        assert_true(ip_ranges_contain(&list, ip(inside[i])));
    for (size_t i = 0; i < COUNT_OF(outside); i++)
        assert_false(ip_ranges_contain(&list, ip(outside[i])));
    list = ranges("0.0.0.0/0");
    assert_true(ip_ranges_contain(&list, ip("203.0.113.9")));
    assert_false(ip_ranges_contain(&list, ip("2001:db8::9")));
}

TEST(a_bad_range_is_named)
{
    static const char *const bad[] = {"proxy.example", "10.0.0.0/33", "10.0.0.0/",  "10.0.0/8",
                                      "::1/129",       "10.0.0.0/-1", "1.2.3.4:80", "/8"};
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        Problem problem;
        assert_false(ip_ranges_parse(bad[i], &(IpRanges){.count = 0}, &problem));
        assert_mentions(problem.text, bad[i]);
    }
}

TEST(a_forwarded_address_is_believed_only_as_far_as_trusted_proxies_vouch)
{
    static const char *const cases[][3] = {
        {"203.0.113.9", "198.51.100.1", "198.51.100.1"},
        {"203.0.113.9", "10.0.0.1", "203.0.113.9"},
        {"1.1.1.1, 203.0.113.9", "10.0.0.1", "203.0.113.9"},
        {"1.1.1.1,203.0.113.9 , 10.0.0.2", "10.0.0.1", "203.0.113.9"},
        {"10.0.0.9, 203.0.113.9", "10.0.0.1", "203.0.113.9"},
        {"203.0.113.9:4711", "10.0.0.1", "203.0.113.9"},
        {"2001:db8::9", "10.0.0.1", "2001:db8::9"},
        {"[2001:db8::9]:4711", "10.0.0.1", "2001:db8::9"},
        {"1.1.1.1, unknown", "10.0.0.1", "10.0.0.1"},
        {"1.1.1.1,", "10.0.0.1", "10.0.0.1"},
        {"", "10.0.0.1", "10.0.0.1"},
    };
    IpRanges trusted = ranges("10.0.0.0/8");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[ADDRESS_TEXT_SIZE];
        ip_format(header_forwarded_client(cases[i][0], ip(cases[i][1]), &trusted), text);
        assert_string_equal(text, cases[i][2]);
    }
}

TEST(one_ipv6_network_is_one_subscriber)
{
    assert_true(ip_same_subscriber(ip("2001:db8:0:1::1"), ip("2001:db8:0:1:ffff::2")));
    assert_false(ip_same_subscriber(ip("2001:db8:0:1::1"), ip("2001:db8:0:2::1")));
    assert_false(ip_same_subscriber(ip("203.0.113.9"), ip("203.0.113.8")));
    assert_false(ip_same_subscriber(ip("127.0.0.1"), ip("::1")));
}

TEST(a_pages_address_gives_its_prefix)
{
    char path[32];
    assert_true(url_folder_path("HTTPS://example.com:8443/games/arcfire/", path, sizeof path));
    assert_string_equal(path, "/games/arcfire");
    assert_true(url_folder_path("http://[::1]:7777/", path, sizeof path));
    assert_string_equal(path, "");
    static const char *const bad[] = {"example.com/", "ws://example.com/", "http://a/?room=x/",
                                      "http://a b/", "http://me:secret@a/"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_false(url_folder_path(bad[i], path, sizeof path));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_has_a_word_in_any_case_unless_it_refuses_it),
        cmocka_unit_test(ranges_hold_exactly_their_addresses),
        cmocka_unit_test(a_bad_range_is_named),
        cmocka_unit_test(a_forwarded_address_is_believed_only_as_far_as_trusted_proxies_vouch),
        cmocka_unit_test(one_ipv6_network_is_one_subscriber),
        cmocka_unit_test(a_pages_address_gives_its_prefix),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

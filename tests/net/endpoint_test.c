#include "common/net/endpoint.h"
#include "common/net/resolver.h"
#include "tests/support/capture.h"

static void assert_parses(const char *text, const char *host, uint16_t port)
{
    Endpoint endpoint;
    Problem problem;
    assert_true(endpoint_parse(text, 7777, &endpoint, &problem));
    assert_string_equal(endpoint.host, host);
    assert_int_equal(endpoint.port, port);
}

static void assert_refused(const char *text, const char *cause)
{
    Endpoint endpoint;
    Problem problem;
    assert_false(endpoint_parse(text, 7777, &endpoint, &problem));
    assert_mentions(problem.text, cause);
}

TEST(a_host_may_have_a_port_a_scheme_and_spaces)
{
    assert_parses("play.example", "play.example", 7777);
    assert_parses("127.0.0.1:1", "127.0.0.1", 1);
    assert_parses("  UDP://game_server-2:65535\n", "game_server-2", 65535);
}

TEST(a_bad_port_is_refused)
{
    const char *const texts[] = {"a:", "a:0", "a:65536", "a:-1", "a:7x", "a:99999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_refused(texts[i], "from 1 to 65535");
}

TEST(a_bad_host_is_refused)
{
    assert_refused("", "no host");
    assert_refused(":7777", "no host");
    assert_refused("two words", "not a host");
    assert_refused("7777", "not an IPv4 address");
    assert_refused("127.0.0.256", "not an IPv4 address");
    assert_refused("http://play.example", "URL");
    assert_refused("a\x1b[2J", "the address ");

    char text[1000] = {0};
    memset(text, 'a', HOST_SIZE);
    assert_refused(text, "too long");
    memset(text, 'a', sizeof text - 1);
    assert_refused(text, "too long");
}

TEST(ipv6_is_named_as_the_cause)
{
    assert_refused("::1", "only IPv4");
    assert_refused("[::1]:7777", "only IPv4");

    Address address;
    Problem problem;
    assert_false(endpoint_resolve(&(Endpoint){"::1", 1}, &address, &problem));
    assert_mentions(problem.text, "only IPv4");
}

TEST(a_name_resolves_and_prints)
{
    Address address;
    Problem problem;
    char text[ADDRESS_TEXT_SIZE];
    assert_true(endpoint_resolve(&(Endpoint){"localhost", 80}, &address, &problem));
    address_format(address, text);
    assert_string_equal(text, "127.0.0.1:80");
    address_format((Address){ip_from_v4(0xfffefdfc), 65535}, text);
    assert_string_equal(text, "255.254.253.252:65535");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_may_have_a_port_a_scheme_and_spaces),
        cmocka_unit_test(a_bad_port_is_refused),
        cmocka_unit_test(a_bad_host_is_refused),
        cmocka_unit_test(ipv6_is_named_as_the_cause),
        cmocka_unit_test(a_name_resolves_and_prints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

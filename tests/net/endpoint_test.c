#include "common/net/client/link.h"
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
    assert_refused("ws://play.example", "URL");
    assert_refused("a\x1b[2J", "the address ");

    char text[1000] = {0};
    memset(text, 'a', HOST_SIZE);
    assert_refused(text, "too long");
    memset(text, 'a', sizeof text - 1);
    assert_refused(text, "too long");
}

TEST(ipv6_is_named_as_the_cause_where_only_ipv4_will_do)
{
    assert_refused("::1", "only IPv4");
    assert_refused("[::1]:7777", "only IPv4");

    Address address;
    Problem problem;
    assert_false(endpoint_resolve(&(Endpoint){.host = "::1", .port = 1}, &address, &problem));
    assert_mentions(problem.text, "only IPv4");
}

TEST(a_name_resolves_and_prints)
{
    Address address;
    Problem problem;
    char text[ADDRESS_TEXT_SIZE];
    assert_true(endpoint_resolve(&(Endpoint){.host = "localhost", .port = 80}, &address, &problem));
    address_format(address, text);
    assert_string_equal(text, "127.0.0.1:80");
    address_format((Address){ip_from_v4(0xfffefdfc), 65535}, text);
    assert_string_equal(text, "255.254.253.252:65535");
}

static Endpoint server(const char *text, uint16_t default_port)
{
    Endpoint endpoint;
    Problem problem;
    if (!endpoint_parse_server(text, default_port, &endpoint, &problem))
        fail_msg("%s: %s", text, problem.text);
    return endpoint;
}

static void assert_prints(Endpoint endpoint, const char *expected)
{
    char text[ENDPOINT_TEXT_SIZE];
    endpoint_format(&endpoint, text);
    assert_string_equal(text, expected);
}

static void assert_server_refused(const char *text, const char *cause, const char *remedy)
{
    Endpoint endpoint;
    Problem problem;
    assert_false(endpoint_parse_server(text, 7777, &endpoint, &problem));
    assert_mentions(problem.text, cause);
    assert_mentions(problem.text, remedy);
}

TEST(a_servers_address_prints_in_a_form_that_parses_back)
{
    const char *const forms[][2] = {
        {"Play.example", "Play.example:7777"},
        {" 127.0.0.1:1/ ", "127.0.0.1:1"},
        {"UDP://host/", "udp://host:7777"},
        {"\tWs://host\n", "ws://host:7777"},
        {"ws://host:81/", "ws://host:81"},
        {"ws://host/Games/arc%20fire/", "ws://host:7777/Games/arc%20fire/"},
        {"HTTP://host:7777/?room=a/b&name=Ada#top", "http://host:7777"},
        {"http://host", "ws://host:80"},
        {"http://host:81/game/", "ws://host:81/game/"},
        {"http://host/game/", "ws://host:80/game/"},
        {"[::1]", "[::1]:7777"},
        {"[2001:DB8::9]:5/", "[2001:DB8::9]:5"},
        {"ws://[::1]:5/a", "ws://[::1]:5/a"},
        {"::1", "[::1]:7777"},
        {"2001:db8::7777", "[2001:db8::7777]:7777"},
        {"2001:db8::1:beef", "[2001:db8::1:beef]:7777"},
        {"1:2:3:4:5:6:7:8", "[1:2:3:4:5:6:7:8]:7777"},
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_prints(server(forms[i][0], 7777), forms[i][1]);
        assert_prints(server(forms[i][1], 2), forms[i][1]);
    }
}

TEST(a_servers_address_is_split_into_its_parts)
{
    Endpoint endpoint = server("ws://[::1]:5/game", 7777);
    assert_int_equal(endpoint.scheme, SCHEME_WEBSOCKET);
    assert_string_equal(endpoint.host, "::1");
    assert_int_equal(endpoint.port, 5);
    assert_string_equal(endpoint.path, "/game");

    char authority[ENDPOINT_TEXT_SIZE];
    endpoint_format_authority(&endpoint, authority);
    assert_string_equal(authority, "[::1]:5");
}

TEST(a_bad_server_address_gets_its_cause_and_remedy)
{
    const char *const cases[][3] = {
        {"wss://host", "TLS", "in a browser"},
        {"HTTPS://host/", "TLS", "HOST:PORT"},
        {"ftp://host", "URL", "ws://HOST:PORT"},
        {"::1:7777", "may end in a port", "brackets"},
        {"1:2:3:4:5:6:7:8:7777", "may end in a port", "brackets"},
        {"[::1", "not an IPv6 address", "[2001:db8::1]"},
        {"[::1]7777", "not an IPv6 address", "[2001:db8::1]:7777"},
        {"[127.0.0.1]", "not an IPv6 address", "[2001:db8::1]"},
        {"[]", "not an IPv6 address", "[2001:db8::1]"},
        {"a:b:c", "not an IPv6 address", "[2001:db8::1]"},
        {"[::1]:0", "not a port", "1 to 65535"},
        {"udp://[::1]", "only IPv4", "leave out udp://"},
        {"host/game", "is a path", "ws://HOST:PORT/PATH"},
        {"ws://host/two words", "not a path", "%20"},
        {"ws://ada@host", "not a host", "a name"},
        {"ws://", "no host", "127.0.0.1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_server_refused(cases[i][0], cases[i][1], cases[i][2]);
}

TEST(the_longest_address_that_is_accepted_prints_whole)
{
    char text[ENDPOINT_TEXT_SIZE + 1];
    int host_length = ENDPOINT_TEXT_SIZE - (int)sizeof "ws://a:7777";
    snprintf(text, sizeof text, "ws://a%0*d:7777", host_length, 0);
    assert_prints(server(text, 1), text);
    snprintf(text, sizeof text, "ws://a%0*d:7777", host_length + 1, 0);
    assert_server_refused(text, "too long", "HOST:PORT");
    snprintf(text, sizeof text, "ws://a/%0*d", ENDPOINT_PATH_SIZE - 1, 0);
    assert_server_refused(text, "too long", "HOST:PORT");
}

TEST(the_scheme_and_the_families_choose_the_transport)
{
    Address v4 = {IP_V4_LOOPBACK, 1}, v6 = {.port = 1};
    assert_true(ip_parse("::1", &v6.ip));
    const AddressList both = {{v6, v4}, 2}, only_v6 = {{v6}, 1};
    const struct {
        const char *text;
        const AddressList *found;
        bool falls_back;
        LinkKind kind;
    } cases[] = {
        {"host", &both, true, LINK_UDP_THEN_WEBSOCKET},
        {"host", &both, false, LINK_UDP},
        {"udp://host", &both, true, LINK_UDP},
        {"ws://host", &both, true, LINK_WEBSOCKET},
        {"host", &only_v6, false, LINK_WEBSOCKET},
        {"http://host:1/", &both, true, LINK_UDP_THEN_WEBSOCKET},
        {"http://host:1/", &both, false, LINK_WEBSOCKET},
        {"http://host:1/", &only_v6, true, LINK_WEBSOCKET},
        {"http://host:1/behind/a/proxy/", &both, true, LINK_WEBSOCKET},
    };
    Problem problem;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Endpoint endpoint = server(cases[i].text, 1);
        ClientLinkDesc desc = {.endpoint = &endpoint};
        assert_true(client_link_choose(&desc, cases[i].found, cases[i].falls_back, &problem));
        assert_int_equal(desc.kind, cases[i].kind);
        assert_true(address_equal(desc.server, cases[i].kind == LINK_WEBSOCKET ? v6 : v4));
    }
    Endpoint udp = server("udp://host", 1);
    assert_false(client_link_choose(&(ClientLinkDesc){.endpoint = &udp}, &only_v6, true, &problem));
    assert_mentions(problem.text, "leave out udp://");
}

TEST(an_ipv6_address_resolves_to_itself)
{
    Endpoint endpoint = server("[::1]:80", 1);
    AddressList found;
    assert_true(endpoint_resolve_all(&endpoint, &found, &(Problem){""}));
    assert_int_equal(found.count, 1);
    char text[ADDRESS_TEXT_SIZE];
    address_format(found.items[0], text);
    assert_string_equal(text, "[::1]:80");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_may_have_a_port_a_scheme_and_spaces),
        cmocka_unit_test(a_bad_port_is_refused),
        cmocka_unit_test(a_bad_host_is_refused),
        cmocka_unit_test(ipv6_is_named_as_the_cause_where_only_ipv4_will_do),
        cmocka_unit_test(a_servers_address_prints_in_a_form_that_parses_back),
        cmocka_unit_test(a_servers_address_is_split_into_its_parts),
        cmocka_unit_test(a_bad_server_address_gets_its_cause_and_remedy),
        cmocka_unit_test(the_longest_address_that_is_accepted_prints_whole),
        cmocka_unit_test(the_scheme_and_the_families_choose_the_transport),
        cmocka_unit_test(an_ipv6_address_resolves_to_itself),
        cmocka_unit_test(a_name_resolves_and_prints),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

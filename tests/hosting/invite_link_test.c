/* Building invite links, reading them back, and judging who can use them. */
#include "client/game/platform/links.h"
#include "client/game/screens/invite.h"
#include "common/base/text.h"
#include "tests/support/test.h"

#include <string.h>

static InviteLink build(const char *joined, uint16_t web_port, const char *url, const char *room)
{
    InviteBase base = {.web_port = web_port};
    Problem problem;
    assert_true(endpoint_parse_server(joined, 7777, &base.server, &problem));
    text_copy(base.url, sizeof base.url, url);
    return invite_link_build(&base, room);
}

static JoinRequest read_link(const char *text)
{
    JoinRequest request = {.name = "saved name", .room = "saved room"};
    Problem problem;
    if (!link_read(text, &request, &problem))
        fail_msg("%s: %s", text, problem.text);
    return request;
}

static void assert_mentions(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" lacks \"%s\"", text, part);
}

TEST(a_link_starts_with_the_best_address_that_is_known)
{
    static const struct {
        const char *joined;
        uint16_t web_port;
        const char *url, *link;
    } cases[] = {
        {"192.168.1.5", 7777, "", "http://192.168.1.5:7777/?room=den"},
        {"udp://game.test:1", 8080, "", "http://game.test:8080/?room=den"},
        {"[2001:db8::9]", 7777, "", "http://[2001:db8::9]:7777/?room=den"},
        {"game.test:5", 0, "", "udp://game.test:5/?room=den"},
        {"ws://game.test:81/play/", 7777, "", "http://game.test:81/play/?room=den"},
        {"10.0.0.1", 7777, "https://game.test/play/", "https://game.test/play/?room=den"},
        {"10.0.0.1", 7777, "HTTPS://game.test", "HTTPS://game.test/?room=den"},
        {"game.test", 1, "javascript:alert(1)", "http://game.test:1/?room=den"},
        {"game.test", 1, "http://a/\nrm -r", "http://game.test:1/?room=den"},
        {"game.test", 1, "http://ada:secret@a/", "http://game.test:1/?room=den"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(build(cases[i].joined, cases[i].web_port, cases[i].url, "den").text,
                            cases[i].link);
    assert_string_equal(build("a", 1, "", "").text, "http://a:1/");
}

TEST(any_rooms_name_survives_the_round_trip)
{
    assert_string_equal(build("a", 1, "", "é &+(x).").text,
                        "http://a:1/?room=%C3%A9%20%26%2B%28x%29%2E");
    static const char *const rooms[] = {
        "a&name=b#c", "100% + 1?", "<%41>", "...", "חדר 🎉", "日本語日本語日本語日本語日本語日"};
    for (size_t i = 0; i < COUNT_OF(rooms); i++)
        for (uint16_t web_port = 0; web_port < 2; web_port++) {
            JoinRequest request = read_link(build("a", web_port, "", rooms[i]).text);
            assert_string_equal(request.room, rooms[i]);
            assert_string_equal(request.name, "saved name");
        }
}

TEST(a_link_is_read_as_the_page_reads_it)
{
    static const char *const cases[][4] = {
        {"host", "host:7777", "saved room", "saved name"},
        {"http://host:1", "http://host:1", "saved room", "saved name"},
        {"http://host:1?room=a+b&name=%C3%89ve", "http://host:1", "a b", "Éve"},
        {" <HTTP://host:1/?room=den> \r\n", "http://host:1", "den", "saved name"},
        {"http://host:1/?ro\nom=d\ten", "http://host:1", "den", "saved name"},
        {"http://host:1/?fbclid&&x=1&room=den#name=x", "http://host:1", "den", "saved name"},
        {"http://host:1/#x?room=den", "http://host:1", "saved room", "saved name"},
        {"http://host:1/?Room=no&%72oom=a=b?&room=2", "http://host:1", "a=b?", "saved name"},
        {"http://host:1/?room=%2050%+%zz%4+", "http://host:1", "50% %zz%4", "saved name"},
        {"http://host:1/?room=屋根 裏", "http://host:1", "屋根 裏", "saved name"},
        {"http://host:1/?room&name=", "http://host:1", "", "saved name"},
        {"http://[::1]:1/?room=den", "http://[::1]:1", "den", "saved name"},
        {"http://host/play/?room=den", "ws://host:80/play/", "den", "saved name"},
        {"ws://host:1/?room=den", "ws://host:1", "den", "saved name"},
        {"udp://host:1/?room=den", "udp://host:1", "den", "saved name"},
        {"host:1/?room=den", "host:1", "den", "saved name"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        JoinRequest request = read_link(cases[i][0]);
        assert_string_equal(join_request_address(&request).text, cases[i][1]);
        assert_string_equal(request.room, cases[i][2]);
        assert_string_equal(request.name, cases[i][3]);
    }
}

TEST(a_bad_link_gives_its_cause_and_changes_nothing)
{
    static const char *const cases[][2] = {
        {"https://host/?room=den", "open the https:// link in a browser"},
        {"http://host:1/?room=%E6%97", "room's name in this link is not valid UTF-8"},
        {"http://host:1/?room=a%0Ab", "room's name in this link"},
        {"http://host:1/?room=0123456789012345678901234567890123456789012345678", "too long"},
        {"http://host:1/?room=den&name=%07", "player's name in this link"},
        {"http://host:0/?room=den", "not a port"},
        {"?room=den", "no host"},
        {"<>", "no host"},
        {"<", "not a host"},
        {"", "no host"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        JoinRequest request = {0};
        Problem problem;
        assert_false(link_read(cases[i][0], &request, &problem));
        assert_mentions(problem.text, cases[i][1]);
        assert_string_equal(request.server.host, "");
        assert_string_equal(request.room, "");
    }
}

TEST(a_hosts_name_or_address_says_who_can_reach_it)
{
    static const char *const hosts[][12] = {
        [REACH_THIS_COMPUTER] = {"127.0.0.1", "127.9.9.9", "::1", "0.0.0.0", "LocalHost.",
                                 "a.localhost"},
        [REACH_PRIVATE_NETWORK] = {"10.1.2.3", "172.16.0.1", "172.31.255.255", "192.168.0.9",
                                   "169.254.1.1", "100.64.0.1", "fd00::1", "fe80::1", "den",
                                   "den.LOCAL", "den.home.arpa"},
        [REACH_INTERNET] = {"203.0.113.9", "172.32.0.1", "172.15.0.1", "100.128.0.1", "11.0.0.1",
                            "2001:db8::9", "game.test", "game.milan", "localhost.test"},
    };
    for (Reach reach = 0; reach < COUNT_OF(hosts); reach++)
        for (const char *const *host = hosts[reach]; *host; host++)
            if (reach_of_host(*host) != reach)
                fail_msg("%s", *host);
}

TEST(the_audience_is_told_with_the_ports_to_forward)
{
    static const struct {
        const char *joined;
        uint16_t web_port;
        const char *url, *who, *detail;
    } cases[] = {
        {"localhost", 7777, "", "Only this computer", "over a network"},
        {"10.0.0.1:7779", 7779, "", "same network", "port 7779 (TCP and UDP) forwarded"},
        {"10.0.0.1", 80, "", "same network", "TCP port 80 and UDP port 7777"},
        {"10.0.0.1", 0, "", "only in the desktop game", "with UDP port 7777"},
        {"203.0.113.9", 7777, "", "Anyone on the internet", "port 7777"},
        {"localhost", 7777, "https://game.test/", "Anyone on the internet", "TCP port 443"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        InviteLink link = build(cases[i].joined, cases[i].web_port, cases[i].url, "den");
        assert_mentions(invite_audience(&link).text, cases[i].who);
        assert_mentions(invite_audience(&link).text, cases[i].detail);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_starts_with_the_best_address_that_is_known),
        cmocka_unit_test(any_rooms_name_survives_the_round_trip),
        cmocka_unit_test(a_link_is_read_as_the_page_reads_it),
        cmocka_unit_test(a_bad_link_gives_its_cause_and_changes_nothing),
        cmocka_unit_test(a_hosts_name_or_address_says_who_can_reach_it),
        cmocka_unit_test(the_audience_is_told_with_the_ports_to_forward),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The dialer against bare listening sockets on loopback, for a name with two addresses. */
#include "common/http/upgrade.h"
#include "common/net/websocket/ws_client_dialer.h"
#include "tests/support/capture.h"

#include <dirent.h>
#include <netdb.h>
#include <stdlib.h>
#include <unistd.h>

#define KEY_HEADER "Sec-WebSocket-Key: "

enum { ADDRESSES = 2, MOST_POLLS = 60000 };

static Address host_address(uint32_t nth, uint16_t port)
{
    return (Address){ip_from_v4(ip_to_v4(IP_V4_LOOPBACK) + nth), port};
}

/* These replace the system's, since no name has two loopback addresses on every machine. libevent
 * calls them too, with a number. */
int getaddrinfo(const char *name, const char *service, const struct addrinfo *req,
                struct addrinfo **pai)
{
    (void)req;
    IpAddress number;
    bool numeric = ip_parse(name, &number);
    uint16_t port = service ? (uint16_t)strtol(service, NULL, 10) : 0;
    *pai = NULL;
    for (uint32_t i = numeric ? 1 : ADDRESSES; i-- > 0;) {
        struct sockaddr_storage *address = allocate(1, sizeof *address);
        struct addrinfo *entry = allocate(1, sizeof *entry);
        *entry = (struct addrinfo){.ai_family = AF_INET,
                                   .ai_socktype = SOCK_STREAM,
                                   .ai_addrlen = address_to_socket(numeric ? (Address){number, port}
                                                                           : host_address(i, port),
                                                                   address),
                                   .ai_addr = (struct sockaddr *)address,
                                   .ai_next = *pai};
        *pai = entry;
    }
    return 0;
}

void freeaddrinfo(struct addrinfo *ai)
{
    for (struct addrinfo *next; ai; ai = next) {
        next = ai->ai_next;
        free(ai->ai_addr);
        free(ai);
    }
}

typedef struct DialerRig {
    int listeners[ADDRESSES]; /* bound, and refusing until a test has them listen */
    Endpoint endpoint;
    ClientLinkDesc desc;
    Problem failure;
    WsDialer *dialer;
    int polls, files_before;
    char request[1024];
} DialerRig;

static int open_files(void)
{
    int count = 0;
    DIR *folder = opendir("/proc/self/fd");
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

static void pause_briefly(DialerRig *rig)
{
    assert_true(rig->polls++ < MOST_POLLS);
    usleep(1000);
}

static void rig_open(DialerRig *rig)
{
    *rig = (DialerRig){.files_before = open_files(),
                       .endpoint = {"game.test", 0, SCHEME_WEBSOCKET, .path = "/arcfire/"}};
    for (uint32_t i = 0; i < ADDRESSES; i++) {
        struct sockaddr_storage address;
        socklen_t size = address_to_socket(host_address(i, rig->endpoint.port), &address);
        rig->listeners[i] = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
        assert_int_equal(bind(rig->listeners[i], (struct sockaddr *)&address, size), 0);
        getsockname(rig->listeners[i], (struct sockaddr *)&address, &size);
        rig->endpoint.port = address_from_socket((struct sockaddr *)&address).port;
    }
    rig->desc = (ClientLinkDesc){.server = host_address(0, rig->endpoint.port),
                                 .endpoint = &rig->endpoint,
                                 .resolver = resolver_create(&rig->endpoint, 0),
                                 .failure = &rig->failure};
    while (resolver_poll(rig->desc.resolver, &(AddressList){0}, &rig->failure) != RESOLVER_FOUND)
        pause_briefly(rig);
    rig->dialer = ws_dialer_create(&rig->desc, 0, 0);
}

static void rig_close(DialerRig *rig)
{
    ws_dialer_destroy(rig->dialer);
    resolver_destroy(rig->desc.resolver);
    for (int i = 0; i < ADDRESSES; i++)
        close(rig->listeners[i]);
    assert_int_equal(open_files(), rig->files_before);
}

static void poll_in_vain(DialerRig *rig, Micros now)
{
    assert_false(ws_dialer_poll(rig->dialer, &(int){0}, now));
    pause_briefly(rig);
}

/* The dialer's clock stands still at `now`, while the listener takes the request and agrees. */
static void assert_upgrades_at(DialerRig *rig, int listener, Micros now)
{
    int served, upgraded;
    while ((served = accept4(listener, NULL, NULL, SOCK_NONBLOCK)) < 0)
        poll_in_vain(rig, now);
    while (read(served, rig->request, sizeof rig->request - 1) <= 0)
        poll_in_vain(rig, now);
    char key[WEBSOCKET_KEY_SIZE], accept[WEBSOCKET_ACCEPT_SIZE];
    assert_mentions(rig->request, KEY_HEADER);
    snprintf(key, sizeof key, "%s", strstr(rig->request, KEY_HEADER) + strlen(KEY_HEADER));
    assert_true(upgrade_accept_key(key, accept));
    dprintf(served,
            "HTTP/1.1 101 OK\r\nUpgrade: WebSocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Accept: %s\r\n\r\n",
            accept);
    while (!ws_dialer_poll(rig->dialer, &upgraded, now))
        pause_briefly(rig);
    close(upgraded);
    close(served);
}

TEST(a_refusal_moves_on_to_the_next_address_at_once)
{
    DialerRig rig;
    rig_open(&rig);
    listen(rig.listeners[1], 1);
    assert_upgrades_at(&rig, rig.listeners[1], 0);
    assert_mentions(rig.request, "GET /arcfire/ HTTP/1.1\r\n");
    assert_mentions(rig.request, "\r\nHost: game.test:");
    assert_string_equal(rig.failure.text, "");
    rig_close(&rig);
}

TEST(a_silent_address_holds_the_next_up_for_a_quarter_of_a_second)
{
    DialerRig rig;
    rig_open(&rig);
    listen(rig.listeners[0], 1);
    listen(rig.listeners[1], 1);
    poll_in_vain(&rig, 0);
    assert_upgrades_at(&rig, rig.listeners[1], 250 * MILLISECOND);
    rig_close(&rig);
}

TEST(when_all_refuse_it_says_so_and_tries_again_a_second_later)
{
    DialerRig rig;
    rig_open(&rig);
    while (!rig.failure.text[0])
        poll_in_vain(&rig, 0);
    assert_mentions(rig.failure.text, "refused");
    listen(rig.listeners[0], 1);
    assert_upgrades_at(&rig, rig.listeners[0], SECOND);
    rig_close(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refusal_moves_on_to_the_next_address_at_once),
        cmocka_unit_test(a_silent_address_holds_the_next_up_for_a_quarter_of_a_second),
        cmocka_unit_test(when_all_refuse_it_says_so_and_tries_again_a_second_later),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

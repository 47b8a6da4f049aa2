/* A WebSocket link keeps its socket after a close, so that TCP can still resend the goodbye. The
 * server is a bare socket on loopback. */
#include "common/http/upgrade.h"
#include "common/net/websocket/ws_client.h"
#include "tests/support/test.h"

#include <string.h>
#include <unistd.h>

#define KEY_HEADER "Sec-WebSocket-Key: "

enum { MOST_POLLS = 60000 };

typedef struct StreamRig {
    Endpoint endpoint;
    ClientLink link;
    int served, polls;
    bool connected;
} StreamRig;

static void on_connected(void *context, Micros now)
{
    (void)now;
    ((StreamRig *)context)->connected = true;
}

/* The receiver has no other functions, so any other report would crash the test. */
static void poll_at(StreamRig *rig, Micros now)
{
    assert_true(rig->polls++ < MOST_POLLS);
    usleep(1000);
    rig->link.poll(rig->link.transport.context, &(LinkReceiver){rig, .connected = on_connected},
                   now);
}

static bool is_closing(const StreamRig *rig)
{
    return rig->link.is_closing(rig->link.transport.context);
}

static void agree_to_upgrade(StreamRig *rig)
{
    char request[1024] = "", key[WEBSOCKET_KEY_SIZE], accept[WEBSOCKET_ACCEPT_SIZE];
    while (read(rig->served, request, sizeof request - 1) <= 0)
        poll_at(rig, 0);
    const char *header = strstr(request, KEY_HEADER);
    ASSERT(header);
    snprintf(key, sizeof key, "%s", header + strlen(KEY_HEADER));
    assert_true(upgrade_accept_key(key, accept));
    dprintf(rig->served,
            "HTTP/1.1 101 OK\r\nUpgrade: WebSocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Accept: %s\r\n\r\n",
            accept);
    while (!rig->connected)
        poll_at(rig, 0);
}

static void connect_and_say_goodbye(StreamRig *rig)
{
    struct sockaddr_storage address;
    socklen_t size = address_to_socket((Address){IP_V4_LOOPBACK, 0}, &address);
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0);
    ASSERT(listener >= 0 && bind(listener, (struct sockaddr *)&address, size) == 0 &&
           listen(listener, 1) == 0 &&
           getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    Address server = address_from_socket((struct sockaddr *)&address);
    *rig = (StreamRig){.endpoint = {"127.0.0.1", server.port, .scheme = SCHEME_WEBSOCKET}};
    rig->link = ws_client_open(&(ClientLinkDesc){.server = server, .endpoint = &rig->endpoint});
    const ClientTransport *client = &rig->link.transport;
    client->dial(client->context);
    while ((rig->served = accept4(listener, NULL, NULL, SOCK_NONBLOCK)) < 0)
        poll_at(rig, 0);
    close(listener);
    agree_to_upgrade(rig);
    client->send(client->context, CHANNEL_CONTROL, (uint8_t[]){1}, 1);
    client->close(client->context);
}

TEST(snapshots_are_taken_in_silence_until_the_server_closes)
{
    static const uint8_t snapshot[] = {0x82, 2, CHANNEL_STATE, 0};
    StreamRig rig;
    connect_and_say_goodbye(&rig);
    /* A closed socket would answer the first with a reset, and the next would fail. */
    for (int i = 0; i < 3; i++) {
        assert_int_equal(send(rig.served, snapshot, sizeof snapshot, MSG_NOSIGNAL),
                         sizeof snapshot);
        poll_at(&rig, 0);
        assert_true(is_closing(&rig));
    }
    close(rig.served);
    while (is_closing(&rig))
        poll_at(&rig, 0);
    rig.link.destroy(rig.link.transport.context);
}

TEST(a_dead_server_is_given_up_after_the_linger)
{
    StreamRig rig;
    connect_and_say_goodbye(&rig);
    poll_at(&rig, 0);
    poll_at(&rig, LINK_LINGER - 1);
    assert_true(is_closing(&rig));
    poll_at(&rig, LINK_LINGER);
    assert_false(is_closing(&rig));
    close(rig.served);
    rig.link.destroy(rig.link.transport.context);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(snapshots_are_taken_in_silence_until_the_server_closes),
        cmocka_unit_test(a_dead_server_is_given_up_after_the_linger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

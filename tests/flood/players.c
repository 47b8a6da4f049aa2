/* Floods from clients that have joined properly, and join again whenever they are thrown out. */
#include "client/core/state.h"
#include "common/net/enet/udp_client.h"
#include "tests/flood/flood.h"

#include <string.h>

enum { PESTS = 8 };

typedef struct Pest {
    UdpClient *udp_client;
    Client *client;
} Pest;

static void on_connected(void *pest, Micros now)
{
    client_connected(((Pest *)pest)->client, now);
}

static void on_received(void *pest, Channel channel, const uint8_t *bytes, size_t size, Micros now)
{
    client_received(((Pest *)pest)->client, channel, bytes, size, now);
}

static void on_disconnected(void *pest, Micros now)
{
    client_disconnected(((Pest *)pest)->client, now);
}

static void start(Pest *pest, Micros now)
{
    if (pest->client)
        client_destroy(pest->client);
    pest->client = client_create(
        &(ClientDesc){.transport = udp_client_transport(pest->udp_client), .name = "pest"}, now);
}

/* A deaf one stops reading once it is in, so it acknowledges nothing, neither to ENet nor to the
 * game. It goes on sending. */
static bool serve(Pest *pest, bool deaf, Micros now)
{
    static const uint8_t empty_input[] = {MESSAGE_INPUT, 0};
    if (!pest->client || client_status(pest->client)->phase == CLIENT_ENDED)
        start(pest, now);
    bool plays = client_status(pest->client)->phase == CLIENT_PLAYING;
    if (plays && deaf) {
        session_send_bytes(&pest->client->session, CHANNEL_STATE, empty_input, sizeof empty_input);
    } else {
        char line[CHAT_SIZE] = "";
        if (plays)
            session_say(&pest->client->session, memset(line, 'x', sizeof line - 1));
        udp_client_receive(pest->udp_client, now);
        client_update(pest->client, &CONTROLS_IDLE, now);
    }
    udp_client_flush(pest->udp_client, now);
    return plays;
}

static uint64_t run(Address server, Micros end, bool deaf)
{
    Pest pests[PESTS] = {0};
    for (Pest *pest = pests; pest < pests + PESTS; pest++) {
        pest->udp_client = udp_client_create(&(UdpClientDesc){.server = server,
                                                              .context = pest,
                                                              .connected = on_connected,
                                                              .received = on_received,
                                                              .disconnected = on_disconnected},
                                             &(Problem){""});
        ASSERT(pest->udp_client);
    }
    uint64_t sent = 0;
    for (uint64_t turn = 0; flood_pause(end); turn++)
        sent += serve(&pests[turn % PESTS], deaf, flood_clock());
    for (Pest *pest = pests; pest < pests + PESTS; pest++) {
        if (pest->client) {
            client_leave(pest->client);
            client_destroy(pest->client);
        }
        udp_client_destroy(pest->udp_client);
    }
    return sent;
}

uint64_t flood_deaf(Address server, Micros end)
{
    return run(server, end, true);
}

uint64_t flood_chat(Address server, Micros end)
{
    return run(server, end, false);
}

/* Floods from clients that have joined properly, and join again whenever they are thrown out. */
#include "client/core/server_connection.h"
#include "client/core/state.h"
#include "common/net/client/link.h"
#include "tests/flood/flood.h"

#include <string.h>

enum { PESTS = 8 };

static void start(ServerConnection *pest, Micros now)
{
    server_connection_drop_client(pest);
    server_connection_join(pest, (ClientDesc){.name = "pest"}, now);
}

/* A deaf one stops reading once it is in, so it acknowledges nothing, neither to ENet nor to the
 * game. It goes on sending. */
static bool serve(ServerConnection *pest, bool deaf, Micros now)
{
    static const uint8_t empty_input[] = {MESSAGE_INPUT, 0};
    if (!pest->client || client_status(pest->client)->phase == CLIENT_ENDED)
        start(pest, now);
    bool plays = client_status(pest->client)->phase == CLIENT_PLAYING;
    if (plays && deaf) {
        session_send_bytes(&pest->client->session, CHANNEL_STATE, empty_input, sizeof empty_input);
        pest->link.flush(pest->link.transport.context, now);
    } else {
        char line[CHAT_SIZE] = "";
        if (plays)
            session_say(&pest->client->session, memset(line, 'x', sizeof line - 1));
        server_connection_receive(pest, now);
        server_connection_update(pest, &CONTROLS_IDLE, now);
    }
    return plays;
}

static uint64_t run(Address server, Micros end, bool deaf)
{
    ServerConnection pests[PESTS] = {0};
    for (int i = 0; i < PESTS; i++)
        ASSERT(
            client_link_open(&(ClientLinkDesc){.server = server}, &pests[i].link, &(Problem){""}));
    uint64_t sent = 0;
    for (uint64_t turn = 0; flood_pause(end); turn++)
        sent += serve(&pests[turn % PESTS], deaf, flood_clock());
    for (int i = 0; i < PESTS; i++)
        server_connection_close(&pests[i], flood_clock());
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

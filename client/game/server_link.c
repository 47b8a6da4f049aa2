#include "client/game/server_link.h"

static void on_connected(void *context, Micros now)
{
    const ServerLink *link = context;
    client_connected(link->client, now);
}

static void on_received(void *context, Channel channel, const uint8_t *bytes, size_t size,
                        Micros now)
{
    const ServerLink *link = context;
    client_received(link->client, channel, bytes, size, now);
}

static void on_disconnected(void *context, Micros now)
{
    const ServerLink *link = context;
    client_disconnected(link->client, now);
}

bool server_link_open(ServerLink *link, DialerDesc route, ClientDesc desc, Micros now,
                      Problem *problem)
{
    route.context = link;
    route.connected = on_connected;
    route.received = on_received;
    route.disconnected = on_disconnected;
    *link = (ServerLink){.dialer = dialer_create(&route, problem)};
    if (!link->dialer)
        return false;
    desc.transport = dialer_transport(link->dialer);
    link->client = client_create(&desc, now);
    return true;
}

void server_link_close(ServerLink *link, Micros now)
{
    if (client_status(link->client)->phase != CLIENT_ENDED)
        client_leave(link->client);
    dialer_flush(link->dialer, now);
    client_destroy(link->client);
    dialer_destroy(link->dialer);
    *link = (ServerLink){0};
}

void server_link_update(ServerLink *link, const Controls *controls, Micros now)
{
    dialer_receive(link->dialer, now);
    client_update(link->client, controls, now);
    dialer_flush(link->dialer, now);
}

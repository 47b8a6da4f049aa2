#include "client/game/app/server_link.h"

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

bool server_link_open(ServerLink *link, UdpClientDesc route, ClientDesc desc, Micros now,
                      Problem *problem)
{
    route.context = link;
    route.connected = on_connected;
    route.received = on_received;
    route.disconnected = on_disconnected;
    *link = (ServerLink){.udp_client = udp_client_create(&route, problem)};
    if (!link->udp_client)
        return false;
    desc.transport = udp_client_transport(link->udp_client);
    link->client = client_create(&desc, now);
    return true;
}

void server_link_close(ServerLink *link, Micros now)
{
    if (client_status(link->client)->phase != CLIENT_ENDED)
        client_leave(link->client);
    udp_client_flush(link->udp_client, now);
    client_destroy(link->client);
    udp_client_destroy(link->udp_client);
    *link = (ServerLink){0};
}

void server_link_update(ServerLink *link, const Controls *controls, Micros now)
{
    udp_client_receive(link->udp_client, now);
    client_update(link->client, controls, now);
    udp_client_flush(link->udp_client, now);
}

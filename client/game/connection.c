#include "client/game/connection.h"

static void on_connected(void *context, Micros now)
{
    const Connection *connection = context;
    client_connected(connection->client, now);
}

static void on_received(void *context, Channel channel, const uint8_t *bytes, size_t size,
                        Micros now)
{
    const Connection *connection = context;
    client_received(connection->client, channel, bytes, size, now);
}

static void on_disconnected(void *context, Micros now)
{
    const Connection *connection = context;
    client_disconnected(connection->client, now);
}

bool connection_open(Connection *connection, Address server, ClientDesc desc, Micros now,
                     Problem *problem)
{
    DialerDesc dialer_desc = {
        .server = server,
        .context = connection,
        .connected = on_connected,
        .received = on_received,
        .disconnected = on_disconnected,
    };
    *connection = (Connection){.dialer = dialer_create(&dialer_desc, problem)};
    if (!connection->dialer)
        return false;
    desc.transport = dialer_transport(connection->dialer);
    connection->client = client_create(&desc, now);
    return true;
}

void connection_close(Connection *connection, Micros now)
{
    if (client_status(connection->client)->phase != CLIENT_ENDED)
        client_leave(connection->client);
    dialer_flush(connection->dialer, now);
    client_destroy(connection->client);
    dialer_destroy(connection->dialer);
    *connection = (Connection){0};
}

void connection_update(Connection *connection, const Controls *controls, Micros now)
{
    dialer_receive(connection->dialer, now);
    client_update(connection->client, controls, now);
    dialer_flush(connection->dialer, now);
}

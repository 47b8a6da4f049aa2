#include "client/core/server_connection.h"

#include "common/base/clock.h"

#define LINGER_POLL_PERIOD (2 * MILLISECOND)

void server_connection_join(ServerConnection *connection, ClientDesc desc, Micros now)
{
    ASSERT(!connection->client);
    desc.transport = connection->link.transport;
    connection->client = client_create(&desc, now);
}

void server_connection_drop_client(ServerConnection *connection)
{
    if (connection->client)
        client_destroy(connection->client);
    connection->client = NULL;
}

static bool is_closing(const ClientLink *link)
{
    return link->is_closing && link->is_closing(link->transport.context);
}

bool server_connection_linger(ServerConnection *connection, Micros now)
{
    const ClientLink *link = &connection->link;
    /* A closed link reports nothing, so the receiver needs no functions. */
    if (is_closing(link))
        link->poll(link->transport.context, &(LinkReceiver){0}, now);
    return is_closing(link);
}

/* The caller's clock need not be the system's, so only the time that has passed is added to it. */
static void wait_out_linger(ServerConnection *connection, Micros now)
{
    Micros began = clock_now();
    while (server_connection_linger(connection, now + clock_now() - began))
        clock_sleep_until(clock_now() + LINGER_POLL_PERIOD);
}

void server_connection_close(ServerConnection *connection, Micros now)
{
    const ClientLink *link = &connection->link;
    if (!link->destroy)
        return;
    if (connection->client) {
        if (client_status(connection->client)->phase != CLIENT_ENDED)
            client_leave(connection->client);
        link->flush(link->transport.context, now);
    }
    server_connection_drop_client(connection);
    wait_out_linger(connection, now);
    link->destroy(link->transport.context);
    *connection = (ServerConnection){0};
}

static void on_connected(void *client, Micros now)
{
    client_connected(client, now);
}

static void on_received(void *client, Channel channel, const uint8_t *bytes, size_t size,
                        Micros now)
{
    client_received(client, channel, bytes, size, now);
}

static void on_disconnected(void *client, Micros now)
{
    client_disconnected(client, now);
}

void server_connection_receive(ServerConnection *connection, Micros now)
{
    LinkReceiver receiver = {connection->client, on_connected, on_received, on_disconnected};
    connection->link.poll(connection->link.transport.context, &receiver, now);
}

void server_connection_update(ServerConnection *connection, const Controls *controls, Micros now)
{
    client_update(connection->client, controls, now);
    connection->link.flush(connection->link.transport.context, now);
}

Traffic server_connection_traffic(const ServerConnection *connection)
{
    return connection->link.traffic(connection->link.transport.context);
}

Micros server_connection_arrival_age(const ServerConnection *connection)
{
    const ClientLink *link = &connection->link;
    return link->arrival_age ? link->arrival_age(link->transport.context) : 0;
}

void server_connection_prefetch(const ServerConnection *connection)
{
    client_prefetch(connection->client);
    if (connection->link.prefetch)
        connection->link.prefetch(connection->link.transport.context);
}

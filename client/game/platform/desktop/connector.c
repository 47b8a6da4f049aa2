#include "client/game/platform/connector.h"

#include "client/game/platform/desktop/platform_state.h"
#include "common/base/clock.h"
#include "common/base/log.h"
#include "common/net/client/link.h"

#include <stdlib.h>

struct Connector {
    Endpoint endpoint;
    ClientLinkDesc desc;
    Problem failure;
    ClientLink link; /* all zeros before it is opened, and after it is handed over */
    bool connected;
};

Connector *connector_create(Platform *platform, const Endpoint *server, Micros now)
{
    Connector *connector = allocate(1, sizeof *connector);
    connector->endpoint = *server;
    connector->desc = (ClientLinkDesc){
        .endpoint = &connector->endpoint,
        .resolver = resolver_create(server, now),
        .conditions = platform->conditions,
        .failure = &connector->failure,
    };
    return connector;
}

void connector_destroy(Connector *connector)
{
    if (!connector)
        return;
    if (connector->link.destroy)
        connector->link.destroy(connector->link.transport.context);
    resolver_destroy(connector->desc.resolver);
    free(connector);
}

static ConnectorState open_link(Connector *connector, Problem *problem)
{
    ClientLinkDesc *desc = &connector->desc;
    AddressList found;
    ResolverState state = resolver_poll(desc->resolver, &found, problem);
    if (state == RESOLVER_WAITING)
        return CONNECTOR_WAITING;
    if (state == RESOLVER_FAILED || !client_link_choose(desc, &found, true, problem) ||
        !client_link_open(desc, &connector->link, problem))
        return CONNECTOR_FAILED;
    if (desc->kind != LINK_WEBSOCKET)
        return CONNECTOR_READY;
    connector->link.transport.dial(connector->link.transport.context);
    return CONNECTOR_WAITING;
}

static void on_connected(void *context, Micros now)
{
    (void)now;
    Connector *connector = context;
    connector->connected = true;
}

/* A server never speaks first, and a connection that ends this soon is the client's to retry. */
static void ignore_packet(void *context, Channel channel, const uint8_t *bytes, size_t size,
                          Micros now)
{
    (void)context, (void)channel, (void)bytes, (void)size, (void)now;
}

static void ignore_end(void *context, Micros now)
{
    (void)context, (void)now;
}

/* TCP and HTTP say why they fail, often at once, whereas a client can only wait and then report
 * silence. So the first WebSocket is opened here, and the client's own dial takes it over. */
static ConnectorState await_websocket(Connector *connector, Problem *problem)
{
    LinkReceiver receiver = {connector, on_connected, ignore_packet, ignore_end};
    connector->link.poll(connector->link.transport.context, &receiver, clock_now());
    if (connector->connected) {
        if (connector->endpoint.scheme == SCHEME_NONE)
            log_write(LOG_INFO, "connected over WebSocket, because the host has only IPv6");
        return CONNECTOR_READY;
    }
    if (!connector->failure.text[0])
        return CONNECTOR_WAITING;
    *problem = connector->failure;
    return CONNECTOR_FAILED;
}

ConnectorState connector_poll(Connector *connector, ClientLink *link, Problem *problem)
{
    ConnectorState state =
        connector->link.poll ? await_websocket(connector, problem) : open_link(connector, problem);
    if (state == CONNECTOR_READY) {
        *link = connector->link;
        connector->link = (ClientLink){0};
    }
    return state;
}

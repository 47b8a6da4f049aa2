#include "client/game/platform/connector.h"

#include "client/game/platform/desktop/platform_state.h"
#include "common/net/client/link.h"

#include <stdlib.h>

struct Connector {
    ClientLinkDesc desc;
};

Connector *connector_create(Platform *platform, const Endpoint *server, Micros now)
{
    Connector *connector = allocate(1, sizeof *connector);
    connector->desc.resolver = resolver_create(server, now);
    connector->desc.conditions = platform->conditions;
    return connector;
}

void connector_destroy(Connector *connector)
{
    if (connector)
        resolver_destroy(connector->desc.resolver);
    free(connector);
}

ConnectorState connector_poll(Connector *connector, ClientLink *link, Problem *problem)
{
    ClientLinkDesc *desc = &connector->desc;
    ResolverState state = resolver_poll(desc->resolver, &desc->server, problem);
    if (state == RESOLVER_WAITING)
        return CONNECTOR_WAITING;
    bool opened = state == RESOLVER_FOUND && client_link_open(desc, link, problem);
    return opened ? CONNECTOR_READY : CONNECTOR_FAILED;
}

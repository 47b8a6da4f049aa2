/* The page has one server and the browser looks its name up, so a link is ready at once. */
#include "client/game/platform/connector.h"

#include "client/game/platform/web/socket_link.h"

#include <stdlib.h>

struct Connector {
    ClientLink link; /* until a poll hands it over */
};

Connector *connector_create(Platform *platform, const Endpoint *server, Micros now)
{
    (void)platform;
    (void)server;
    (void)now;
    Connector *connector = allocate(1, sizeof *connector);
    connector->link = socket_link_create();
    return connector;
}

void connector_destroy(Connector *connector)
{
    if (connector && connector->link.destroy)
        connector->link.destroy(connector->link.transport.context);
    free(connector);
}

ConnectorState connector_poll(Connector *connector, ClientLink *link, Problem *problem)
{
    (void)problem;
    *link = connector->link;
    connector->link = (ClientLink){0};
    return CONNECTOR_READY;
}

/* A connector turns a server's name into a link to it. It looks the name up, if the platform needs
 * to, and chooses the transport. The game polls it once a frame, and never sees a socket or an IP
 * address. */
#pragma once

#include "client/game/platform/platform.h"
#include "common/base/transport.h"

typedef struct Connector Connector;

typedef enum ConnectorState { CONNECTOR_WAITING, CONNECTOR_READY, CONNECTOR_FAILED } ConnectorState;

Connector *connector_create(Platform *platform, const Endpoint *server, Micros now);

/* Destroy the link first: it uses the connector to find a server that has moved. Accepts NULL. */
void connector_destroy(Connector *connector);

/* CONNECTOR_READY sets `link`, which the caller then owns, and CONNECTOR_FAILED sets `problem`.
 * Do not poll again after either. */
ConnectorState connector_poll(Connector *connector, ClientLink *link, Problem *problem);

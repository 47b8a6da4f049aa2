/* Checks a server's books: what its pools count must be what its rooms, seats and connections
 * hold. Each gives NULL, or what is wrong. */
#pragma once

#include "server/core/server.h"
#include "server/core/server_state.h"

const char *audit_server(const Server *server);

/* For when everyone has gone and no place is held. */
const char *audit_empty_server(const Server *server);

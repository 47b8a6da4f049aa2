/* The way in: agreeing on a version and keys, and then a seat or a refusal in words. */
#pragma once

#include "server/core/state.h"

/* Both may end the connection. */
void admission_hello(Server *server, Connection *connection, const uint8_t *bytes, size_t size,
                     Micros now);
void admission_join(Server *server, Connection *connection, const Join *join, Micros now);

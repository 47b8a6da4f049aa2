/* The state channel of a seated connection: inputs come in and snapshots go out. */
#pragma once

#include "protocol/input.h"
#include "server/core/state.h"

void exchange_take_input(Connection *connection, const InputMessage *input, Micros now);

/* From the room's ledger, unless rate control skips this one. */
void exchange_send_snapshot(Server *server, Connection *connection, Micros now);

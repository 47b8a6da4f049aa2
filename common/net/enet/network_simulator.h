/* Simulates a bad network, for trying the game without root or a relay. A client's datagrams pass
 * through a socket of this module's, below ENet, so they are delayed, reordered and lost as they
 * would be on a real network. */
#pragma once

#include "common/net/conditions.h"
#include "common/net/enet/server_search.h"

typedef struct NetworkSimulator NetworkSimulator;

/* NULL if the machine gives no socket. It sends to the search's current address, and tells the
 * search what it hears. The search must outlive it. */
NetworkSimulator *network_simulator_create(NetworkConditions conditions, Address bind,
                                           ServerSearch *search);
void network_simulator_destroy(NetworkSimulator *simulator);

/* Where the client sends, in place of the server. */
Address network_simulator_address(const NetworkSimulator *simulator);

/* Takes what has arrived from either side, and passes on what is due. */
void network_simulator_pump(NetworkSimulator *simulator, Micros now);

/* The same, without waiting for anything to be due. */
void network_simulator_drain(NetworkSimulator *simulator, Micros now);

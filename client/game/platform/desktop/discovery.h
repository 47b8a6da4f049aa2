/* Keeps asking the recent servers and the local network who is there. It has a thread of its own,
 * because an answer that waited for the next frame would add that frame to its ping. */
#pragma once

#include "client/game/settings/server_list.h"

typedef struct Discovery Discovery;

/* `lan` is where to look for servers, usually by broadcast. With a port of 0 it does not look. */
Discovery *discovery_start(const Preferences *preferences, Address lan);

/* Accepts NULL. */
void discovery_stop(Discovery *discovery);

/* What is known so far. The recent servers are there from the start. */
void discovery_read(Discovery *discovery, ServerList *list);

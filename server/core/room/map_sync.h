/* The map on the reliable channel: all of it for a newcomer or a new round, and then its changes.
 */
#pragma once

#include "server/core/state.h"

void map_feed_start(Server *server, Connection *connection);

/* A large map goes out a little with each snapshot, so that it floods no link. */
void map_feed_continue(Server *server, Connection *connection);

/* The last tick's changes. In a crowd only those nearby hear at once, and the rest at the catch-up.
 */
void map_feed_publish_changes(Server *server, Room *room);
void map_feed_catch_up(Server *server, Room *room);

/* What members learn over the reliable channel: the rules, the map, each other, scores and the
 * round. A newcomer gets it all, and after that only changes. */
#pragma once

#include "server/core/state.h"

/* To every connected member. The message is encoded once. */
void bulletin_broadcast(Server *server, const Room *room, const Message *message);

void bulletin_welcome(Server *server, Connection *connection, uint32_t last_line);

/* A large map goes out a little with each snapshot, so that it floods no link. */
void bulletin_continue_map(Server *server, Connection *connection);

void bulletin_publish_member(Server *server, const Seat *seat, Presence presence);

/* Each of these sends only if there is something to tell. */
void bulletin_publish_changes(Server *server, Room *room);
void bulletin_publish_round(Server *server, Room *room);
void bulletin_publish_scores(Server *server, Room *room);

/* What members learn over the reliable channel: the rules, each other, scores and the round. A
 * newcomer gets it all, and after that only changes. */
#pragma once

#include "server/core/state.h"

void bulletin_welcome(Server *server, Connection *connection, uint32_t last_line);

/* Whether comings and goings are told at once: not in a crowd, nor after many in a short time. */
bool bulletin_is_prompt(const Room *room);

/* At once, or else within two seconds. */
void bulletin_publish_member(Server *server, const Seat *seat, Presence presence);

/* Each of these sends only if there is something to tell. */
void bulletin_publish_round(Server *server, Room *room);
void bulletin_publish_periodic(Server *server, Room *room);

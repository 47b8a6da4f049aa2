/* Answers a client's questions about the room types and the leaderboards. A board is read off the
 * tick thread, so its answer comes back through queries_send_board. */
#pragma once

#include "server/core/community/community.h"

void queries_take(Community *community, ServerSession *session, const ClientQuery *query,
                  Micros now);

/* It does nothing if the session has ended since it asked. */
void queries_send_board(const Community *community, Handle session, const BoardHeader *header,
                        const BoardRow *rows);

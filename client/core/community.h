/* What a client can ask of a server that has CAPABILITY_COMMUNITY: its room types, its
 * leaderboards, and moderation. What such a server says unasked is in
 * client_room(client)->community. */
#pragma once

#include "client/core/client.h"
#include "client/core/session/server_queries.h"

/* These work both in a room and while browsing. The query goes at an update, as soon as the
 * connection and the server's limits allow, and the answer's `stage` follows it. */
void client_ask_room_types(Client *client);
void client_ask_board(Client *client, const BoardName *name);

/* Never NULL, and valid until the next call into the client. */
const RoomTypeList *client_room_types(const Client *client);
const Leaderboard *client_board(const Client *client);

/* Calls a vote, answers one or acts as a moderator. The server replies with a notice. Gives false
 * if the request is not valid, comes too soon after several others, or has no server to go to. */
bool client_moderate(Client *client, const ModerationRequest *request);

/* Answers the open vote, if it waits for this member. */
void client_vote(Client *client, bool yes);

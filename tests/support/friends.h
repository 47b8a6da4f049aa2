/* Guests that know of rooms and lobbies, as the window does. Each has an address of its own. */
#pragma once

#include "tests/support/match.h"

/* Each adds a guest and settles the match. `room` may be NULL. */
Guest *friend_join_as(Match *match, ClientDesc client);
Guest *friend_join(Match *match, const char *name, const char *room);
Guest *friend_make_room(Match *match, const char *name, const char *room, uint8_t create_flags);

/* Each sends a request, and runs the match until the answer is in. */
void friend_request(Guest *guest, RequestType type, uint32_t value);
void friend_remove(Guest *leader, const Guest *other);

/* Chooses a setting by its key and the label of an option. */
void friend_set(Guest *guest, const char *key, const char *option);

const LobbyState *friend_lobby(const Guest *guest);

/* Why it was refused or dropped, or REASON_COUNT while it is still connected. */
Reason friend_refusal(const Guest *guest);

/* The reverse of room_state_apply: the messages that would give a newcomer the same room state. */
#pragma once

#include "client/core/session/room_state.h"

/* The room must have its whole map. Each message is made in `message`, and passed to `send`. */
void room_describe(const RoomState *room, Message *message,
                   void (*send)(void *context, const Message *message), void *context);

/* What members type into the chat: words for the room, or a command such as /votekick. The window
 * sends the same commands as messages. Both kinds act only on someone who is in the member's room
 * or has just left it, and only if there is no doubt who that is. */
#pragma once

#include "server/core/community/community.h"

/* A line that starts with a slash and is no command is chat like any other, unless a moderator
 * typed it. */
ChatOutcome commands_take_line(Community *community, Seat *seat, const char *text, Micros now);

ChatOutcome commands_take_request(Community *community, Seat *seat,
                                  const ModerationRequest *request, Micros now);

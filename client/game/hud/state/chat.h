/* The chat box holds the room's most recent chat lines and notices, and the line that the player
 * is typing. It handles the keys for typing and sending that line. */
#pragma once

#include "client/core/client.h"
#include "client/game/hud/state/mute_list.h"
#include "client/game/text/text_field.h"

enum { CHAT_LINES = 8 };

typedef struct ChatLine {
    Line line;
    Micros received_at;
} ChatLine;

/* All zero is empty and closed. */
typedef struct ChatBox {
    ChatLine lines[CHAT_LINES]; /* newest first */
    size_t line_count;
    bool typing;
    TextField draft;
    MuteList muted;
} ChatBox;

void chat_add(ChatBox *chat, const Line *line, Micros now);

/* Opens an empty line, or discards the one that is open. */
void chat_set_typing(ChatBox *chat, bool typing);

/* A line that cannot be sent stays open, so that it need not be typed again. "/mute NAME" and
 * "/unmute NAME" are carried out here, except a moderator's, which are for the server. */
void chat_send(ChatBox *chat, Client *client, Micros now);

/* Enter sends the open line, and Escape discards it. Returns true for an event that
 * the game must not also act on. */
bool chat_handle(ChatBox *chat, Client *client, const SDL_Event *event, Micros now);

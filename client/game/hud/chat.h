/* The room's recent lines, and the one that the player is typing. */
#pragma once

#include "client/core/client.h"
#include "client/game/text/text_field.h"

enum { CHAT_LINES = 8 };

typedef struct ChatLine {
    Line line;
    Micros heard;
} ChatLine;

/* All zero is empty and closed. */
typedef struct Chat {
    ChatLine lines[CHAT_LINES]; /* newest first */
    size_t line_count;
    bool typing;
    TextField draft;
} Chat;

void chat_add(Chat *chat, const Line *line, Micros now);

/* Enter starts a line and sends it, and Escape drops it. Gives true for an event that the game must
 * not also act on. */
bool chat_handle(Chat *chat, Client *client, const SDL_Event *event, Micros now);

#include "client/game/hud/state/chat.h"

#include "common/base/text.h"

#include <stdio.h>
#include <string.h>

void chat_add(ChatBox *chat, const Line *line, Micros now)
{
    memmove(&chat->lines[1], &chat->lines[0], (CHAT_LINES - 1) * sizeof chat->lines[0]);
    chat->lines[0] = (ChatLine){*line, now};
    chat->line_count = MIN(chat->line_count + 1, CHAT_LINES);
}

void chat_set_typing(ChatBox *chat, bool typing)
{
    chat->typing = typing;
    chat->draft = text_field_empty(CHAT_SIZE, false);
}

void chat_send(ChatBox *chat, Client *client, Micros now)
{
    char text[CHAT_SIZE];
    text_copy(text, sizeof text, chat->draft.text);
    text_trim(text);
    const char *fault = text[0] ? client_say(client, text) : NULL;
    if (!fault) {
        chat_set_typing(chat, false);
        return;
    }
    Line notice = {.kind = LINE_NOTICE};
    snprintf(notice.text, sizeof notice.text, "The message %s.", fault);
    chat_add(chat, &notice, now);
}

static bool is_enter(const SDL_Event *event)
{
    return event->type == SDL_KEYDOWN && !event->key.repeat &&
           (event->key.keysym.sym == SDLK_RETURN || event->key.keysym.sym == SDLK_KP_ENTER);
}

static bool is_key(const SDL_Event *event, SDL_Keycode key)
{
    return event->type == SDL_KEYDOWN && event->key.keysym.sym == key;
}

bool chat_handle(ChatBox *chat, Client *client, const SDL_Event *event, Micros now)
{
    if (!chat->typing) {
        if (is_enter(event))
            chat_set_typing(chat, true);
        return chat->typing;
    }
    if (text_field_handle(&chat->draft, event))
        return true;
    if (is_enter(event))
        chat_send(chat, client, now);
    else if (is_key(event, SDLK_ESCAPE))
        chat_set_typing(chat, false);
    return event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN;
}

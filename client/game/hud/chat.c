#include "client/game/hud/chat.h"

#include "common/base/text.h"

#include <stdio.h>
#include <string.h>

void chat_add(Chat *chat, const Line *line, Micros now)
{
    memmove(&chat->lines[1], &chat->lines[0], (CHAT_LINES - 1) * sizeof chat->lines[0]);
    chat->lines[0] = (ChatLine){*line, now};
    chat->line_count = MIN(chat->line_count + 1, CHAT_LINES);
}

static void set_typing(Chat *chat, bool typing)
{
    chat->typing = typing;
    chat->draft[0] = '\0';
    if (typing)
        SDL_StartTextInput();
    else
        SDL_StopTextInput();
}

static void append(Chat *chat, const char *text)
{
    size_t length = strlen(chat->draft);
    text_copy_clean(chat->draft + length, sizeof chat->draft - length, text);
}

static void erase_last_character(Chat *chat)
{
    /* Copying into one byte less drops the whole of a character that takes several. */
    size_t length = strlen(chat->draft);
    if (length == 0)
        return;
    char shorter[CHAT_SIZE];
    text_copy(shorter, length, chat->draft);
    text_copy(chat->draft, sizeof chat->draft, shorter);
}

/* A line that cannot be sent stays open, so that it need not be typed again. */
static void send_draft(Chat *chat, Client *client, Micros now)
{
    text_trim(chat->draft);
    const char *fault = chat->draft[0] ? client_say(client, chat->draft) : NULL;
    if (!fault) {
        set_typing(chat, false);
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

bool chat_handle(Chat *chat, Client *client, const SDL_Event *event, Micros now)
{
    if (!chat->typing) {
        if (is_enter(event))
            set_typing(chat, true);
        return chat->typing;
    }
    if (is_enter(event))
        send_draft(chat, client, now);
    else if (is_key(event, SDLK_ESCAPE))
        set_typing(chat, false);
    else if (is_key(event, SDLK_BACKSPACE))
        erase_last_character(chat);
    else if (event->type == SDL_TEXTINPUT)
        append(chat, event->text.text);
    return event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN;
}

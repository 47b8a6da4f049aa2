#include "client/game/hud/hud.h"

#include "client/game/hud/draw.h"

#include <stdlib.h>

struct Hud {
    Chat chat;
};

Hud *hud_create(const Canvas *canvas)
{
    (void)canvas;
    return allocate(1, sizeof(Hud));
}

void hud_destroy(Hud *hud)
{
    free(hud);
}

void hud_hear(Hud *hud, const Event *event, const Lobby *lobby, Micros now)
{
    (void)lobby;
    if (event->type == EVENT_LINE)
        chat_add(&hud->chat, event->line, now);
}

bool hud_handle(Hud *hud, Client *client, const SDL_Event *event, Micros now)
{
    return chat_handle(&hud->chat, client, event, now);
}

bool hud_is_typing(const Hud *hud)
{
    return hud->chat.typing;
}

void hud_draw(Hud *hud, const Frame *frame)
{
    draw_hud(frame);
    draw_chat(frame, &hud->chat);
    if (frame->shows_scoreboard)
        draw_scoreboard(frame);
}

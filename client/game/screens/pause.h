/* Lays out and draws the pause menu, which edits the most used preferences in place. */
#pragma once

#include "client/core/session/room_state.h"
#include "client/game/menu/draw_context.h"
#include "client/game/menu/menu.h"
#include "client/game/settings/preferences.h"

typedef struct PauseDesc {
    const RoomState *room;
    bool offers_quit;
    bool runs_server; /* so leaving ends the game for everyone */
    bool offers_invite;
    bool is_recording;
} PauseDesc;

void pause_menu(Menu *menu, Preferences *preferences, Viewport viewport, PauseDesc desc);
void pause_draw(const DrawContext *context, const char *fingerprint, PauseDesc desc);

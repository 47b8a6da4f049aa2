/* Holds the state of the screens that are about rooms, and calls the right module in
 * client/game/rooms to lay out and draw each. */
#pragma once

#include "client/game/rooms/board_screen.h"
#include "client/game/rooms/greeting_screen.h"
#include "client/game/rooms/moderation_form.h"
#include "client/game/rooms/player_list.h"
#include "client/game/rooms/room_forms.h"
#include "client/game/rooms/room_settings.h"
#include "client/game/screens/screen.h"

typedef struct RoomScreens {
    Client *client; /* the owner keeps it up to date; NULL without a connection */
    const BestKeeper *bests;
    RoomForms forms;
    RoomSettingsScreen settings;
    PlayerList players;
    ModerationForm moderation;
    BoardScreen board;
    GreetingScreen greeting;
    Problem message; /* why the last attempt failed, or empty */
    size_t first;    /* the row at the top of the page */
    ListPanel list;  /* as last laid out */
} RoomScreens;

/* `name` is the field of the player's name. */
void room_screens_menu(RoomScreens *screens, Screen screen, Menu *menu, TextField *name,
                       Viewport viewport, Micros now);

/* Carries out an action that does not lead to another screen, and ignores any other. */
void room_screens_act(RoomScreens *screens, Screen screen, MenuAction action, const MenuItem *item,
                      Micros now);

/* Draws the menu too. */
void room_screens_draw(const RoomScreens *screens, Screen screen, const Menu *menu,
                       const DrawContext *context);

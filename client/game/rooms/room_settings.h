/* The screen of a room that has a lobby: the player's colour, and the settings that its leader
 * chooses. The server describes the settings, so this screen can show any that it adds. */
#pragma once

#include "client/core/client.h"
#include "client/game/rooms/list_panel.h"

/* All zero is ready. The menu points into it. */
typedef struct RoomSettingsScreen {
    bool is_solo; /* set by the owner; it hides the settings that say who may join */
    int32_t values[SETTINGS_MAX];
    const char *options[SETTINGS_MAX][SETTING_OPTIONS_MAX];
    int32_t colour_choice; /* an index of the next two, which hold the colours that are free */
    uint32_t colours[LOBBY_COLOURS];
    const char *colour_names[LOBBY_COLOURS];
    /* A choice stays on the screen until the server has had time to answer. */
    Micros own_choice_until;
} RoomSettingsScreen;

ListPanel room_settings_menu(RoomSettingsScreen *screen, Menu *menu, const RoomState *room,
                             size_t first, Viewport viewport, Micros now);
const char *room_settings_note(const RoomState *room);

/* Draws what goes over the menu. */
void room_settings_draw_swatch(const RoomSettingsScreen *screen, const Menu *menu,
                               const DrawContext *context);

/* Asks the server for what the player has chosen in an item that gave ACTION_CHANGE_ROOM. */
void room_settings_send(RoomSettingsScreen *screen, const MenuItem *item, Client *client,
                        Micros now);

/* The screen that lists a room's members. Anyone can mute another's chat for themselves, and the
 * leader can remove them. It also leads to moderation_form.h, and answers an open vote. An item's
 * `index` is its member's number. */
#pragma once

#include "client/core/client.h"
#include "client/game/rooms/list_panel.h"

typedef struct PlayerList {
    bool (*is_muted)(const void *context, uint32_t member);
    const void *context;
    /* Removing someone takes a second press. This is the request that the first one made. */
    LobbyRequest removal;
} PlayerList;

ListPanel player_list_menu(const PlayerList *players, Menu *menu, const RoomState *room,
                           size_t first, Viewport viewport, Micros now);
void player_list_draw(const PlayerList *players, const ListPanel *list, const DrawContext *context,
                      const RoomState *room);

/* Takes a press of a member's "remove" button. */
void player_list_remove(PlayerList *players, uint32_t number, Client *client);

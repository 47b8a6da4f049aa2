#include "server/core/lobby/listing.h"

#include "common/base/text.h"
#include "server/core/lobby/lobby.h"
#include "server/core/lobby/status.h"

typedef enum ListingGroup { GROUP_MADE, GROUP_WITH_SPACE, GROUP_FULL, GROUP_UNLISTED } ListingGroup;

static ListingGroup group_of(const Room *room)
{
    if (room->lobby)
        return room->lobby->settings.values[SETTING_PUBLIC] ? GROUP_MADE : GROUP_UNLISTED;
    if (!room->is_automatic)
        return GROUP_UNLISTED;
    return room_has_space(room, false) ? GROUP_WITH_SPACE : GROUP_FULL;
}

static RoomRow describe(const RoomDirectory *directory, const Room *room)
{
    RoomRow row = {
        .players = room->members.players,
        .max_players = room->max_players,
        .wave = MIN(world_round(room->world)->wave, UINT16_MAX),
        .flags = room->lobby ? status_flags(room->lobby) : 0,
    };
    text_copy(row.name, sizeof row.name, room->name);
    text_copy(row.mode, sizeof row.mode, room->title);
    if (lobby_is_open(room)) {
        row.flags |= ROOM_IN_LOBBY;
        text_copy(row.mode, sizeof row.mode,
                  settings_config(&room->lobby->settings, &directory->desc).title);
    }
    return row;
}

void listing_write(const RoomDirectory *directory, uint32_t first, RoomList *list)
{
    list->total = list->count = 0;
    POOL_EACH (const Room, room, &directory->rooms)
        list->total += group_of(room) != GROUP_UNLISTED;
    list->first = first < list->total ? first : MAX(list->total, ROOM_ROWS) - ROOM_ROWS;
    uint32_t position = 0;
    for (ListingGroup group = 0; group < GROUP_UNLISTED; group++)
        POOL_EACH (const Room, room, &directory->rooms)
            if (list->count < ROOM_ROWS && group_of(room) == group && position++ >= list->first)
                list->rows[list->count++] = describe(directory, room);
}

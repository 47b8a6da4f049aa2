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

RoomRow listing_describe(const Room *room)
{
    RoomRow row = {
        .players = room->members.players,
        .max_players = room->max_players,
        .wave = MIN(world_round(room->world)->wave, UINT16_MAX),
        .flags = status_flags(room) | (lobby_is_open(room) ? ROOM_IN_LOBBY : 0),
    };
    text_copy(row.name, sizeof row.name, room->name);
    text_copy(row.mode, sizeof row.mode, lobby_type_shown(room)->title);
    return row;
}

RoomRow listing_describe_empty(const RoomConfig *type)
{
    RoomRow row = {.max_players = (uint32_t)type->size,
                   .flags = type->password[0] ? ROOM_HAS_PASSWORD : 0};
    text_copy(row.name, sizeof row.name, type->name);
    text_copy(row.mode, sizeof row.mode, type->title);
    return row;
}

/* A player may have had the name before the type did, and their room is not this type's to list. */
static bool lists_open_room(const RoomDirectory *directory, const RoomConfig *type,
                            const Room **room)
{
    *room = type->always_open ? directory_find(directory, type->name) : NULL;
    return type->always_open && (!*room || (*room)->is_always_open);
}

void listing_write(const RoomDirectory *directory, uint32_t first, RoomList *list)
{
    const Room *open_room;
    list->total = list->count = 0;
    CATALOG_EACH (type, &directory->catalog)
        list->total += lists_open_room(directory, type, &open_room);
    POOL_EACH (const Room, room, &directory->rooms)
        list->total += group_of(room) != GROUP_UNLISTED;
    list->first = first < list->total ? first : MAX(list->total, ROOM_ROWS) - ROOM_ROWS;

    uint32_t position = 0;
    CATALOG_EACH (type, &directory->catalog)
        if (list->count < ROOM_ROWS && lists_open_room(directory, type, &open_room) &&
            position++ >= list->first)
            list->rows[list->count++] =
                open_room ? listing_describe(open_room) : listing_describe_empty(type);
    for (ListingGroup group = 0; group < GROUP_UNLISTED; group++)
        POOL_EACH (const Room, room, &directory->rooms)
            if (list->count < ROOM_ROWS && group_of(room) == group && position++ >= list->first)
                list->rows[list->count++] = listing_describe(room);
}

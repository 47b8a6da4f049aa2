/* The settings that a room's leader chooses. Each is a choice among a few options, which the server
 * names. Those that change the rules take effect when the next round starts. */
#pragma once

#include "protocol/room_messages.h"
#include "server/core/types/catalog.h"
#include "server/core/types/variation.h"

typedef enum SettingIndex {
    SETTING_MODE,
    SETTING_DIFFICULTY,
    SETTING_ARENA,
    SETTING_FRIENDLY_FIRE,
    SETTING_PLAYERS,
    SETTING_PUBLIC,
    SETTING_LOCKED,
    SETTING_MAP, /* the last, since only a server with maps has it */
    SETTING_COUNT,
} SettingIndex;

typedef struct RoomSettings {
    RoomConfig type;   /* what SETTING_MODE stands for */
    uint32_t capacity; /* of the room, which is enough for any type that it could change to */
    uint8_t values[SETTING_COUNT];
    char map[MAP_NAME_SIZE]; /* what SETTING_MAP stands for; empty for the type's own */
    SettingIndex count;      /* of those that it has; it never falls, as clients cannot drop one */
} RoomSettings;

/* These play the type's own game, unchanged. */
RoomSettings settings_default(const Catalog *catalog, const RoomConfig *type, bool is_public);

/* Gives NULL, or why the option cannot be chosen in a room that has this many players. */
const char *settings_choose(RoomSettings *settings, const Catalog *catalog, uint32_t index,
                            uint32_t value, uint32_t players);

/* Call it when the catalog has changed. A room keeps a type that is gone. */
void settings_follow_catalog(RoomSettings *settings, const Catalog *catalog);

Setting settings_describe(const RoomSettings *settings, const Catalog *catalog, SettingIndex index);
Variation settings_variation(const RoomSettings *settings);

/* The map for a round, or NULL for a generated arena. */
const DrawnMap *settings_map(const RoomSettings *settings, const Catalog *catalog, uint32_t round);

uint32_t settings_max_players(const RoomSettings *settings);

/* The settings that a room's leader chooses. Each is a choice among a few options, which the server
 * names. Those that change the rules take effect when the next round starts. */
#pragma once

#include "server/core/room/directory.h"

typedef enum SettingIndex {
    SETTING_MODE,
    SETTING_DIFFICULTY,
    SETTING_ARENA,
    SETTING_FRIENDLY_FIRE,
    SETTING_PLAYERS,
    SETTING_PUBLIC,
    SETTING_LOCKED,
    SETTING_COUNT,
} SettingIndex;

typedef struct RoomSettings {
    uint8_t values[SETTING_COUNT];
} RoomSettings;

/* These play the host's own game, unchanged. */
RoomSettings settings_default(const DirectoryDesc *desc, bool is_public);

/* Gives false if there is no such setting or option. */
bool settings_choose(RoomSettings *settings, const DirectoryDesc *desc, uint32_t index,
                     uint32_t value);

Setting settings_describe(const RoomSettings *settings, const DirectoryDesc *desc,
                          SettingIndex index);
RoomConfig settings_config(const RoomSettings *settings, const DirectoryDesc *desc);
uint32_t settings_max_players(const RoomSettings *settings);

#include "server/core/lobby/settings.h"

#include "common/base/text.h"
#include "server/core/lobby/variation.h"

#include <stdio.h>

/* A setting with no options here gets them from the server's configuration. */
static const struct {
    const char *key, *label, *options[3];
} table[SETTING_COUNT] = {
    [SETTING_MODE] = {"mode", "Game"},
    [SETTING_DIFFICULTY] = {"difficulty", "Difficulty", {"Easy", "Normal", "Hard"}},
    [SETTING_ARENA] = {"arena", "Arena", {"Small", "Medium", "Large"}},
    [SETTING_FRIENDLY_FIRE] = {"friendly_fire", "Friendly fire", {"Off", "On"}},
    [SETTING_PLAYERS] = {"players", "Most players"},
    [SETTING_PUBLIC] = {"public", "Listed", {"Private", "Public"}},
    [SETTING_LOCKED] = {"locked", "Door", {"Open", "Locked"}},
};
_Static_assert((int)SETTING_COUNT <= SETTINGS_MAX, "a client has room for every setting");
_Static_assert((int)LOBBY_MAX_PLAYERS <= CAMPAIGN_MAX_PLAYERS, "any lobby can choose the campaign");

static uint32_t room_size(const DirectoryDesc *desc)
{
    return (uint32_t)MIN(desc->default_room.size, LOBBY_MAX_PLAYERS);
}

static uint32_t option_count(const DirectoryDesc *desc, SettingIndex index)
{
    if (index == SETTING_MODE)
        return 1 + (uint32_t)desc->other_game_count;
    if (index == SETTING_PLAYERS)
        return room_size(desc);
    return table[index].options[2] ? 3 : 2;
}

static const RoomConfig *game_of(const DirectoryDesc *desc, uint32_t option)
{
    return option == 0 ? &desc->default_room : &desc->other_games[option - 1];
}

RoomSettings settings_default(const DirectoryDesc *desc, bool is_public)
{
    return (RoomSettings){{
        [SETTING_DIFFICULTY] = (uint8_t)desc->default_room.rules.campaign.difficulty,
        [SETTING_ARENA] = ARENA_MEDIUM - ARENA_SMALL,
        [SETTING_PLAYERS] = (uint8_t)(room_size(desc) - 1),
        [SETTING_PUBLIC] = is_public,
    }};
}

bool settings_choose(RoomSettings *settings, const DirectoryDesc *desc, uint32_t index,
                     uint32_t value)
{
    if (index >= SETTING_COUNT || value >= option_count(desc, index))
        return false;
    settings->values[index] = (uint8_t)value;
    return true;
}

Setting settings_describe(const RoomSettings *settings, const DirectoryDesc *desc,
                          SettingIndex index)
{
    Setting setting = {
        .index = index, .value = settings->values[index], .count = option_count(desc, index)};
    text_copy(setting.key, sizeof setting.key, table[index].key);
    text_copy(setting.label, sizeof setting.label, table[index].label);
    for (uint32_t i = 0; i < setting.count; i++) {
        if (index == SETTING_PLAYERS)
            snprintf(setting.options[i], LABEL_SIZE, "%u", i + 1);
        else
            text_copy(setting.options[i], LABEL_SIZE,
                      index == SETTING_MODE ? game_of(desc, i)->title : table[index].options[i]);
    }
    return setting;
}

RoomConfig settings_config(const RoomSettings *settings, const DirectoryDesc *desc)
{
    const uint8_t *values = settings->values;
    RoomConfig config = *game_of(desc, values[SETTING_MODE]);
    Variation variation = {
        .difficulty = DIFFICULTY_EASY + values[SETTING_DIFFICULTY],
        .arena = ARENA_SMALL + values[SETTING_ARENA],
        .friendly_fire = values[SETTING_FRIENDLY_FIRE],
    };
    config.rules = variation_apply(variation, config.mode, &config.rules);
    config.size = (int32_t)room_size(desc);
    return config;
}

uint32_t settings_max_players(const RoomSettings *settings)
{
    return settings->values[SETTING_PLAYERS] + 1U;
}

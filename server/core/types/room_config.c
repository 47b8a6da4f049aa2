#include "server/core/types/room_config.h"

#include <string.h>

bool room_config_plays_alike(const RoomConfig *a, const RoomConfig *b)
{
    return a->mode == b->mode && a->arenas.context == b->arenas.context &&
           memcmp(&a->rules, &b->rules, sizeof a->rules) == 0;
}

uint8_t room_config_difficulty(const RoomConfig *config)
{
    return config->mode == MODE_CAMPAIGN ? (uint8_t)config->rules.campaign.difficulty
                                         : CAMPAIGN_NORMAL;
}

uint8_t room_config_flags(const RoomConfig *config)
{
    bool daily = config->mode == MODE_CAMPAIGN && config->rules.campaign.daily;
    return (config->password[0] ? TYPE_HAS_PASSWORD : 0) |
           (config->always_open ? TYPE_ALWAYS_OPEN : 0) | (daily ? TYPE_DAILY : 0) |
           (config->key.changed_rules ? TYPE_CHANGED_RULES : 0);
}

#include "server/core/types/room_config.h"

#include "common/base/text.h"

#include <string.h>

_Static_assert((int)MAP_NAME_SIZE == LABEL_SIZE, "a map's name travels as a label");

bool room_config_plays_alike(const RoomConfig *a, const RoomConfig *b)
{
    return a->mode == b->mode && rotation_equal(&a->rotation, &b->rotation) &&
           (a->rotation.count == 0 || memcmp(a->host_has_set, b->host_has_set, RULES_MAX) == 0) &&
           memcmp(&a->rules, &b->rules, sizeof a->rules) == 0;
}

static bool is_in_force(const RoomConfig *config, const MapRule *rule)
{
    return !config->host_has_set[rule->option - rules_options];
}

Rules room_config_rules(const RoomConfig *config, const DrawnMap *map)
{
    Rules rules = config->rules;
    for (size_t i = 0; map && i < map->rule_count; i++)
        if (is_in_force(config, &map->rules[i]))
            option_store(map->rules[i].option, &rules, map->rules[i].value);
    return rules;
}

MapKey room_config_map_key(const RoomConfig *config, const DrawnMap *map)
{
    MapKey key = {0};
    if (!map)
        return key;
    text_copy(key.name, sizeof key.name, map->name);
    key.hash = map->layout_hash;
    for (size_t i = 0; i < map->rule_count; i++)
        key.hash += is_in_force(config, &map->rules[i]) ? map->rules[i].hash : 0;
    return key;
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

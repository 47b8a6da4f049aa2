#include "server/app/config/config_change.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/options/names.h"

#include <fnmatch.h>
#include <stdio.h>
#include <string.h>

typedef enum ChangeTime { AT_ONCE, NEXT_ROUND, NEW_ROOMS, AFTER_RESTART } ChangeTime;

static const char *const list_names[] = {"changed", "next_round", "new_rooms", "needs_restart"};

/* Any other option of the server's needs a restart. */
#define LIVE_OPTIONS                                                                              \
    "@(name|password|admin_token|motd|max_players|max_spectators|max_per_address|resume_seconds|" \
    "idle_seconds|drain_seconds|log_level|room_types|maps|allow_list|chat_log|vote_kick|"         \
    "keep_rounds_days|leaderboard_page|snapshot_rate|record|keep_replays_mb)"

/* A room's members and entities are given their space when it opens. */
#define ROOM_OPTIONS "@(room_size|*_pool|*_pool_max)"

static bool is_among(const char *pattern, const char *name)
{
    return fnmatch(pattern, name, FNM_EXTMATCH) == 0;
}

static ChangeTime time_of_rule(const Option *rule)
{
    return is_among(ROOM_OPTIONS, rule->name) ? NEW_ROOMS : NEXT_ROUND;
}

static ChangeTime time_of(const Config *running, const Config *fresh, size_t position)
{
    const OptionSetting *setting = &running->options.settings[position];
    const char *name = setting->option->name;
    if (strcmp(name, "max_players") == 0 && fresh->server.max_players > running->capacity)
        return AFTER_RESTART;
    if (setting->group != running->groups || is_among("@(preset|room_size|map)", name))
        return time_of_rule(setting->option);
    return is_among(LIVE_OPTIONS, name) ? AT_ONCE : AFTER_RESTART;
}

static void add_change(json_t *changes, ChangeTime time, const char *room_type, const char *setting,
                       const char *from, const char *to)
{
    json_array_append_new(json_object_get(changes, list_names[time]),
                          json_pack("{ss* ss ss ss}", "room_type", room_type, "setting", setting,
                                    "from", from, "to", to));
}

typedef struct ShownValue {
    char text[MOTD_SIZE];
} ShownValue;

static const char *hide(const char *secret)
{
    return secret[0] ? OPTIONS_HIDDEN : "";
}

static ShownValue show(const Option *option, const void *values)
{
    ShownValue shown;
    option_format(option, values, shown.text, sizeof shown.text);
    if (option->secret)
        text_copy(shown.text, sizeof shown.text, hide(shown.text));
    return shown;
}

/* An option with no initial value is worked out afresh unless it is set, and may be random. */
static bool is_unset(const OptionSetting *setting)
{
    return !setting->option->initial && setting->source == SOURCE_INITIAL;
}

static void compare_setting(json_t *changes, const Config *running, const Config *fresh,
                            size_t position)
{
    const OptionSetting *was = &running->options.settings[position];
    const OptionSetting *is = &fresh->options.settings[position];
    const Option *option = was->option;
    if (is->overrides_file)
        log_write(LOG_WARNING, "%s in the file has no effect, because %s is set", option->name,
                  option_name_for(is->source, option->name).text);
    bool follows_preset = was->source < SOURCE_FILE && is->source < SOURCE_FILE;
    if (follows_preset || (is_unset(was) == is_unset(is) &&
                           option_equal(option, was->group->values, is->group->values)))
        return;
    add_change(changes, time_of(running, fresh, position), NULL, option->name,
               is_unset(was) ? "" : show(option, was->group->values).text,
               is_unset(is) ? "" : show(option, is->group->values).text);
}

static void compare_text(json_t *changes, ChangeTime time, const char *type, const char *setting,
                         const char *was, const char *is)
{
    if (strcmp(was, is) != 0)
        add_change(changes, time, type, setting, was, is);
}

static ShownValue show_rotation(const Rotation *rotation)
{
    ShownValue shown = {""};
    for (uint32_t i = 0; i < rotation->count; i++)
        text_append(shown.text, sizeof shown.text, ", ", rotation->names[i]);
    return shown;
}

static void add_map_change(json_t *changes, ChangeTime time, const DrawnMap *map, const char *from,
                           const char *to)
{
    char setting[sizeof "maps." + MAP_NAME_SIZE];
    snprintf(setting, sizeof setting, "maps.%s", map->name);
    add_change(changes, time, NULL, setting, from, to);
}

static void compare_maps(json_t *changes, const MapLibrary *running, const MapLibrary *fresh)
{
    for (uint32_t i = 0; i < running->count; i++) {
        const DrawnMap *was = running->maps[i], *is = map_library_find(fresh, was->name);
        if (!is)
            add_map_change(changes, AT_ONCE, was, "on", "off");
        else if (!drawn_map_equal(was, is))
            add_map_change(changes, NEXT_ROUND, was, "old", "edited");
    }
    for (uint32_t i = 0; i < fresh->count; i++)
        if (!map_library_find(running, fresh->maps[i]->name))
            add_map_change(changes, AT_ONCE, fresh->maps[i], "off", "on");
}

static void compare_type(json_t *changes, const RoomConfig *was, const RoomConfig *is)
{
    const char *name = is->name;
    compare_text(changes, AT_ONCE, name, "title", was->title, is->title);
    compare_text(changes, AT_ONCE, name, "description", was->description, is->description);
    compare_text(changes, AT_ONCE, name, "always_open", was->always_open ? "on" : "off",
                 is->always_open ? "on" : "off");
    if (strcmp(was->password, is->password) != 0)
        add_change(changes, AT_ONCE, name, "password", hide(was->password), hide(is->password));
    const Option size = {
        .type = OPTION_NUMBER, .offset = offsetof(RoomConfig, size), .max = INT32_MAX};
    compare_text(changes, NEW_ROOMS, name, "size", show(&size, was).text, show(&size, is).text);
    compare_text(changes, NEXT_ROUND, name, "preset", was->key.preset, is->key.preset);
    compare_text(changes, NEXT_ROUND, name, "map", show_rotation(&was->rotation).text,
                 show_rotation(&is->rotation).text);
    bool has_same_preset = strcmp(was->key.preset, is->key.preset) == 0;
    for (const Option *rule = rules_options;
         has_same_preset && rule < rules_options + rules_option_count; rule++)
        compare_text(changes, time_of_rule(rule), name, rule->name, show(rule, &was->rules).text,
                     show(rule, &is->rules).text);
}

/* Only among those that have a file. */
static const RoomConfig *find_type(const Config *config, const RoomConfig *wanted)
{
    for (size_t i = 0; i < config->server.other_type_count; i++)
        if (config->other_types[i].key.type[0] &&
            text_names_match(config->other_types[i].name, wanted->name))
            return &config->other_types[i];
    return NULL;
}

json_t *config_compare(const Config *running, const Config *fresh)
{
    json_t *changes = json_object();
    for (size_t i = 0; i < COUNT_OF(list_names); i++)
        json_object_set_new(changes, list_names[i], json_array());
    for (size_t i = 0; i < running->options.setting_count; i++)
        compare_setting(changes, running, fresh, i);
    for (size_t i = 0; i < running->server.other_type_count; i++) {
        const RoomConfig *was = &running->other_types[i], *is = find_type(fresh, was);
        if (was->key.type[0] && is)
            compare_type(changes, was, is);
        else if (was->key.type[0])
            add_change(changes, AT_ONCE, was->name, "offered", "on", "off");
    }
    for (size_t i = 0; i < fresh->server.other_type_count; i++) {
        const RoomConfig *is = &fresh->other_types[i];
        if (is->key.type[0] && !find_type(running, is))
            add_change(changes, AT_ONCE, is->name, "offered", "off", "on");
    }
    compare_maps(changes, &running->server.maps, &fresh->server.maps);
    return changes;
}

void config_adopt(Config *running, const Config *fresh)
{
    for (size_t i = 0; i < running->options.setting_count; i++) {
        OptionSetting *was = &running->options.settings[i];
        const OptionSetting *is = &fresh->options.settings[i];
        if (time_of(running, fresh, i) == AFTER_RESTART)
            continue;
        option_copy(was->option, was->group->values, is->group->values);
        was->source = is->source;
    }
    running->server.room = fresh->server.room;
    map_library_assign(&running->server.maps, &fresh->server.maps);
    running->server.limits_spectators = fresh->server.limits_spectators;
    running->server.other_type_count = fresh->server.other_type_count;
    memcpy(running->other_types, fresh->other_types, sizeof running->other_types);
}

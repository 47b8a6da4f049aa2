#include "server/core/lobby/settings.h"

#include "common/base/text.h"
#include "server/core/lobby/map_choice.h"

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
    [SETTING_MAP] = {"map", "Map"},
};

_Static_assert((int)SETTING_COUNT <= SETTINGS_MAX, "a client has room for every setting");
_Static_assert((int)LOBBY_MAX_PLAYERS <= CAMPAIGN_MAX_PLAYERS, "any lobby can choose the campaign");

typedef struct TypeChoices {
    const RoomConfig *types[SETTING_OPTIONS_MAX];
    uint32_t count, own;
} TypeChoices;

/* A room cannot change to or from a type that has a password, since it guards the room's door. */
static TypeChoices type_choices(const RoomSettings *settings, const Catalog *catalog)
{
    TypeChoices choices = {.own = UINT32_MAX};
    const RoomConfig *own = catalog_successor(catalog, &settings->type);
    CATALOG_EACH (type, catalog) {
        if (type->password[0] || settings->type.password[0] ||
            choices.count == SETTING_OPTIONS_MAX - 1)
            continue;
        if (type == own)
            choices.own = choices.count;
        choices.types[choices.count++] = type;
    }
    if (choices.own == UINT32_MAX) {
        choices.own = choices.count++;
        choices.types[choices.own] = &settings->type;
    }
    return choices;
}

static uint32_t size_of(const RoomSettings *settings, const RoomConfig *type)
{
    return MIN((uint32_t)type->size, settings->capacity);
}

static uint32_t option_count(const RoomSettings *settings, const Catalog *catalog,
                             SettingIndex index)
{
    if (index == SETTING_MODE)
        return type_choices(settings, catalog).count;
    if (index == SETTING_MAP)
        return map_choices(&catalog->maps, &settings->type.rotation).count;
    if (index == SETTING_PLAYERS)
        return size_of(settings, &settings->type);
    return table[index].options[2] ? 3 : 2;
}

RoomSettings settings_default(const Catalog *catalog, const RoomConfig *type, bool is_public)
{
    RoomSettings settings = {.type = *type,
                             .count = catalog->maps.count ? SETTING_COUNT : SETTING_MAP};
    TypeChoices choices = type_choices(&settings, catalog);
    for (uint32_t i = 0; i < choices.count; i++)
        settings.capacity = MAX(settings.capacity, (uint32_t)choices.types[i]->size);
    settings.capacity = MIN(settings.capacity, LOBBY_MAX_PLAYERS);
    settings.values[SETTING_MODE] = (uint8_t)choices.own;
    settings.values[SETTING_DIFFICULTY] = (uint8_t)type->rules.campaign.difficulty;
    settings.values[SETTING_ARENA] = ARENA_MEDIUM - ARENA_SMALL;
    settings.values[SETTING_PLAYERS] = (uint8_t)(size_of(&settings, type) - 1);
    settings.values[SETTING_PUBLIC] = is_public;
    return settings;
}

static void take_map(RoomSettings *settings, const MapChoices *choices, uint32_t position)
{
    settings->values[SETTING_MAP] = (uint8_t)position;
    text_copy(settings->map, sizeof settings->map, choices->names[position]);
}

/* The leader's choices stay, except where the new type has its own idea of them. */
static void take_type(RoomSettings *settings, const Catalog *catalog, const RoomConfig *type)
{
    uint8_t *values = settings->values;
    uint32_t most = settings_max_players(settings);
    if (most == size_of(settings, &settings->type) || most > size_of(settings, type))
        values[SETTING_PLAYERS] = (uint8_t)(size_of(settings, type) - 1);
    if (type->rules.campaign.difficulty != settings->type.rules.campaign.difficulty)
        values[SETTING_DIFFICULTY] = (uint8_t)type->rules.campaign.difficulty;
    if (type != &settings->type)
        settings->type = *type;
    MapChoices maps = map_choices(&catalog->maps, &type->rotation);
    take_map(settings, &maps, map_choices_position(&maps, settings->map));
    values[SETTING_MODE] = (uint8_t)type_choices(settings, catalog).own;
}

const char *settings_choose(RoomSettings *settings, const Catalog *catalog, uint32_t index,
                            uint32_t value, uint32_t players)
{
    if (index >= settings->count || value >= option_count(settings, catalog, index))
        return "The room has no such setting.";
    if (index == SETTING_MAP) {
        MapChoices maps = map_choices(&catalog->maps, &settings->type.rotation);
        take_map(settings, &maps, value);
        return NULL;
    }
    if (index != SETTING_MODE) {
        settings->values[index] = (uint8_t)value;
        return NULL;
    }
    /* A leader steps through the types one by one, so one that is too small is passed over. */
    TypeChoices choices = type_choices(settings, catalog);
    bool goes_back = (value + 1) % choices.count == choices.own;
    uint32_t fitting = value;
    while (fitting != choices.own && size_of(settings, choices.types[fitting]) < players)
        fitting = (fitting + (goes_back ? choices.count - 1 : 1)) % choices.count;
    if (choices.types[fitting]->rotation.count > 0 &&
        !rotation_equal(&choices.types[fitting]->rotation, &settings->type.rotation))
        settings->map[0] = '\0';
    take_type(settings, catalog, choices.types[fitting]);
    return fitting == value ? NULL : "That game is for fewer players than are here.";
}

void settings_follow_catalog(RoomSettings *settings, const Catalog *catalog)
{
    const RoomConfig *successor = catalog_successor(catalog, &settings->type);
    take_type(settings, catalog, successor ? successor : &settings->type);
    if (catalog->maps.count > 0)
        settings->count = SETTING_COUNT;
}

Setting settings_describe(const RoomSettings *settings, const Catalog *catalog, SettingIndex index)
{
    Setting setting = {.index = index,
                       .value = settings->values[index],
                       .count = option_count(settings, catalog, index)};
    text_copy(setting.key, sizeof setting.key, table[index].key);
    text_copy(setting.label, sizeof setting.label, table[index].label);
    TypeChoices choices = type_choices(settings, catalog);
    MapChoices maps = map_choices(&catalog->maps, &settings->type.rotation);
    for (uint32_t i = 0; i < setting.count; i++) {
        if (index == SETTING_MAP)
            text_copy(setting.options[i], LABEL_SIZE, maps.titles[i]);
        else if (index == SETTING_PLAYERS)
            snprintf(setting.options[i], LABEL_SIZE, "%u", i + 1);
        else
            text_copy(setting.options[i], LABEL_SIZE,
                      index == SETTING_MODE ? choices.types[i]->title : table[index].options[i]);
    }
    return setting;
}

Variation settings_variation(const RoomSettings *settings)
{
    const uint8_t *values = settings->values;
    return (Variation){
        .difficulty = DIFFICULTY_EASY + values[SETTING_DIFFICULTY],
        .arena = ARENA_SMALL + values[SETTING_ARENA],
        .friendly_fire = values[SETTING_FRIENDLY_FIRE],
    };
}

const DrawnMap *settings_map(const RoomSettings *settings, const Catalog *catalog, uint32_t round)
{
    return settings->map[0] ? map_library_find(&catalog->maps, settings->map)
                            : catalog_map(catalog, &settings->type, round);
}

uint32_t settings_max_players(const RoomSettings *settings)
{
    return settings->values[SETTING_PLAYERS] + 1U;
}

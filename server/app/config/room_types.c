#include "server/app/config/room_types.h"

#include "common/base/log.h"
#include "common/base/text.h"
#include "common/options/file.h"
#include "server/app/config/config_warnings.h"
#include "server/app/config/map_loader.h"
#include "server/core/server.h"
#include "server/model/stable_hash.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SUFFIX ".ini"
/* What may lie beside the types without a warning: notes, backups, and maps with their tilesets. */
#define OTHER_FILES "@(readme*|*~|*.@(bak|md|tmx|tmj|tsx|tsj|tx|tj|png)|maps)"

enum { RULE_TEXT_SIZE = 128 };

typedef struct TypeFile {
    RoomConfig type;
    int32_t preset;
    char map_list[MAP_LIST_SIZE];
} TypeFile;

typedef struct TypeFolder {
    const char *path;
    Preset preset;
    MapLibrary *maps;
} TypeFolder;

/* clang-format off */
#define AT(field) .offset = offsetof(TypeFile, field)
#define TEXT(field) .type = OPTION_TEXT, AT(field), .size = sizeof(((TypeFile *)0)->field)
#define SIZE .type = OPTION_NUMBER, AT(type.size), .min = 1, .max = SERVER_MAX_ROOM_SIZE, .initial = "16"

static const Option type_options[] = {
    {.name = "title", TEXT(type.title)},
    {.name = "description", TEXT(type.description)},
    {.name = "preset", .type = OPTION_CHOICE, AT(preset), .words = preset_names},
    {.name = "size", SIZE},
    {.name = "room_size", SIZE}, /* as the server's own file calls it */
    {.name = "map", TEXT(map_list)},
    {.name = "maps", TEXT(map_list)}, /* as one might write for a rotation */
    {.name = "password", TEXT(type.password), .secret = true},
    {.name = "always_open", .type = OPTION_SWITCH, AT(type.always_open)},
};
/* clang-format on */

void room_type_apply_preset(Options *options, Preset preset)
{
    Rules plain = rules_default(), rules = preset_rules(preset);
    for (const Option *rule = rules_options; rule < rules_options + rules_option_count; rule++) {
        if (option_equal(rule, &rules, &plain))
            continue;
        char text[RULE_TEXT_SIZE];
        option_format(rule, &rules, text, sizeof text);
        options_preset(options, rule->name, text);
    }
}

void room_type_apply_campaign_size(Options *options)
{
    char text[RULE_TEXT_SIZE];
    snprintf(text, sizeof text, "%d", CAMPAIGN_ROOM_SIZE);
    options_preset(options, "room_size", text);
}

void room_type_note_set_rules(RoomConfig *type, const Options *options)
{
    ASSERT(rules_option_count <= RULES_MAX);
    for (size_t i = 0; i < rules_option_count; i++)
        type->host_has_set[i] = options_source(options, rules_options[i].name) >= SOURCE_FILE;
}

/* This is stored with each round. Difficulty has boards of its own. */
static uint64_t hash_changed_rules(const Rules *rules, Preset preset)
{
    Rules unchanged = preset_rules(preset);
    uint64_t sum = 0;
    for (const Option *rule = rules_options; rule < rules_options + rules_option_count; rule++)
        if (!option_equal(rule, rules, &unchanged) && strcmp(rule->name, "difficulty") != 0)
            sum += rule_hash(rule, rules);
    return sum;
}

void room_type_complete(RoomConfig *type, Preset preset)
{
    text_copy(type->key.type, LABEL_SIZE, type->name);
    text_copy(type->key.preset, LABEL_SIZE, preset_names[preset]);
    type->key.changed_rules = hash_changed_rules(&type->rules, preset);
    if (!type->title[0])
        text_copy(type->title, LABEL_SIZE, type->name[0] ? type->name : preset_title(preset));
    if (!type->name[0])
        text_copy(type->name, LABEL_SIZE, preset_names[preset]);
    type->mode = preset_mode(preset);
    type->keeps_rounds = preset != PRESET_BENCH;
}

bool room_type_check_size(const RoomConfig *type, Problem *problem)
{
    if (type->mode == MODE_CAMPAIGN && type->size > CAMPAIGN_MAX_PLAYERS)
        return problem_set(problem,
                           "room_size is %d, but a campaign takes at most %d players: lower it, or "
                           "choose another preset",
                           type->size, CAMPAIGN_MAX_PLAYERS);
    return true;
}

static bool take_name(const char *file_name, RoomConfig *type, Problem *problem)
{
    char stem[NAME_MAX + 1];
    text_copy(stem, strlen(file_name) - strlen(SUFFIX) + 1, file_name);
    const char *fault = text_name_fault(stem);
    if (fault)
        return problem_set(problem, "its name %s: rename it", fault);
    if (strlen(stem) >= LABEL_SIZE)
        return problem_set(problem, "its name is longer than %d bytes: rename it", LABEL_SIZE - 1);
    text_copy(type->name, sizeof type->name, stem);
    if (text_names_match(stem, "default") || directory_is_public_name(stem))
        return problem_set(problem, "the server keeps that name for its own rooms: rename it");
    return true;
}

static bool is_set(const Options *options, const char *name)
{
    return options_source(options, name) != SOURCE_INITIAL;
}

static bool complete_file(TypeFile *file, Options *options, Preset preset, Problem *problem)
{
    if (is_set(options, "size") && is_set(options, "room_size"))
        return problem_set(problem,
                           "size and room_size are the same setting: remove one of the two");
    if (is_set(options, "map") && is_set(options, "maps"))
        return problem_set(problem, "map and maps are the same setting: remove one of the two");
    room_type_note_set_rules(&file->type, options);
    if (is_set(options, "preset"))
        preset = (Preset)file->preset;
    room_type_apply_preset(options, preset);
    if (preset_mode(preset) == MODE_CAMPAIGN && !is_set(options, "size"))
        room_type_apply_campaign_size(options);
    room_type_complete(&file->type, preset);
    return room_type_check_size(&file->type, problem);
}

static Problem list_keys(void)
{
    Problem keys = {"a room type takes "};
    for (size_t i = 0; i < COUNT_OF(type_options); i++) {
        Problem before = keys;
        problem_set(&keys, "%s%s%s", before.text, type_options[i].name,
                    i + 1 < COUNT_OF(type_options) ? ", " : " and the game's rules");
    }
    return keys;
}

static bool read_file(const char *path, const TypeFolder *folder, RoomConfig *type,
                      Problem *problem)
{
    TypeFile file = {0};
    OptionGroup groups[] = {{"Room type", type_options, COUNT_OF(type_options), &file},
                            {"Rules", rules_options, rules_option_count, &file.type.rules}};
    Problem keys = list_keys();
    OptionsDesc desc = {.program = "arcfire-server",
                        .name_hint = keys.text,
                        .groups = groups,
                        .group_count = COUNT_OF(groups)};
    Options options;
    if (!options_read(&options, desc, 1, (char *[]){"", NULL}, problem) ||
        !options_read_file(&options, path, problem))
        return false;
    Problem why;
    if (!take_name(strrchr(path, '/') + 1, &file.type, &why) ||
        !complete_file(&file, &options, folder->preset, &why) ||
        !map_loader_read_rotation(folder->maps, file.map_list, folder->path, &file.type.rotation,
                                  &why))
        return problem_set(problem, "%s: %s", path, why.text);
    *type = file.type;
    config_warn_of_type(type, 1, path);
    return true;
}

/* Editors, macOS and Kubernetes leave files of their own, whose names start with a dot or a #. */
static int is_wanted(const struct dirent *entry)
{
    return entry->d_name[0] != '.' && entry->d_name[0] != '#';
}

static bool add_file(const char *path, const TypeFolder *folder, RoomConfig *types, size_t *count,
                     Problem *problem)
{
    if (fnmatch("*" SUFFIX, path, FNM_CASEFOLD) != 0) {
        const char *name = strrchr(path, '/') + 1;
        if (fnmatch(OTHER_FILES, name, FNM_CASEFOLD | FNM_EXTMATCH) != 0)
            log_write(LOG_WARNING,
                      "ignoring %s, since the name of a room type's file ends with " SUFFIX, path);
        return true;
    }
    if (*count == ROOM_TYPE_FILES_MAX)
        return problem_set(problem, "%s is one room type too many: keep at most %d", path,
                           ROOM_TYPE_FILES_MAX);
    RoomConfig *type = &types[*count];
    if (!read_file(path, folder, type, problem))
        return false;
    for (const RoomConfig *other = types; other < type; other++)
        if (text_names_match(other->name, type->name))
            return problem_set(problem, "%s has the same name as the room type %s: rename one",
                               path, text_quote(other->name).text);
    ++*count;
    return true;
}

bool room_types_read(const char *folder, Preset preset, MapLibrary *maps,
                     RoomConfig types[ROOM_TYPE_FILES_MAX], size_t *count, Problem *problem)
{
    *count = 0;
    struct dirent **entries;
    int entry_count = scandir(folder, &entries, is_wanted, alphasort);
    if (entry_count < 0)
        return problem_set(problem,
                           "cannot list the room types in %s (%s): give --room-types a folder of "
                           "INI files",
                           folder, strerror(errno));
    bool read = true;
    for (int i = 0; i < entry_count; i++) {
        char *path;
        ASSERT(asprintf(&path, "%s/%s", folder, entries[i]->d_name) > 0);
        read = read && add_file(path, &(TypeFolder){folder, preset, maps}, types, count, problem);
        free(path);
        free(entries[i]);
    }
    free(entries);
    if (read && *count == 0)
        log_write(LOG_WARNING, "%s has no room types: put a file such as duo.ini there", folder);
    return read;
}

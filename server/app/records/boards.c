#include "server/app/records/boards.h"

#include "common/base/clock.h"
#include "common/base/text.h"
#include "server/data/json_fields.h"
#include "server/data/replay_folder.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_WAITING = 128 };

void boards_open(Boards *boards, Recorder *recorder, const Config *config)
{
    *boards = (Boards){.recorder = recorder, .lock = PTHREAD_MUTEX_INITIALIZER};
    boards->queue = job_queue_create(
        (JobQueueDesc){.context = boards, .most_waiting = MOST_WAITING, .is_background = true});
    boards_configure(boards, config);
}

void boards_close(Boards *boards)
{
    job_queue_destroy(boards->queue);
    catalog_destroy(&boards->settings.catalog);
}

void boards_configure(Boards *boards, const Config *config)
{
    const ServerConfig *server = &config->server;
    BoardSettings *settings = &boards->settings;
    pthread_mutex_lock(&boards->lock);
    text_copy(settings->server_name, NAME_SIZE, server->name);
    settings->has_page = config_shows_leaderboard_page(config);
    catalog_set(&settings->catalog, &server->room, server->other_types, server->other_type_count,
                &server->maps);
    pthread_mutex_unlock(&boards->lock);
}

BoardSettings boards_settings(Boards *boards)
{
    pthread_mutex_lock(&boards->lock);
    BoardSettings copy = boards->settings;
    const Catalog *own = &boards->settings.catalog;
    copy.catalog = (Catalog){0};
    catalog_set(&copy.catalog, own->types, own->types + 1, own->count - 1, &own->maps);
    pthread_mutex_unlock(&boards->lock);
    return copy;
}

bool board_name_from_query(const json_t *query, BoardName *name, Problem *problem)
{
    static const Option difficulties = {.type = OPTION_CHOICE, .words = difficulty_names};
    static const Option sizes = {.type = OPTION_NUMBER, .min = 1, .max = SERVER_MAX_ROOM_SIZE};
    const char *type = json_string_value(json_object_get(query, "room_type"));
    const char *difficulty = json_string_value(json_object_get(query, "difficulty"));
    const char *size = json_string_value(json_object_get(query, "team_size"));
    const char *day = json_string_value(json_object_get(query, "day"));
    int32_t chosen_difficulty = ANY_DIFFICULTY, chosen_size = 0;
    Problem why;
    if (difficulty && !option_parse(&difficulties, &chosen_difficulty, difficulty, &why))
        return problem_set(problem, "the difficulty %s", why.text);
    if (size && !option_parse(&sizes, &chosen_size, size, &why))
        return problem_set(problem, "the team size %s", why.text);
    *name = (BoardName){.difficulty = (uint8_t)chosen_difficulty,
                        .team_size = (uint32_t)MIN(chosen_size, BOARD_LARGEST_TEAM)};
    text_copy(name->room_type, sizeof name->room_type, type ? type : "");
    text_copy(name->map, sizeof name->map, field_text(query, "map"));
    if (day && strcmp(day, "today") == 0)
        name->day = clock_today();
    else if (day && !day_parse(day, &name->day))
        return problem_set(problem, "the day must be today, or a date like 2026-01-31");
    return true;
}

bool boards_have_map(const Catalog *catalog, const char *name)
{
    return !name[0] || map_library_match(&catalog->maps, name) ||
           strcasecmp(name, MAP_NAME_GENERATED) == 0;
}

static const DrawnMap *map_named(const Catalog *catalog, const char *name)
{
    return strcasecmp(name, MAP_NAME_GENERATED) == 0 ? NULL
                                                     : map_library_match(&catalog->maps, name);
}

const DrawnMap *boards_map_at(const Catalog *catalog, uint32_t position)
{
    position %= catalog->maps.count + 1;
    return position ? catalog->maps.maps[position - 1] : NULL;
}

static BoardKey key_of(const RoomConfig *type, const DrawnMap *map, const BoardName *name)
{
    uint32_t day = name->day ? name->day : clock_today();
    return (BoardKey){
        .game = type->key,
        .difficulty =
            name->difficulty < BOARD_DIFFICULTIES ? name->difficulty : room_config_difficulty(type),
        .day = room_config_flags(type) & TYPE_DAILY ? day : 0,
        .team_size = name->team_size,
        .map = room_config_map_key(type, map),
    };
}

static bool has_size(uint32_t sizes, uint32_t size)
{
    return sizes >> (size - 1) & 1;
}

static json_t *read_board(Sql *sql, const RoomConfig *type, const DrawnMap *map,
                          const BoardKey *key, uint32_t sizes, uint32_t limit)
{
    json_t *size_list = json_array();
    for (uint32_t size = 1; size <= BOARD_LARGEST_TEAM; size++)
        if (has_size(sizes, size))
            json_array_append_new(size_list, json_integer(size));
    /* clang-format off */
    return json_pack("{ss ss ss? ss? ss si ss? sb so so}",
        "room_type", type->name,
        "title", type->title,
        "map", map ? map->name : NULL,
        "map_title", map ? map->caption.title : NULL,
        "difficulty", board_difficulty_names[key->difficulty],
        "team_size", (int)key->team_size,
        "day", key->day ? day_format(key->day).text : NULL,
        "changed_rules", type->key.changed_rules != 0,
        "team_sizes", size_list,
        "rounds", rounds_top(sql, key, limit));
    /* clang-format on */
}

/* Gives the team sizes. A first look should not be at an empty board while another has rounds. */
static uint32_t choose_difficulty(Sql *sql, const BoardName *name, BoardKey *key)
{
    uint32_t sizes = rounds_team_sizes(sql, key);
    for (uint8_t other = 0;
         !sizes && name->difficulty == ANY_DIFFICULTY && other < BOARD_DIFFICULTIES; other++) {
        BoardKey other_key = *key;
        other_key.difficulty = other;
        if ((sizes = rounds_team_sizes(sql, &other_key)))
            *key = other_key;
    }
    return sizes;
}

/* The first that has a round: of the type's own maps, and then of all the others. */
static const DrawnMap *choose_map(Sql *sql, const BoardSearch *search, const RoomConfig *type)
{
    const Catalog *catalog = search->catalog;
    if (search->name.map[0] || catalog->maps.count == 0)
        return map_named(catalog, search->name.map);
    uint32_t own = MAX(type->rotation.count, 1);
    for (uint32_t i = 0; i <= own + catalog->maps.count; i++) {
        const DrawnMap *map =
            i < own ? catalog_map(catalog, type, i + 1) : boards_map_at(catalog, i - own);
        BoardKey key = key_of(type, map, &search->name);
        if (choose_difficulty(sql, &search->name, &key))
            return map;
    }
    return catalog_map(catalog, type, 1);
}

static json_t *read_one(Sql *sql, const void *context)
{
    const BoardSearch *search = context;
    const RoomConfig *type = catalog_find(search->catalog, search->name.room_type);
    const DrawnMap *map = choose_map(sql, search, type);
    BoardKey key = key_of(type, map, &search->name);
    uint32_t sizes = choose_difficulty(sql, &search->name, &key);
    uint32_t likely = CLAMP(search->likely_team_size, 1, BOARD_LARGEST_TEAM);
    if (key.team_size == 0)
        key.team_size =
            !sizes || has_size(sizes, likely) ? likely : (uint32_t)__builtin_ctz(sizes) + 1;
    return read_board(sql, type, map, &key, sizes, search->limit);
}

static void read_boards_of_type(Sql *sql, const BoardSearch *search, const RoomConfig *type,
                                const DrawnMap *map, json_t *boards)
{
    const BoardName *name = &search->name;
    BoardKey key = key_of(type, map, name);
    if (name->day && !key.day)
        return;
    for (key.difficulty = 0; key.difficulty < BOARD_DIFFICULTIES; key.difficulty++) {
        bool fits = name->difficulty == ANY_DIFFICULTY || name->difficulty == key.difficulty;
        uint32_t sizes = fits ? rounds_team_sizes(sql, &key) : 0;
        for (key.team_size = 1; key.team_size <= BOARD_LARGEST_TEAM; key.team_size++)
            if (has_size(sizes, key.team_size) &&
                (!name->team_size || name->team_size == key.team_size))
                json_array_append_new(boards,
                                      read_board(sql, type, map, &key, sizes, search->limit));
    }
}

static json_t *read_all(Sql *sql, const void *context)
{
    const BoardSearch *search = context;
    const Catalog *catalog = search->catalog;
    const BoardName *name = &search->name;
    const DrawnMap *wanted_map = map_named(catalog, name->map);
    json_t *boards = json_array();
    CATALOG_EACH (type, catalog) {
        if (name->room_type[0] && type != catalog_find(catalog, name->room_type))
            continue;
        for (uint32_t i = 0; i <= catalog->maps.count; i++)
            if (!name->map[0] || boards_map_at(catalog, i) == wanted_map)
                read_boards_of_type(sql, search, type, boards_map_at(catalog, i), boards);
    }
    return boards;
}

json_t *boards_read_one(Boards *boards, const BoardSearch *search, Problem *problem)
{
    json_t *board = recorder_read(boards->recorder, read_one, search, problem);
    boards_hide_replays(boards, json_object_get(board, "rounds"), false);
    return board;
}

json_t *boards_read_all(Boards *boards, const BoardSearch *search, Problem *problem)
{
    json_t *all = recorder_read(boards->recorder, read_all, search, problem);
    for (size_t i = 0; i < json_array_size(all); i++)
        boards_hide_replays(boards, json_object_get(json_array_get(all, i), "rounds"), true);
    return all;
}

void boards_hide_replays(const Boards *boards, json_t *rounds, bool is_for_host)
{
    for (size_t i = 0; i < json_array_size(rounds); i++) {
        json_t *round = json_array_get(rounds, i);
        bool is_allowed = is_for_host || json_is_true(json_object_get(round, "replay_listed"));
        if (!is_allowed || !replay_exists(boards->recorder->folder, field_text(round, "replay")))
            json_object_set_new(round, "replay", json_null());
        if (!is_for_host)
            json_object_del(round, "replay_listed");
    }
}

/* Reads and checks the server's settings, which are its own options and the game's rules under a
 * preset. The table in config.c gives the flags, variables, INI keys and help. */
#pragma once

#include "common/net/endpoint.h"
#include "common/options/options.h"
#include "common/rules/preset.h"
#include "server/app/config/map_loader.h"
#include "server/app/config/room_types.h"
#include "server/app/config/web_config.h"
#include "server/core/server.h"
#include "server/data/data_folder.h"

#define CONFIG_PROGRAM "arcfire-server"

enum { CONFIG_PATH_SIZE = 4096, CONFIG_MAX_DRAIN_SECONDS = 86400 };

/* It points into itself, so it must not move. */
typedef struct Config {
    ServerConfig server; /* all but the identity */
    RoomConfig other_types[ROOM_TYPE_FILES_MAX];
    char room_types[CONFIG_PATH_SIZE], maps[CONFIG_PATH_SIZE], map_list[MAP_LIST_SIZE];
    char map_to_check[CONFIG_PATH_SIZE];
    int32_t capacity; /* max_players at the start, which a reload cannot exceed */
    int32_t keep_rounds_days, keep_replays_mb, leaderboard_page;
    Address address, http_address; /* each `bind` and `port`, looked up */
    char bind[HOST_SIZE], http_bind[HOST_SIZE];
    char file[CONFIG_PATH_SIZE], data_dir[FOLDER_PATH_SIZE];
    char admin_token[PASSWORD_SIZE];
    int32_t port, http_port;
    WebConfig web;
    uint16_t agones_port; /* of the sidecar; 0 outside Agones */
    int32_t queries, batching, drain_seconds, agones_empty_seconds, agones_reservation_seconds;
    int32_t preset;     /* Preset */
    int32_t log_level;  /* LogLevel */
    int32_t log_format; /* LogFormat */
    int32_t check_only;
    int argc; /* kept for a reload */
    char *const *argv;
    OptionGroup groups[2];
    Options options;
} Config;

/* Reads the flags, the variables and the file, and checks the result. If the options ask for the
 * help, the version or a map's check, nothing else has been read. `environment` may be NULL.
 * Destroy the result even if it fails. */
bool config_read(Config *config, int argc, char *const *argv, char *const *environment,
                 Problem *problem);

void config_destroy(Config *config);

/* Who has played on a private server is nobody else's business, unless its host says otherwise. */
bool config_shows_leaderboard_page(const Config *config);

/* Defines arcfire-ctl's options, and works out from them, or from the server's runtime file,
 * where the server is and which admin token to send. */
#pragma once

#include "common/net/endpoint.h"
#include "common/options/options.h"
#include "protocol/message.h"
#include "server/data/runtime_file.h"

typedef enum TargetReading { AS_ANY, AS_ID, AS_NAME, AS_ADDRESS, AS_IDENTITY } TargetReading;

typedef struct CtlSettings {
    char server[HOST_SIZE], http_bind[HOST_SIZE];
    int32_t http_port;
    char admin_token[PASSWORD_SIZE], data_dir[FOLDER_PATH_SIZE];
    char reason[CHAT_SIZE], room[NAME_SIZE];
    char duration[NAME_SIZE], room_type[LABEL_SIZE], player[NAME_SIZE], day[LABEL_SIZE];
    char map[NAME_SIZE];
    int32_t as; /* TargetReading */
    int32_t by, difficulty, team_size, limit, before;
    int32_t seconds, force, cancel, left, json;
} CtlSettings;

OptionGroup settings_group(CtlSettings *settings);

typedef struct CtlTarget {
    Endpoint http; /* its port is 0 if the server has HTTP off */
    Address game;  /* known only from the data folder */
    char token[PASSWORD_SIZE];
} CtlTarget;

/* Flags override the server's runtime file, which overrides the environment variables that the
 * server may have been started with. */
bool settings_find_target(const CtlSettings *settings, const Options *options, CtlTarget *target,
                          Problem *problem);

/* arcfire-ctl's options, and finding the server from them. */
#pragma once

#include "common/net/endpoint.h"
#include "common/options/options.h"
#include "protocol/message.h"
#include "server/data/runtime_file.h"

typedef struct CtlSettings {
    char server[HOST_SIZE], http_bind[HOST_SIZE];
    int32_t http_port;
    char admin_token[PASSWORD_SIZE], data_dir[FOLDER_PATH_SIZE];
    char reason[CHAT_SIZE], room[NAME_SIZE];
    int32_t seconds, force, json;
} CtlSettings;

OptionGroup settings_group(CtlSettings *settings);

typedef struct CtlTarget {
    Endpoint http; /* its port is 0 if the server has HTTP off */
    Address game;  /* known only from the data folder */
    char token[PASSWORD_SIZE];
} CtlTarget;

/* What the user names beats what the running server wrote down, which beats the variables that it
 * was perhaps started with. */
bool settings_find_target(const CtlSettings *settings, const Options *options, CtlTarget *target,
                          Problem *problem);

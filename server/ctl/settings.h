/* arcfire-ctl's options, and finding the server from them. */
#pragma once

#include "common/base/options.h"
#include "common/net/endpoint.h"
#include "protocol/message.h"
#include "server/data/contact.h"

typedef struct Settings {
    char server[HOST_SIZE], http_bind[HOST_SIZE];
    int32_t http_port;
    char admin_token[PASSWORD_SIZE], data_dir[FOLDER_PATH_SIZE];
    char reason[CHAT_SIZE], room[NAME_SIZE];
    int32_t seconds, force, json;
} Settings;

OptionGroup settings_group(Settings *settings);

typedef struct Target {
    Endpoint http; /* its port is 0 if the server has HTTP off */
    Address game;  /* known only from the data folder */
    char token[PASSWORD_SIZE];
} Target;

/* What the user names beats what the running server wrote down, which beats the variables that it
 * was perhaps started with. */
bool settings_find_target(const Settings *settings, const Options *options, Target *target,
                          Problem *problem);

/* The server's settings: its own, and the game's rules under a preset. */
#pragma once

#include "common/base/options.h"
#include "common/net/endpoint.h"
#include "server/core/server.h"

#define CONFIG_PROGRAM "arcfire-server"

enum { CONFIG_PATH_SIZE = 4096 };

/* It points into itself, so it must not move. */
typedef struct Config {
    ServerConfig server; /* all but the identity */
    Address address;     /* `bind` and `port`, looked up */
    char bind[HOST_SIZE];
    char file[CONFIG_PATH_SIZE];
    int32_t port;
    int32_t preset;    /* Preset */
    int32_t log_level; /* LogLevel */
    int32_t check_only;
    OptionGroup groups[2];
    Options options;
} Config;

/* Reads the flags, the variables and the file, and checks the result. If the options ask for the
 * help or the version, nothing else has been read. `environment` may be NULL. */
bool config_read(Config *config, int argc, char *const *argv, char *const *environment,
                 Problem *problem);

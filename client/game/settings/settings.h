/* What the command line asks of the window, laid over the saved preferences. */
#pragma once

#include "client/game/platform/desktop/preferences_file.h"
#include "client/game/settings/join_request.h"
#include "common/net/enet/network_simulator.h"
#include "protocol/secure.h"

typedef struct LaunchSettings {
    Preferences preferences;
    char preferences_path[PATH_SIZE];
    bool has_address; /* so `visit` is made at once */
    JoinRequest request;
    char server_key_text[SENTENCE_SIZE];
    uint8_t server_key[KEY_BYTES]; /* if its text is not empty */
    char lan_text[ADDRESS_SIZE];
    Address lan; /* its port is 0 for no search */
    int32_t exit_on_error;
    int32_t max_fps;
    NetworkConditions conditions;
    char trace_path[PATH_SIZE];
} LaunchSettings;

/* False means that the help, the version or a problem has been printed: exit with `code`. */
bool settings_read(LaunchSettings *settings, int argc, char *const *argv, ExitCode *code);

/* LaunchSettings say how this run of the game should start and behave. The platform fills them in,
 * on the desktop from the command line and the saved preferences, and they do not change after. */
#pragma once

#include "client/game/settings/join_request.h"
#include "protocol/secure.h"

typedef struct LaunchSettings {
    Preferences preferences; /* the saved ones, with any launch options laid over them */
    JoinRequest request;
    bool has_address; /* the request names a server, so the game skips the title and joins it */
    bool pins_server_key;
    uint8_t server_key[KEY_BYTES];
    int32_t exit_on_error;
    int32_t max_fps;
} LaunchSettings;

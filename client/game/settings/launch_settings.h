/* LaunchSettings say how this run of the game should start and behave. The platform fills them in,
 * on the desktop from the command line and the saved preferences, and they do not change after. */
#pragma once

#include "client/core/session/status.h"
#include "client/game/settings/join_request.h"
#include "protocol/player_key.h"

/* What a reloaded page needs to carry on as the same player. It has no pointers, so a platform may
 * store its bytes. */
typedef struct SavedPlace {
    ResumeTicket ticket;
    char name[SENTENCE_SIZE];
    int32_t spectate;
} SavedPlace;

typedef struct ReplaySource {
    /* A file as the command line, SDL's drop event or the list of saved replays names it, or else a
     * replay's name on the page's own server. It may be any bytes at all. */
    const char *name;
    bool is_on_server;
} ReplaySource;

typedef struct LaunchSettings {
    Preferences preferences; /* the saved ones, with any launch options laid over them */
    JoinRequest request;
    bool has_address; /* the request names a server, so the game skips the title and joins it */

    /* The request's server is the only one, as a page's own server is. There is then no address
     * field, server list or Quit, and has_address is ignored. The request's room is the link's,
     * or empty. If the request has a name the game joins at once. Otherwise it asks for one, and
     * offers the name in the preferences. */
    bool fixed_server;

    /* The game takes up this place at once, whatever the request's name and room. The platform
     * sets it only if the last platform_save_place came from the same link. */
    bool has_place;
    SavedPlace place;

    /* If this has a name, and there is no place to take up, the game plays it and joins nothing.
     * The name lasts as long as the platform. */
    ReplaySource replay;

    /* The game fills a window of any shape, with no bars, and sizes its text by the window's
     * points. The platform keeps the window as large as the space that it has, clear of any notch,
     * with a point for each CSS pixel. It goes with fixed_server, since the title and the list of
     * servers do not reflow. */
    int32_t fills_window;

    /* The device is mainly used by touch, so its controls are shown before the first finger. */
    bool starts_with_touch;

    bool has_identity;
    PlayerKey identity;

    bool pins_server_key;
    uint8_t server_key[KEY_BYTES];
    int32_t exit_on_error;
    int32_t max_fps;
} LaunchSettings;

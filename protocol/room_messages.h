/* The messages by which a client browses a server's rooms and takes part in a room's lobby. They
 * pass only between a client and a server that both have CAPABILITY_ROOMS. */
#pragma once

#include "protocol/sizes.h"
#include "protocol/stream.h"

enum {
    ROOM_ROWS = 12,
    LOBBY_MAX_PLAYERS = 32,
    LOBBY_ROWS = 2 * LOBBY_MAX_PLAYERS, /* with the spectators */
    LOBBY_COLOURS = 12,
    SETTINGS_MAX = 12,
    SETTING_OPTIONS_MAX = 32,
};

enum { ROOM_IN_LOBBY = 1, ROOM_HAS_PASSWORD = 2, ROOM_LOCKED = 4 };

typedef struct RoomRow {
    char name[NAME_SIZE], mode[LABEL_SIZE];
    uint32_t players, max_players, wave;
    uint8_t flags;
} RoomRow;

/* One page of the public rooms. */
typedef struct RoomList {
    char server[NAME_SIZE];
    uint32_t total, first, count;
    RoomRow rows[ROOM_ROWS];
} RoomList;

typedef enum LobbyStage {
    LOBBY_GATHERING,
    LOBBY_WAITING,   /* enough are ready, and the rest have until the time is up */
    LOBBY_COUNTDOWN, /* the round starts when the time is up */
    LOBBY_PLAYING,
    LOBBY_PAUSED,
} LobbyStage;

static inline bool lobby_stage_is_round(uint32_t stage)
{
    return stage >= LOBBY_PLAYING;
}

enum { MEMBER_READY = 1, MEMBER_BOT = 2 };

/* All of a lobby's state but its settings. */
typedef struct LobbyStatus {
    uint8_t stage; /* LobbyStage */
    uint8_t flags; /* ROOM_HAS_PASSWORD and ROOM_LOCKED */
    uint32_t left_ms;
    uint32_t leader; /* a member's number, or 0 */
    uint32_t count;
    struct LobbyRow {
        uint32_t number;
        uint8_t flags, colour;
    } rows[LOBBY_ROWS];
} LobbyStatus;

/* The server describes each setting in full, so a client can show ones that it has never met. */
typedef struct Setting {
    uint32_t index;
    char key[LABEL_SIZE], label[LABEL_SIZE];
    uint32_t value, count;
    char options[SETTING_OPTIONS_MAX][LABEL_SIZE];
} Setting;

typedef enum RequestType {
    REQUEST_READY,  /* `value` is 0 or 1 */
    REQUEST_COLOUR, /* `value` is from 1 to LOBBY_COLOURS */
    /* The rest are the leader's. */
    REQUEST_SET, /* the setting with the index `target`, to the option `value` */
    REQUEST_START,
    REQUEST_END_ROUND,
    REQUEST_REMOVE, /* the member numbered `target`, if that is still the one called `name` */
    REQUEST_PAUSE,  /* `value` is 0 or 1 */
} RequestType;

typedef struct LobbyRequest {
    uint8_t type; /* RequestType */
    uint32_t target, value;
    char name[NAME_SIZE];
} LobbyRequest;

void stream_room_list(Stream *stream, RoomList *list);
void stream_lobby_status(Stream *stream, LobbyStatus *status);
void stream_setting(Stream *stream, Setting *setting);
void stream_lobby_request(Stream *stream, LobbyRequest *request);

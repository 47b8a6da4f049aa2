/* The state of a room's lobby, which the modules in this folder share. */
#pragma once

#include "server/core/lobby/settings.h"
#include "server/core/room/directory.h"

typedef struct Lobby {
    LobbyStage stage;
    uint32_t leader_id;               /* of a seat, or 0 */
    Micros leader_heard;              /* when the leader last had a connection */
    Micros wait_ends, countdown_ends; /* each is NEVER unless it is running */
    bool forced;                      /* the leader has started the countdown */
    bool ending;                      /* the round is to give way to the lobby */
    uint32_t round;                   /* the number of the one being played or waited for */
    RoomSettings settings;

    /* What the members were last sent. */
    LobbyStatus sent;
    uint8_t sent_values[SETTING_COUNT];
    bool options_changed; /* since they were sent */
    Micros sent_deadline, next_keep_alive;
    TokenBucket broadcasts;
} Lobby;

/* What a room plays. Each room takes its own copy when it opens, and its members are sent that
 * room's rules and map. */
#pragma once

#include "server/sim/sim.h"

typedef struct RoomConfig {
    const char *title; /* of its game, for players; it must outlive the server */
    GameModeKind mode;
    int32_t size; /* players; a room takes as many spectators again */
    Rules rules;
    ArenaSource arenas;
} RoomConfig;

/* The room of this name has its own configuration, whoever opens it. */
typedef struct NamedRoom {
    const char *name;
    RoomConfig config;
} NamedRoom;

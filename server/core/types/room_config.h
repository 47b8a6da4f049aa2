/* A type of room: what it plays, and what players are told of it. Each room takes its own copy when
 * it opens, and its members are sent that room's rules and map. */
#pragma once

#include "server/core/types/map_library.h"
#include "server/model/round_record.h"
#include "server/sim/sim.h"

enum { RULES_MAX = 256 };

typedef struct RoomConfig {
    char name[LABEL_SIZE], title[LABEL_SIZE], description[DESCRIPTION_SIZE];
    char password[PASSWORD_SIZE]; /* to make or enter one; padded with zeros */
    int32_t always_open;          /* a room that has the type's name is listed even when empty */
    GameModeKind mode;
    int32_t size; /* players; a room takes as many spectators again */
    Rules rules;
    bool keeps_rounds;
    GameKey key;
    bool is_default; /* the catalog sets this */
    Rotation rotation;
    bool host_has_set[RULES_MAX]; /* by position in rules_options; a map cannot change these */
} RoomConfig;

/* Whether both play the same game, whatever they are called. */
bool room_config_plays_alike(const RoomConfig *a, const RoomConfig *b);

/* Its rules on a map, which may be NULL. */
Rules room_config_rules(const RoomConfig *config, const DrawnMap *map);
MapKey room_config_map_key(const RoomConfig *config, const DrawnMap *map);

/* The difficulty at which it plays unless a leader chooses another. */
uint8_t room_config_difficulty(const RoomConfig *config);

/* TYPE_HAS_PASSWORD and the like. */
uint8_t room_config_flags(const RoomConfig *config);

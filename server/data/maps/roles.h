/* What the name of a layer or an object means to the game. Names are taken as people type them, so
 * "Player Starts", "player_start" and "PlayerStart 2" are all one. */
#pragma once

#include "common/rules/drawn/drawn_map.h"

typedef enum MapRole {
    /* The first are the marks, with the same numbers. */
    ROLE_START = MAP_MARK_START,
    ROLE_ENEMY = MAP_MARK_ENEMY,
    ROLE_PATROLLER = MAP_MARK_PATROLLER,
    ROLE_CHASER = MAP_MARK_CHASER,
    ROLE_DODGER = MAP_MARK_DODGER,
    ROLE_BOSS = MAP_MARK_BOSS,
    ROLE_WALL = MAP_MARK_COUNT,
    ROLE_CRATE,
    ROLE_BOUNDS,
    ROLE_LANE,
    ROLE_NONE,
} MapRole;

MapRole role_of_name(const char *name);

/* What a name with no role only hints at, as "Copy of walls" does. */
MapRole role_of_any_word(const char *name);

/* As a sentence has it: "a start". */
const char *role_noun(MapRole role);

typedef struct PlainName {
    char text[64];
} PlainName;

/* Only a name's letters, in lower case and without a final s. */
PlainName plain_name(const char *name);

/* Whether a name is, once plain, one of some plain names with a space on each side. */
bool name_is_among(const char *name, const char *list);

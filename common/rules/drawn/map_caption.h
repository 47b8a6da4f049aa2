/* What players are told of a drawn map, besides its cells. */
#pragma once

enum { MAP_TEXT_SIZE = 48 + 1 };

/* A look's position is its number on the wire, so add rows at the end. */
/* clang-format off */
#define MAP_LOOKS(ROW) \
    ROW(USUAL, usual) ROW(GARDEN, garden) ROW(TEMPLE, temple) ROW(GLACIER, glacier) \
    ROW(CITADEL, citadel)
/* clang-format on */

#define LOOK_CONSTANT(constant, name) LOOK_##constant,
typedef enum MapLook { LOOK_OF_GAME, MAP_LOOKS(LOOK_CONSTANT) LOOK_END } MapLook;
#undef LOOK_CONSTANT

/* All zeros for a generated arena. A drawn map always has a title. */
typedef struct MapCaption {
    char title[MAP_TEXT_SIZE], author[MAP_TEXT_SIZE];
    unsigned char look; /* MapLook; a later release may have more */
} MapCaption;

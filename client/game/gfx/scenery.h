/* A scenery is the look of an arena. Each act of the campaign has its own, which gives new colours
 * to the codes for stone, moss, lava and firelight. */
#pragma once

#include "client/game/gfx/canvas.h"
#include "common/rules/drawn/map_caption.h"

typedef enum Scenery {
    SCENERY_USUAL, /* of every other mode */
    SCENERY_GARDEN,
    SCENERY_TEMPLE,
    SCENERY_GLACIER,
    SCENERY_CITADEL,
    SCENERY_COUNT,
} Scenery;

/* Acts count from 1, and endless acts take the sceneries in turn. */
Scenery scenery_of_act(uint32_t act);

/* Of any look but LOOK_OF_GAME. */
Scenery scenery_of_look(MapLook look);

/* "garden" */
const char *scenery_name(Scenery scenery);

Colour scenery_colour(Scenery scenery, char code);

/* Of the specks that drift outside the arena. */
Colour scenery_mote_colour(Scenery scenery, bool bright);

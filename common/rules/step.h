/* Movement from tile to tile. Players and chasers share this one routine, and a client also runs it
 * to predict its own player. */
#pragma once

#include "common/rules/map.h"
#include "common/rules/motion.h"
#include "common/rules/rules.h"

/* Clockwise on the screen; the odd ones are diagonal. */
typedef enum Direction {
    DIRECTION_EAST,
    DIRECTION_SOUTH_EAST,
    DIRECTION_SOUTH,
    DIRECTION_SOUTH_WEST,
    DIRECTION_WEST,
    DIRECTION_NORTH_WEST,
    DIRECTION_NORTH,
    DIRECTION_NORTH_EAST,
    DIRECTION_NONE,
} Direction;

static inline bool direction_is_diagonal(Direction direction)
{
    return direction % 2 == 1;
}

/* The direction with these signs; none for (0, 0). */
Direction direction_of(int32_t x, int32_t y);
Tile tile_toward(Tile from, Direction direction, int32_t steps);

/* The steppers that hold one tile. */
typedef struct Occupants {
    uint16_t players, chasers;
} Occupants;

typedef struct Terrain {
    const Map *map;
    const Occupants *occupants; /* one for each tile; NULL on a client, which knows only the map */
} Terrain;

typedef struct Blocker {
    Layers layer; /* 0 when the way is clear */
    Tile tile;
} Blocker;

/* What a step would run into first. A diagonal cuts no corner, so it also needs the two tiles
 * beside it. The mover's own tile is never looked at, and the arena's edge blocks everyone. */
Blocker step_cast(Terrain terrain, Tile from, Direction direction, Layers blocked_by);

/* How long a step takes, when a straight one takes `straight_ticks`. */
int32_t step_ticks(Direction direction, int32_t straight_ticks);

/* A stepper's motion is a straight run as far as the map allows, although it commits to only one
 * step of it at a time. So a held key costs one record and not one for each tile. */
typedef struct Stepper {
    Motion motion;
    Tile tile;      /* where it stands, or where its step ends */
    Tick began;     /* the last step or pause */
    Tick ready;     /* when that ends */
    Direction last; /* of the run */
} Stepper;

typedef struct Gait {
    Layers blocked_by;
    int32_t straight_ticks;
} Gait;

Stepper stepper_at(Tile tile, Tick now);

/* Takes a step, or stays and gives the blocker for the mover to react to. */
Blocker stepper_step(Stepper *stepper, Terrain terrain, Gait gait, Direction direction, Tick now);

/* Stays busy on its tile for a while. */
void stepper_pause(Stepper *stepper, int32_t ticks, Tick now);

/* Call once each tick, after any step: ends a run that was not continued. */
void stepper_settle(Stepper *stepper, Tick now);

/* A player's step and reaction: a blocked diagonal slides along whichever axis is free, and a
 * crate in the way is chopped. Gives that crate, for the caller to damage. */
Blocker stepper_step_player(Stepper *stepper, Terrain terrain, const Rules *rules,
                            Direction direction, Tick now);

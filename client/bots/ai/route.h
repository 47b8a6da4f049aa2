/* Plans a bot's next few steps. Every tile within a short walk gets a cost: the danger on the
 * way, plus the danger there, plus the distance left to the bot's goal. Kiting, dodging and
 * hunting all come from choosing the cheapest tile. */
#pragma once

#include "client/bots/ai/danger.h"

enum { ROUTE_MAX_STEPS = 6 };

/* Somewhere to be. */
typedef struct Goal {
    Point at;
    double near_enough; /* units */
    double pull;        /* the danger worth running to get one unit nearer */
} Goal;

typedef struct WalkRoute {
    Tile tiles[ROUTE_MAX_STEPS + 1]; /* from where it stood */
    int steps;
} WalkRoute;

WalkRoute route_plan(const Danger *danger, Tile from, Goal goal);

/* The step to take from a tile: none at the route's end, or off it. */
Direction route_direction(const WalkRoute *route, Tile from);

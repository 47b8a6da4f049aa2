/* A bot's next few steps. It weighs every tile within a short walk by the danger on the way, the
 * danger there and the distance left to where it wants to be. Kiting, dodging and hunting all come
 * out of that one sum. */
#pragma once

#include "client/bots/ai/danger.h"

enum { ROUTE_MAX_STEPS = 6 };

/* Somewhere to be. */
typedef struct Goal {
    Point at;
    double near_enough; /* units */
    double pull;        /* the danger worth running to get one unit nearer */
} Goal;

typedef struct Route {
    Tile tiles[ROUTE_MAX_STEPS + 1]; /* from where it stood */
    int steps;
} Route;

Route route_plan(const Danger *danger, Tile from, Goal goal);

/* The step to take from a tile: none at the route's end, or off it. */
Direction route_direction(const Route *route, Tile from);

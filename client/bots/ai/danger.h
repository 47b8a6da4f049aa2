/* Estimates how risky it is for a bot to cross a tile or to stop on it, from the threats that
 * the bot has seen. A danger of 1 means that it expects about one hit. */
#pragma once

#include "client/bots/ai/bfs.h"
#include "client/bots/ai/perception.h"

typedef struct Danger {
    const RoomState *room;
    Bfs chasers;                       /* they walk, so a wall between is safety */
    Threat fliers[PERCEPTION_THREATS]; /* all else comes in a straight line */
    int flier_count;
    const Threat *attacks;
    int attack_count;
    double lag_seconds;
} Danger;

/* `lag_seconds` runs from the instant that the perception shows until a step chosen now would
 * begin on the server. Outside the campaign, being hit is not lag-compensated, so the bot must
 * allow for all of it. */
void danger_assess(Danger *danger, const Perception *perception, const RoomState *room, Tile own,
                   double lag_seconds);

/* The danger of crossing a tile this many seconds from now. */
double danger_of_passing(const Danger *danger, Tile tile, double seconds);

/* The danger of stopping there: threats that will pass soon or are near, and having few ways
 * out. */
double danger_of_staying(const Danger *danger, Tile tile, double seconds);

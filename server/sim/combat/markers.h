/* A marker is a point that one player shows to the whole team for a few seconds. */
#pragma once

#include "server/sim/world/players.h"

typedef struct Marker {
    Entity *entity;
} Marker;

/* It replaces the player's last one. It does nothing within half a second of that. */
void marker_drop(World *world, const Player *player, Vec2 at);

void markers_expire(World *world);
void markers_clear(World *world);

/* What the enemies that fly in straight legs, and think at the end of each, have in common. */
#pragma once

#include "server/sim/world/enemies.h"

/* Sets off on a leg, and sleeps until its end. */
void flier_follow(World *world, Enemy *enemy, Motion leg);

void flier_push(World *world, Enemy *enemy, Vec2 push);
void flier_change_pace(World *world, Enemy *enemy, int32_t pace_before);

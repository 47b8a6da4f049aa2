/* Counts the players, for a mode that ends when all of them are down. */
#pragma once

#include "server/sim/world/players.h"

/* Neither count includes a player who is away. */
typedef struct TeamCount {
    int32_t standing, down;
} TeamCount;

TeamCount team_count(const World *world);

/* Call it on each tick. While someone who is away is not down, the others wait for them. There is a
 * limit to that in a round, which `awaited_ticks` counts, or one player could keep the others down
 * for ever. */
bool team_is_beaten(const World *world, TeamCount team, int32_t *awaited_ticks);

/* Puts a player back in the arena, near a team-mate who is standing if there is one. */
void team_bring_back(World *world, Player *player);

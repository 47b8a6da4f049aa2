/* A vacancy is the state in which a player left: their health, their tile, and whatever they were
 * still waiting for. The next player to join takes it over, whoever they are. So within a
 * wave of survival or an act of the campaign, nobody heals, escapes or reloads by coming back under
 * another name or address. */
#pragma once

#include "server/sim/world/players.h"

typedef struct Vacancy {
    Tile tile;
    Tick step_ready, next_shot, safe_until;
    uint8_t health;
} Vacancy;

/* Call these before the leaver's bullets are withdrawn. */
Vacancy vacancy_of(const World *world, const Player *leaver);
void vacancies_add(World *world, const Player *leaver);

/* Gives a new player the latest vacancy with the least health. Gives false if there is none. */
bool vacancies_fill(World *world, Player *player);

void vacancies_clear(World *world);

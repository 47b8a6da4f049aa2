/* Draws one bullet with its upgrades, in the same way in the HUD, the pick and the results. */
#pragma once

#include "client/game/sprites/atlas.h"
#include "common/rules/upgrades.h"

/* An upgrade is an icon with a pip for each level. Those that do not fit become a plus sign. */
void draw_bullet_slot(const Canvas *canvas, const Atlas *atlas, Area area, Upgrades upgrades);

/* The same without its plate. */
void draw_bullet_upgrades(const Canvas *canvas, const Atlas *atlas, Area area, Upgrades upgrades);

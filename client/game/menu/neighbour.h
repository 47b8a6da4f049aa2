/* Finds the item that lies next to the focused one on the screen, for a gamepad or arrow keys. */
#pragma once

#include "client/game/menu/menu_item.h"

typedef enum Side { SIDE_UP, SIDE_DOWN, SIDE_LEFT, SIDE_RIGHT } Side;

/* Past an edge, it goes round to the opposite one. It gives `from` if there is nowhere to go. */
size_t neighbour_of(const MenuItem *items, size_t count, size_t from, Side side);

/* In the pick, the player chooses one of three cards, and then the bullet that gets its upgrade. */
#pragma once

#include "client/game/dialogs/state.h"

/* A card that is chosen when the time runs out goes on the bullet that is marked. */
void pick_update(Dialog *dialog);

/* The cards come first in the menu, and then the bullets. Each item's index is its own. */
void pick_menu(Dialog *dialog, Menu *menu);

/* `item` has the focus. Lay the menu out again after the first, and then call the second. */
void pick_act(Dialog *dialog, MenuAction action, const MenuItem *item);
void pick_move_focus(const Dialog *dialog, Menu *menu, MenuAction action);

void pick_draw(const Dialog *dialog, const Menu *menu);

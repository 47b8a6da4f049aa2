/* The campaign's two dialogs, the pick and the results, lie over the game on the playing screen.
 * They take only the input that they need, so chat, the scoreboard and the menu go on working.
 *
 * A dialog can open in the middle of a fight. It therefore ignores clicks, taps and whatever is
 * bound to a shot until the player has stopped firing for a moment. */
#pragma once

#include "client/game/dialogs/state.h"

/* Call it in each frame, whichever screen is shown, once the owner's fields are up to date. */
void dialog_update(Dialog *dialog);

bool dialog_is_open(const Dialog *dialog);

/* These are for a dialog that is open. */
void dialog_menu(Dialog *dialog, Menu *menu);
void dialog_draw(const Dialog *dialog, const Menu *menu);

/* Whether the event is the dialog's, and not the game's. */
bool dialog_takes(const Dialog *dialog, const Menu *menu, const SDL_Event *event);

/* Acts on an event that it takes. It gives ACTION_ADJUST if that did anything, and leaves
 * ACTION_OPEN_LEADERBOARD and ACTION_OPEN_REPLAY_LINK to the caller. */
MenuAction dialog_handle(Dialog *dialog, Menu *menu, const SDL_Event *event);

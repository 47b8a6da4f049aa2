/* The buttons that lie over the game while the room is in its lobby, and the one on the scoreboard
 * of a recorded round. The keys and the sticks go on moving the player, so these take only a click
 * or a tap, and show their shortcuts. */
#pragma once

#include "client/game/input/binding.h"
#include "client/game/menu/menu.h"
#include "client/game/view/frame_view.h"

/* It adds nothing unless the frame shows one of those, and nothing during chat, which would keep
 * the keyboard from any screen that a button opened. */
void lobby_bar_menu(Menu *menu, const FrameView *frame, bool offers_invite, bool links_replays);
void lobby_bar_draw(const Menu *menu, const DrawContext *context, const Bindings *bindings);

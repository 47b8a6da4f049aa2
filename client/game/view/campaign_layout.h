/* Makes room in the HUD's layout for the parts that only the campaign has. */
#pragma once

#include "client/game/view/hud_layout.h"

/* With a dialog, only the chat and the buttons are shown beside it. */
HudLayout campaign_layout_of(Viewport viewport, bool typing, bool has_dialog);

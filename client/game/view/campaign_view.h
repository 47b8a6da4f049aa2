/* What the HUD, the dialogs and the trace all need to work out from a frame of the campaign. */
#pragma once

#include "client/game/view/frame_view.h"

typedef struct Label {
    char text[2 * NAME_SIZE + 64];
} Label;

/* The dialog that the run is waiting on this player for, whether or not it is in sight. */
DialogKind campaign_dialog_due(const RoomState *room);

const Build *campaign_own_build(const RoomState *room);

/* The boss of the fight that is on, or NULL. */
const RenderEntity *campaign_boss(const FrameView *frame);

/* Whether a boss fight has gone on so long that the players need warning of the countdown. */
bool campaign_floor_is_due_to_burn(const FrameView *frame);

/* How the floor looks meanwhile. At other times it is all zero. */
typedef struct FloorHeat {
    double spread; /* rises from 0 to 1 through the warning */
    double glow;   /* 1 at each burn */
    double seconds_since_burn;
} FloorHeat;

FloorHeat campaign_floor_heat(const FrameView *frame);

/* Whether someone has that number, and is no spectator. */
bool campaign_has_player(const RoomState *room, uint32_t number);

/* Who else has yet to pick, such as "Ada and Bob" or "Ada and 3 others"; or nothing. */
Label campaign_choosers(const FrameView *frame);

/* For the pixel font: "frost" becomes "FROST". */
Label label_in_capitals(const char *name);

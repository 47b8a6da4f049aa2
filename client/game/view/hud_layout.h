/* Says where each part of the HUD and each touch control goes, for a viewport of any shape. No two
 * parts that are shown together overlap. A part that is not shown has an area with no width. */
#pragma once

#include "client/game/gfx/viewport.h"
#include "common/rules/weapons.h"

enum { HUD_MARGIN = 16, LEGEND_WIDTH = 280, LEGEND_CARD_HEIGHT = 66 };

typedef enum TouchButton {
    TOUCH_NONE,
    TOUCH_MENU,
    TOUCH_SCORES,
    TOUCH_CHAT,
    TOUCH_MARKER,   /* in the campaign */
    TOUCH_VOTE_YES, /* these two while a vote waits for the player */
    TOUCH_VOTE_NO,
    /* These take the others' place while a line of chat is typed. */
    TOUCH_DRAFT,
    TOUCH_SEND,
    TOUCH_CANCEL,
    TOUCH_BUTTON_COUNT
} TouchButton;

/* Each area is the most that its part may take. */
typedef struct HudLayout {
    Viewport viewport;
    /* The parts are smaller and keep to the top, which leaves the bottom corners to the thumbs.
     * The card then takes turns with the notice, in the same place. */
    bool compact;
    Area supplies, round, score, feed, minimap;
    Area chat, draft;
    Area card;       /* introduces an enemy */
    Area notice;     /* the controls, or what a spectator is watching */
    Area scoreboard; /* with the legend, in place of the feed, the map, the card and the notice */
    Area lobby_bar;  /* in place of the feed and the map */
    double banner_y;

    /* campaign_layout.h fills these in. */
    Area cylinder;
    Area boss;   /* in place of the round and, if compact, the score */
    Area arrows; /* they lie on the ellipse that fills it */
    Area dialog_heading, dialog;
    double alert_y;

    Area ballot; /* from community_view.h; in place of the notice or, under a dialog, the chat */

    Area buttons[TOUCH_BUTTON_COUNT];
    Area move_pad, aim_pads[WEAPON_END]; /* where the sticks rest */
} HudLayout;

/* While a player types by touch, chat has the whole screen and every other area is empty. */
HudLayout hud_layout_of(Viewport viewport, bool typing);

/* Lays out and draws the screen that invites others: the link, its QR code, and who can use it. */
#pragma once

#include "client/game/gfx/qr_code.h"
#include "client/game/menu/draw_context.h"
#include "client/game/menu/menu.h"
#include "client/game/screens/invite_link.h"

typedef enum CopyOutcome { COPY_NOT_TRIED, COPY_DONE, COPY_REFUSED } CopyOutcome;

/* It holds no pointers, and there is nothing to free. */
typedef struct Invite {
    InviteLink link;
    QrCode code;
    bool has_password;
    CopyOutcome copy;
    Micros copied_at;
} Invite;

/* Call it when the screen opens, and not in each frame. */
void invite_init(Invite *invite, const InviteBase *base, const char *room, bool has_password);

/* Puts the link on the clipboard, and has the screen say how that went. Call it while handling the
 * click, tap or key press that asked for it. */
bool invite_copy(Invite *invite, Micros now);

/* Its buttons are named "copy" and "back". Escape gives `back` too. */
void invite_menu(Menu *menu, Viewport viewport, MenuAction copy, MenuAction back);

/* Draws all but the buttons, which are menu_draw's. */
void invite_draw(const DrawContext *context, const Invite *invite);

/* Says who can use the link, in sentences for a player. */
Problem invite_audience(const InviteLink *link);

/* The Ui holds the current screen and its menu, and calls the right module to lay out and draw
 * each screen. It reports what the player chooses, and leaves changing the screen to its owner. */
#pragma once

#include "client/core/client.h"
#include "client/game/dialogs/dialog.h"
#include "client/game/menu/toast.h"
#include "client/game/replay/replay_screens.h"
#include "client/game/screens/form.h"
#include "client/game/screens/invite.h"
#include "client/game/screens/room_screens.h"
#include "client/game/settings_screen/settings_screen.h"
#include "client/game/view/frame_view.h"

/* It must not move, because the menu points into the form. */
typedef struct Ui {
    Screen screen;
    Menu menu;
    Form form;
    SettingsScreen settings;
    RoomScreens rooms;
    ReplayScreens replays;
    Invite invite;
    Toast toast;
    Dialog dialog;
    Preferences *preferences;
    Font *font;
    Viewport viewport;
    char fingerprint[FINGERPRINT_SIZE]; /* of the player's identity, or empty */

    /* The owner keeps these up to date. */
    InputDevice device;
    const FrameView *frame; /* or NULL */
    bool runs_server;       /* for Solo or Host */
    bool is_solo;           /* so there is nobody to invite */
    bool is_recording;
    Micros now;
} Ui;

/* The menus edit `preferences` in place, so they must outlive the Ui, as must the font. `request`
 * is the one that the game starts with. Call ui_lay_out next. */
void ui_init(Ui *ui, const LaunchSettings *settings, const JoinRequest *request,
             Preferences *preferences, Font *font);

/* Call it in each frame. It moves the menu's items to suit the viewport, and keeps the focus. */
void ui_lay_out(Ui *ui, Viewport viewport);

void ui_show(Ui *ui, Screen screen);

/* The text field that has the focus, or NULL. */
const TextField *ui_focused_field(const Ui *ui);

/* On the playing screen, whether the event is for the lobby's buttons or a dialog. */
bool ui_takes_from_play(const Ui *ui, const SDL_Event *event, const Letterbox *letterbox);

/* Returns what the player chose. ACTION_PICK_SERVER, ACTION_TURN_PAGE and ACTION_COPY_IDENTITY
 * affect only the form, and have already been carried out. */
MenuAction ui_handle(Ui *ui, const SDL_Event *event, const Letterbox *letterbox);

/* Where the game's logo goes on this screen. It has no height if there is none. */
Area ui_logo_area(const Ui *ui);

/* Why the connection was last lost, in words that suit how the player came. */
const char *ui_status_text(const Ui *ui, const ClientStatus *status);

/* Draws the screen over whatever is on the canvas. `request` and `status` describe the attempt to
 * join, if there is one; `status` is NULL while the server's name is being looked up. */
void ui_draw(const Ui *ui, const DrawContext *context, const JoinRequest *request,
             const ClientStatus *status);

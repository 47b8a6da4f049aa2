/* A FrameView holds everything that one frame shows. The world renderer, the HUD and the trace
 * read it instead of the client, so drawing cannot change the game and needs no connection. */
#pragma once

#include "client/game/input/prompt.h"
#include "client/game/settings/preferences.h"
#include "client/game/text/font.h"
#include "client/game/view/camera.h"
#include "client/game/view/touch_view.h"
#include "common/base/transport.h"

/* What the campaign puts in front of the game. client/game/dialogs has them. */
typedef enum DialogKind { DIALOG_NONE, DIALOG_PICK, DIALOG_RESULTS } DialogKind;

typedef struct FrameView {
    const Canvas *world_canvas;
    const Canvas *canvas; /* the overlay */
    HudLayout layout;
    TouchView touch;
    Font *font;
    Micros now;

    const ClientStatus *status;
    const RoomState *room;
    OwnPlayer own;
    Cylinder cylinder;
    RenderEntities entities;
    double countdown_seconds;

    const Camera *camera;
    bool shows_scoreboard, typing, is_behind_menu;
    bool is_replay;    /* so `own` and the room's own number are the followed player's */
    bool is_silent;    /* a replay whose time stands still has no music */
    DialogKind dialog; /* the one in sight */
    bool is_firing;    /* or trying to, behind a dialog */
    const Preferences *preferences;
    InputDevice device;
    Lesson lesson;        /* the one to show now */
    size_t greeting_read; /* how many of its bytes have been shown */

    ClientStats stats;
    Traffic traffic;
    Micros build_time; /* of the frame before, without the wait for the display */
} FrameView;

/* Fills in what the client knows, which is valid until the next call into it. */
FrameView frame_view_from(Client *client);

/* False while connecting, and while a new map is on its way. */
static inline bool frame_view_has_world(const FrameView *frame)
{
    return frame->status->phase != CLIENT_CONNECTING && room_state_has_map(frame->room);
}

/* What performs the action on the device in use, such as "R" or "A". It is empty for touch. */
static inline Prompt frame_view_prompt(const FrameView *frame, InputAction action)
{
    return prompt_for_action(&frame->preferences->bindings, frame->device, action);
}

/* Where a point of the world is on the overlay. */
static inline Pixel frame_view_place(const FrameView *frame, Point at)
{
    return letterbox_convert(&frame->world_canvas->letterbox, &frame->canvas->letterbox,
                             camera_to_canvas(frame->camera, at));
}

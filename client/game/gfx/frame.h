/* All that one frame shows. Drawing reads a Frame and changes nothing, so it needs no connection.
 */
#pragma once

#include "client/game/gfx/camera.h"
#include "client/game/text/font.h"
#include "common/base/transport.h"

typedef struct Frame {
    const Canvas *canvas;
    Font *font;
    Micros now;

    const ClientStatus *status;
    const RoomState *room;
    OwnPlayer own;
    RenderEntities entities;
    double countdown_seconds;

    const Camera *camera;
    bool shows_scoreboard, typing;
    bool shakes; /* the player allows the screen to shake */

    ClientStats stats;
    Traffic traffic;
    Micros build_time; /* of the frame before, without the wait for the display */
} Frame;

/* Fills in what the client knows, which is valid until the next call into it. */
Frame frame_from(Client *client);

/* False while connecting, and while a new map is on its way. */
static inline bool frame_has_world(const Frame *frame)
{
    return frame->status->phase != CLIENT_CONNECTING && room_state_has_map(frame->room);
}

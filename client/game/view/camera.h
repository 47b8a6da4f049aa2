/* The camera decides which part of the world is on the canvas. It is fixed on the player while
 * they are alive. For a spectator or a downed player, it follows a team-mate or moves with the
 * keys. */
#pragma once

#include "client/core/client.h"
#include "client/game/gfx/letterbox.h"

typedef struct Camera {
    Point centre;
    bool watching;
    bool roaming;      /* moved with the keys, so it follows nobody until a click */
    uint32_t followed; /* a team-mate's number, or 0 */
} Camera;

/* Call once a frame while playing, after client_update. */
void camera_update(Camera *camera, Client *client, const Controls *controls, Micros elapsed);

static inline Pixel camera_to_canvas(const Camera *camera, Point at)
{
    return (Pixel){(at.x - camera->centre.x) * PIXELS_PER_UNIT + CANVAS_WIDTH / 2.0,
                   (at.y - camera->centre.y) * PIXELS_PER_UNIT + CANVAS_HEIGHT / 2.0};
}

static inline Point camera_to_world(const Camera *camera, Pixel at)
{
    return (Point){camera->centre.x + (at.x - CANVAS_WIDTH / 2.0) / PIXELS_PER_UNIT,
                   camera->centre.y + (at.y - CANVAS_HEIGHT / 2.0) / PIXELS_PER_UNIT};
}

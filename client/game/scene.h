/* All that one frame shows. Drawing reads a Scene and changes nothing, so it needs no connection.
 */
#pragma once

#include "client/game/camera.h"
#include "client/game/chat.h"
#include "client/game/effects.h"
#include "client/game/font.h"

typedef struct Scene {
    const Canvas *canvas;
    Font *font;
    Micros now;

    const char *address; /* of the server */
    const ClientStatus *status;
    const Lobby *lobby;
    Own own;
    Sights sights;
    double countdown_seconds;

    const Camera *camera;
    const Effects *effects;
    const Chat *chat;
    bool shows_scoreboard;
} Scene;

/* False while connecting, and while a new map is on its way. */
static inline bool scene_has_world(const Scene *scene)
{
    return scene->status->phase != CLIENT_CONNECTING && lobby_has_map(scene->lobby);
}

static inline double fixed_to_pixels(Fixed distance)
{
    return fixed_to_units(distance) * PIXELS_PER_UNIT;
}

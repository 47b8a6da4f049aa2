/* The camera of a replay. It is fixed on a player, standing or down, or else it is free. Where a
 * following camera is depends only on the moment shown, and not on what was shown before. */
#pragma once

#include "client/game/view/camera.h"

/* All zero follows the first player. */
typedef struct ReplayCamera {
    Camera view;     /* its `followed` is 0 while it is free, or while nobody plays */
    uint32_t chosen; /* another player stands in while this one is not in the room */
} ReplayCamera;

/* Call it whenever the moment has changed. */
void replay_camera_update(ReplayCamera *camera, const RoomState *room, RenderEntities entities);

/* Goes round the players and the free camera. `way` is -1 or 1. */
void replay_camera_cycle(ReplayCamera *camera, const RoomState *room, int way);

/* Follows the player who is nearest to a point, and gives false if nobody is close to it. */
bool replay_camera_pick(ReplayCamera *camera, RenderEntities entities, Point at);

/* Frees the camera, and moves it. */
void replay_camera_pan(ReplayCamera *camera, Point offset);

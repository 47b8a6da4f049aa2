/* Screen shake offsets a copy of the camera that is used only for drawing. The real camera, from
 * which the aim is computed, does not move, so shaking never spoils a shot. */
#pragma once

#include "client/game/view/camera.h"

/* All zero is still. */
typedef struct Shake {
    double pixels; /* how far it reached at the start */
    Micros began;
} Shake;

/* A weaker shake does not cut a stronger one short. */
void shake_start(Shake *shake, double pixels, Micros now);

Camera shake_camera(const Shake *shake, const Camera *camera, Micros now);

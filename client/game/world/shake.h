/* Screen shake. It gives the drawing a camera of its own, so the real one, which the aim is worked
 * out from, never moves. */
#pragma once

#include "client/game/gfx/camera.h"

/* All zero is still. */
typedef struct Shake {
    double pixels; /* how far it reached at the start */
    Micros began;
} Shake;

/* A weaker jolt does not cut a stronger one short. */
void shake_jolt(Shake *shake, double pixels, Micros now);

Camera shake_camera(const Shake *shake, const Camera *camera, Micros now);

#include "client/game/effects/shake.h"

#include <math.h>

static const double settle_seconds = 0.3;

static double seconds_in(const Shake *shake, Micros now)
{
    return (double)(now - shake->began) / SECOND;
}

static double reach(const Shake *shake, Micros now)
{
    return shake->pixels * fmax(0, 1 - seconds_in(shake, now) / settle_seconds);
}

void shake_start(Shake *shake, double pixels, Micros now)
{
    if (pixels >= reach(shake, now))
        *shake = (Shake){pixels, now};
}

Camera shake_camera(const Shake *shake, const Camera *camera, Micros now)
{
    /* Two unrelated rates, so that it rattles instead of going round. */
    double pixels = reach(shake, now), seconds = seconds_in(shake, now);
    Camera shaken = *camera;
    shaken.centre.x += round(pixels * cos(seconds * 71)) / PIXELS_PER_UNIT;
    shaken.centre.y += round(pixels * sin(seconds * 53)) / PIXELS_PER_UNIT;
    return shaken;
}

/* A DrawContext holds what every screen needs in order to draw one frame. */
#pragma once

#include "client/game/gfx/viewport.h"
#include "client/game/input/input_device.h"
#include "client/game/text/font.h"

typedef struct DrawContext {
    const Canvas *canvas;
    Font *font;
    Viewport viewport;
    Micros now;
    InputDevice device;
} DrawContext;

/* A DrawContext holds what every screen needs in order to draw one frame. */
#pragma once

#include "client/game/text/font.h"

typedef struct DrawContext {
    const Canvas *canvas;
    Font *font;
    Micros now;
} DrawContext;

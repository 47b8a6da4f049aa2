/* The world as it is drawn: the arena, all that is in it, and the effects that events leave. */
#pragma once

#include "client/game/gfx/frame.h"

typedef struct Scenery Scenery;

/* The canvas must outlive it. */
Scenery *scenery_create(const Canvas *canvas);
void scenery_destroy(Scenery *scenery);

void scenery_on_event(Scenery *scenery, const Event *event, const RoomState *room, Micros now);
void scenery_draw(Scenery *scenery, const Frame *frame);

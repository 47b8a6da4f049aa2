/* The world renderer draws the arena, the entities in it and the effects that events leave
 * behind. It keeps the cosmetic state, such as animations and particles, that lasts between
 * frames. */
#pragma once

#include "client/game/view/frame_view.h"

typedef struct WorldRenderer WorldRenderer;

/* The canvas must outlive it. */
WorldRenderer *world_renderer_create(const Canvas *canvas);
void world_renderer_destroy(WorldRenderer *world);

void world_renderer_on_event(WorldRenderer *world, const Event *event, const RoomState *room,
                             Micros now);

/* Drops every effect and animation, for when the time jumps. */
void world_renderer_forget(WorldRenderer *world);

/* Moves the effects and animations on, for a frame that will not be drawn. It needs no canvas. */
void world_renderer_observe(WorldRenderer *world, const FrameView *frame);

void world_renderer_draw(WorldRenderer *world, const FrameView *frame);

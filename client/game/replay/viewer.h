/* A Viewer plays one replay, as a Play plays a live game. It owns the playback, the playhead, the
 * camera and the scene, and carries out what the keys, a gamepad, the mouse and fingers ask of
 * them. In each frame, pass in the events, then update, and then draw. */
#pragma once

#include "client/game/replay/control_bar.h"
#include "client/game/replay/replay_scene.h"

typedef struct Viewer Viewer;

/* It owns the file's bytes, even if it gives NULL. The problem is worded to follow the file's
 * name. */
Viewer *viewer_open(ReplaySceneDesc desc, ReplayBytes file, Micros now, Problem *problem);
/* Accepts NULL. */
void viewer_close(Viewer *viewer);

/* Adds the controls that are on the screen. */
void viewer_menu(const Viewer *viewer, Menu *menu);

/* `menu` is the one that viewer_menu filled. It gives true if the event asks for the replay's
 * menu. */
bool viewer_handle(Viewer *viewer, Menu *menu, const SDL_Event *event);

/* While it is not watched, as behind a menu, its time stands still and nothing stays held. */
void viewer_update(Viewer *viewer, bool is_watched, Micros now);

void viewer_draw(Viewer *viewer);
void viewer_draw_controls(const Viewer *viewer, const Menu *menu, const DrawContext *context);

/* What the last update left. */
const FrameView *viewer_frame(const Viewer *viewer);
const Playhead *viewer_playhead(const Viewer *viewer);

/* Shows one moment of a replay with the live game's world renderer, HUD and results. They are told
 * that the followed player is the room's own member, so they show that player's health, score and
 * build. Their clock is the replay's, so their effects slow down and stop with it. */
#pragma once

#include "client/core/playback.h"
#include "client/game/replay/replay_camera.h"
#include "client/game/sound/sound.h"
#include "client/game/sprites/atlas.h"
#include "client/game/window/window.h"

typedef struct ReplayScene ReplayScene;

/* Everything that it points to must outlive the scene. */
typedef struct ReplaySceneDesc {
    Window *window;
    Sound *sound;
    const Preferences *preferences;
} ReplaySceneDesc;

typedef struct SceneOptions {
    Area controls; /* the HUD keeps above them */
    bool shows_scoreboard, is_silent;
} SceneOptions;

ReplayScene *replay_scene_create(ReplaySceneDesc desc, const Playback *playback,
                                 ReplayCamera *camera);
void replay_scene_destroy(ReplayScene *scene);

void replay_scene_on_event(ReplayScene *scene, const Event *event, bool is_audible);

/* Drops every effect and sound, as after a seek. */
void replay_scene_forget(ReplayScene *scene);

/* Keeps up with a moment that will not be drawn. */
void replay_scene_observe(ReplayScene *scene);

/* Makes the frame of the present moment. It lasts until the playback moves. */
void replay_scene_update(ReplayScene *scene, SceneOptions options);
const FrameView *replay_scene_frame(const ReplayScene *scene);

/* `now` is the real time, by which results that do not fit turn their pages. */
void replay_scene_draw(ReplayScene *scene, Micros now);

const Atlas *replay_scene_atlas(const ReplayScene *scene);

#include "client/game/replay/viewer.h"

#include "client/game/replay/drag.h"
#include "client/game/replay/timeline.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double pan_units_per_second = 20;
/* Any faster, and the effects would be one long noise. */
static const double fastest_audible_speed = 2;

struct Viewer {
    ReplaySceneDesc desc;
    Playhead playhead;
    ReplayCamera camera;
    ReplayScene *scene; /* NULL while the playback opens */
    ControlBar bar;
    bool shows_scoreboard, hides_controls, was_playing;
    bool held[VIEWER_COMMAND_COUNT];
    Drag drag;
    bool drags_world;
    Micros now;
};

static void on_event(void *context, const Event *event)
{
    Viewer *viewer = context;
    const Playhead *playhead = &viewer->playhead;
    if (viewer->scene)
        replay_scene_on_event(viewer->scene, event,
                              !playhead->is_seeking &&
                                  playhead_speed(playhead) <= fastest_audible_speed);
}

static void forget(void *scene)
{
    replay_scene_forget(scene);
}

static void observe(void *scene)
{
    replay_scene_observe(scene);
}

Viewer *viewer_open(ReplaySceneDesc desc, ReplayBytes file, Micros now, Problem *problem)
{
    Viewer *viewer = allocate(1, sizeof *viewer);
    Playback *playback =
        playback_open(file.bytes, file.size, (Listener){viewer, on_event}, problem);
    if (!playback) {
        free(viewer);
        return NULL;
    }
    viewer->desc = desc;
    viewer->now = now;
    viewer->camera.chosen = playback_reader(playback)->info.viewer;
    viewer->scene = replay_scene_create(desc, playback, &viewer->camera);
    viewer->playhead =
        (Playhead){.playback = playback, .observer = {viewer->scene, forget, observe}};
    viewer_update(viewer, false, now);
    return viewer;
}

void viewer_close(Viewer *viewer)
{
    if (!viewer)
        return;
    replay_scene_destroy(viewer->scene);
    playback_close(viewer->playhead.playback);
    free(viewer);
}

void viewer_menu(const Viewer *viewer, Menu *menu)
{
    control_bar_menu(&viewer->bar, menu);
}

static void perform(Viewer *viewer, ViewerCommand command)
{
    Playhead *playhead = &viewer->playhead;
    switch (command) {
    case VIEWER_PAUSE:
        playhead_toggle_pause(playhead);
        break;
    case VIEWER_REWIND:
    case VIEWER_SKIP:
        playhead_seek(playhead, playhead_time(playhead) + (command == VIEWER_SKIP ? 1 : -1) *
                                                              VIEWER_SKIP_SECONDS * TICK_HZ);
        break;
    case VIEWER_TO_START:
    case VIEWER_TO_END:
        playhead_seek(playhead, command == VIEWER_TO_END ? INFINITY : 0);
        break;
    case VIEWER_PREVIOUS_MARK:
    case VIEWER_NEXT_MARK:
        playhead_go_to_mark(playhead, command == VIEWER_NEXT_MARK ? 1 : -1);
        break;
    case VIEWER_STEP_BACK:
    case VIEWER_STEP_ON:
        playhead_step(playhead, command == VIEWER_STEP_ON ? 1 : -1);
        break;
    case VIEWER_SLOWER:
    case VIEWER_FASTER:
        playhead_change_speed(playhead, command == VIEWER_FASTER ? 1 : -1);
        break;
    case VIEWER_PREVIOUS_PLAYER:
    case VIEWER_NEXT_PLAYER:
        replay_camera_cycle(&viewer->camera, viewer_frame(viewer)->room,
                            command == VIEWER_NEXT_PLAYER ? 1 : -1);
        break;
    case VIEWER_SCORES:
        viewer->shows_scoreboard ^= true;
        break;
    case VIEWER_HIDE_CONTROLS:
        viewer->hides_controls ^= true;
        break;
    default:
        break;
    }
}

static Point world_at(const Viewer *viewer, Pixel on_overlay)
{
    const Window *window = viewer->desc.window;
    return camera_to_world(
        &viewer->camera.view,
        letterbox_convert(&window->overlay.letterbox, &window->canvas.letterbox, on_overlay));
}

/* A finger hides the controls as it does a video's. Anything brings them back. */
static void tap_world(Viewer *viewer)
{
    if (!replay_camera_pick(&viewer->camera, viewer_frame(viewer)->entities,
                            world_at(viewer, viewer->drag.at)))
        viewer->hides_controls = viewer->drag.is_finger && !viewer->hides_controls;
}

static void follow_drag(Viewer *viewer, DragChange change)
{
    const Drag *drag = &viewer->drag;
    Playhead *playhead = &viewer->playhead;
    if (change == DRAG_BEGAN) {
        playhead->is_held = area_contains(viewer->bar.timeline, drag->at);
        viewer->drags_world = !area_contains(viewer->bar.panel, drag->at);
    }
    if (playhead->is_held && change == DRAG_ENDED) {
        playhead->is_held = false;
    } else if (playhead->is_held) {
        playhead_seek(playhead,
                      timeline_time_at(viewer->bar.timeline, playhead->playback, drag->at.x));
    } else if (viewer->drags_world && change == DRAG_MOVED) {
        Point from = world_at(viewer, drag->previous), to = world_at(viewer, drag->at);
        replay_camera_pan(&viewer->camera, (Point){from.x - to.x, from.y - to.y});
    } else if (viewer->drags_world && change == DRAG_ENDED && !drag->has_moved) {
        tap_world(viewer);
    }
}

static void release_input(Viewer *viewer)
{
    memset(viewer->held, 0, sizeof viewer->held);
    viewer->drag = (Drag){0};
    viewer->playhead.is_held = false;
}

bool viewer_handle(Viewer *viewer, Menu *menu, const SDL_Event *event)
{
    const Letterbox *letterbox = &viewer->desc.window->overlay.letterbox;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
        release_input(viewer);
    DragChange drag = drag_handle(&viewer->drag, event, letterbox);
    if (drag != DRAG_NO_CHANGE)
        follow_drag(viewer, drag);

    CommandChange change = viewer_command_of(event);
    viewer->held[change.command] = change.down;
    ViewerCommand command = change.down ? change.command : VIEWER_NOTHING;
    /* The buttons take no focus, so the menu hears only the mouse and fingers. */
    if (event->type == SDL_KEYDOWN || is_pad_event(event))
        menu->pointing = false;
    else if (menu_handle(menu, event, letterbox) == ACTION_CONTROL_REPLAY)
        command = (ViewerCommand)menu_activated(menu)->index;
    perform(viewer, command);
    return command == VIEWER_MENU;
}

static void pan_by_keys(Viewer *viewer, Micros elapsed)
{
    const bool *held = viewer->held;
    Point way = {held[VIEWER_PAN_RIGHT] - held[VIEWER_PAN_LEFT],
                 held[VIEWER_PAN_DOWN] - held[VIEWER_PAN_UP]};
    if (way.x == 0 && way.y == 0)
        return;
    double distance = pan_units_per_second * (double)elapsed / SECOND / hypot(way.x, way.y);
    replay_camera_pan(&viewer->camera, (Point){way.x * distance, way.y * distance});
}

void viewer_update(Viewer *viewer, bool is_watched, Micros now)
{
    Micros elapsed = is_watched ? now - viewer->now : 0;
    viewer->now = now;
    if (!is_watched)
        release_input(viewer);
    playhead_update(&viewer->playhead, elapsed);
    pan_by_keys(viewer, elapsed);

    bool is_playing = is_watched && playhead_is_playing(&viewer->playhead);
    bool has_ended = playhead_has_ended(&viewer->playhead);
    if (viewer->was_playing && has_ended)
        viewer->hides_controls = false;
    else if (viewer->was_playing && !is_playing)
        sound_stop_effects(viewer->desc.sound);
    viewer->was_playing = is_playing;
    viewer->bar = control_bar_of(window_viewport(viewer->desc.window), viewer->hides_controls);
    replay_scene_update(viewer->scene,
                        (SceneOptions){viewer->bar.whole, viewer->shows_scoreboard, !is_playing});
}

void viewer_draw(Viewer *viewer)
{
    replay_scene_draw(viewer->scene, viewer->now);
}

void viewer_draw_controls(const Viewer *viewer, const Menu *menu, const DrawContext *context)
{
    control_bar_draw(&(ControlBarView){&viewer->bar, &viewer->playhead, viewer_frame(viewer),
                                       replay_scene_atlas(viewer->scene), menu},
                     context);
}

const FrameView *viewer_frame(const Viewer *viewer)
{
    return replay_scene_frame(viewer->scene);
}

const Playhead *viewer_playhead(const Viewer *viewer)
{
    return &viewer->playhead;
}

#include "client/game/replay/replay_scene.h"

#include "client/game/dialogs/results.h"
#include "client/game/hud/hud.h"
#include "client/game/view/campaign_layout.h"
#include "client/game/view/campaign_view.h"
#include "client/game/world/world_renderer.h"

#include <math.h>
#include <stdlib.h>

enum { GAP = 6 };

/* A timer that was never set is at zero, which must be long before the replay's start. */
static const Micros clock_start = 600 * SECOND;
static const Micros results_page_time = 4 * SECOND;

struct ReplayScene {
    ReplaySceneDesc desc;
    const Playback *playback;
    ReplayCamera *camera;
    WorldRenderer *world;
    Hud *hud;
    RoomState room; /* a shallow copy of the playback's, as the followed player's */
    uint64_t *order;
    RenderEntity *sorted;
    size_t capacity; /* of those two */
    FrameView frame;
};

ReplayScene *replay_scene_create(ReplaySceneDesc desc, const Playback *playback,
                                 ReplayCamera *camera)
{
    ReplayScene *scene = allocate(1, sizeof *scene);
    scene->desc = desc;
    scene->playback = playback;
    scene->camera = camera;
    scene->world = world_renderer_create(&desc.window->canvas);
    scene->hud = hud_create(&desc.window->overlay);
    return scene;
}

void replay_scene_destroy(ReplayScene *scene)
{
    world_renderer_destroy(scene->world);
    hud_destroy(scene->hud);
    free(scene->order);
    free(scene->sorted);
    free(scene);
}

static Micros clock_of(const ReplayScene *scene)
{
    return clock_start + (Micros)(playback_time(scene->playback) * SECOND / TICK_HZ);
}

static const RoomState *copy_room(ReplayScene *scene)
{
    scene->room = *client_room(playback_client(scene->playback));
    if (scene->camera->view.followed)
        scene->room.own_number = scene->camera->view.followed;
    return &scene->room;
}

void replay_scene_on_event(ReplayScene *scene, const Event *event, bool is_audible)
{
    if (event->type == EVENT_SNAPSHOT ||
        (event->type == EVENT_LINE && event->line->kind != LINE_DOWNED))
        return;
    const RoomState *room = copy_room(scene);
    hud_on_event(scene->hud, event, room, clock_of(scene));
    world_renderer_on_event(scene->world, event, room, clock_of(scene));
    if (is_audible)
        sound_on_event(scene->desc.sound, event, scene->camera->view.centre, room);
}

void replay_scene_forget(ReplayScene *scene)
{
    world_renderer_forget(scene->world);
    hud_forget(scene->hud);
    sound_stop_effects(scene->desc.sound);
}

static int compare_keys(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

/* A client lists things in the order in which it met them, which a seek changes. */
static RenderEntities sort_by_id(ReplayScene *scene, RenderEntities entities)
{
    if (entities.count >= scene->capacity) {
        scene->capacity = 2 * entities.count + 1;
        scene->order = reallocate(scene->order, scene->capacity, sizeof *scene->order);
        scene->sorted = reallocate(scene->sorted, scene->capacity, sizeof *scene->sorted);
    }
    for (size_t i = 0; i < entities.count; i++)
        scene->order[i] = (uint64_t)entities.items[i].id << 32 | i;
    qsort(scene->order, entities.count, sizeof *scene->order, compare_keys);
    for (size_t i = 0; i < entities.count; i++)
        scene->sorted[i] = entities.items[(uint32_t)scene->order[i]];
    return (RenderEntities){scene->sorted, entities.count};
}

static FrameView *begin_frame(ReplayScene *scene)
{
    FrameView *frame = &scene->frame;
    *frame = frame_view_from(playback_client(scene->playback));
    frame->entities = sort_by_id(scene, frame->entities);
    replay_camera_update(scene->camera, frame->room, frame->entities);
    /* It gets the ring, and is drawn over any team-mate on its tile. */
    for (RenderEntity *at = scene->sorted; at < scene->sorted + frame->entities.count; at++)
        at->own = at->kind == ENTITY_PLAYER && at->player == scene->camera->view.followed;
    frame->room = copy_room(scene);
    frame->camera = &scene->camera->view;
    frame->now = clock_of(scene);
    frame->is_replay = true;
    return frame;
}

void replay_scene_observe(ReplayScene *scene)
{
    world_renderer_observe(scene->world, begin_frame(scene));
}

static OwnPlayer followed_player(const FrameView *frame)
{
    const Member *member = room_state_member(frame->room, frame->camera->followed);
    if (!frame->camera->followed || !member)
        return (OwnPlayer){0};
    OwnPlayer player = {.exists = true,
                        .at = frame->camera->centre,
                        .health = member->row.health,
                        .bullets = frame->room->rules.player_bullets};
    for (size_t i = 0; i < frame->entities.count; i++) {
        const RenderEntity *entity = &frame->entities.items[i];
        if (entity->player != frame->camera->followed)
            continue;
        if (entity->kind == ENTITY_PLAYER)
            player.health = entity->health;
        player.bullets -= entity_is_shot(entity->kind) && player.bullets > 0;
    }
    return player;
}

/* A replay does not say which bullet is next, or how far each has come back. */
static Cylinder followed_cylinder(const FrameView *frame)
{
    if (!frame->own.exists || !frame->room->campaign.exists)
        return (Cylinder){0};
    const Build *build = campaign_own_build(frame->room);
    Cylinder cylinder = {.count = (int)build->count, .next = -1};
    for (int i = 0; i < cylinder.count; i++) {
        cylinder.bullets[i].upgrades = build->bullets[i];
        cylinder.bullets[i].readiness = 1;
    }
    return cylinder;
}

static void end_at(Area *area, double bottom)
{
    area->height = fmin(area->height, bottom - area->y);
}

static HudLayout layout_of(const FrameView *frame, Viewport viewport, Area controls)
{
    viewport.touch = false; /* there are no sticks to make room for */
    HudLayout layout = frame->room->campaign.exists
                           ? campaign_layout_of(viewport, false, frame->dialog != DIALOG_NONE)
                           : hud_layout_of(viewport, false);
    double bottom = controls.y - GAP;
    if (viewport_is_short(viewport))
        layout.scoreboard.y = layout.supplies.y;
    layout.scoreboard.height = bottom - layout.scoreboard.y;
    end_at(&layout.dialog, bottom);
    end_at(&layout.arrows, bottom - 2 * GAP);
    layout.alert_y = fmin(layout.alert_y, bottom);
    return layout;
}

void replay_scene_update(ReplayScene *scene, SceneOptions options)
{
    const Window *window = scene->desc.window;
    FrameView *frame = begin_frame(scene);
    const RoomState *room = frame->room;
    frame->world_canvas = &window->canvas;
    frame->canvas = &window->overlay;
    frame->font = window->font;
    frame->preferences = scene->desc.preferences;
    frame->own = followed_player(frame);
    frame->cylinder = followed_cylinder(frame);
    frame->is_silent = options.is_silent;
    frame->shows_scoreboard =
        options.shows_scoreboard || (room->round.phase == ROUND_OVER && !room->campaign.exists);
    if (!frame->shows_scoreboard && campaign_dialog_due(room) == DIALOG_RESULTS)
        frame->dialog = DIALOG_RESULTS;
    frame->layout = layout_of(frame, window_viewport(window), options.controls);
}

const FrameView *replay_scene_frame(const ReplayScene *scene)
{
    return &scene->frame;
}

void replay_scene_draw(ReplayScene *scene, Micros now)
{
    const FrameView *frame = &scene->frame;
    if (!frame_view_has_world(frame))
        return;
    world_renderer_draw(scene->world, frame);
    hud_draw(scene->hud, frame);
    if (frame->dialog == DIALOG_RESULTS)
        results_draw_standings(&(Dialog){.frame = frame,
                                         .atlas = hud_atlas(scene->hud),
                                         .pages_turned = (size_t)(now / results_page_time)});
}

const Atlas *replay_scene_atlas(const ReplayScene *scene)
{
    return hud_atlas(scene->hud);
}

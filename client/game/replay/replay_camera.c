#include "client/game/replay/replay_camera.h"

#include "client/game/view/campaign_view.h"

#include <math.h>

static const double pick_reach = 1.5;

/* The nearest player whose number is beyond `from`, or 0. */
static uint32_t next_player(const RoomState *room, int64_t from, int way)
{
    for (int64_t number = from + way; number > 0 && number < room->member_slots; number += way)
        if (campaign_has_player(room, (uint32_t)number))
            return (uint32_t)number;
    return 0;
}

/* A player's own recording lacks whoever was out of view, but the scoreboard has their tile. */
static Point place_of(const RoomState *room, RenderEntities entities, uint32_t number)
{
    for (size_t i = 0; i < entities.count; i++)
        if (entities.items[i].kind == ENTITY_PLAYER && entities.items[i].player == number)
            return entities.items[i].at;
    return point_of(tile_centre(room_state_member(room, number)->row.tile));
}

static void follow(ReplayCamera *camera, uint32_t number)
{
    camera->view.followed = camera->chosen = number;
    camera->view.roaming = number == 0;
}

void replay_camera_update(ReplayCamera *camera, const RoomState *room, RenderEntities entities)
{
    Camera *view = &camera->view;
    view->watching = true;
    if (!view->roaming)
        view->followed =
            campaign_has_player(room, camera->chosen) ? camera->chosen : next_player(room, 0, 1);
    if (view->followed)
        view->centre = place_of(room, entities, view->followed);
    view->centre.x = CLAMP(view->centre.x, room->map.min.x, room->map.max.x);
    view->centre.y = CLAMP(view->centre.y, room->map.min.y, room->map.max.y);
}

void replay_camera_cycle(ReplayCamera *camera, const RoomState *room, int way)
{
    uint32_t from = camera->view.followed;
    follow(camera, next_player(room, from == 0 && way < 0 ? room->member_slots : from, way));
}

bool replay_camera_pick(ReplayCamera *camera, RenderEntities entities, Point at)
{
    double nearest = pick_reach;
    for (size_t i = 0; i < entities.count; i++) {
        const RenderEntity *entity = &entities.items[i];
        double distance = hypot(entity->at.x - at.x, entity->at.y - at.y);
        if (entity->kind == ENTITY_PLAYER && distance < nearest) {
            nearest = distance;
            follow(camera, entity->player);
        }
    }
    return nearest < pick_reach;
}

void replay_camera_pan(ReplayCamera *camera, Point offset)
{
    follow(camera, 0);
    camera->view.centre.x += offset.x;
    camera->view.centre.y += offset.y;
}

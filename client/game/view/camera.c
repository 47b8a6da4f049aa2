#include "client/game/view/camera.h"

#include <math.h>

static const double roam_units_per_second = 20;
static const double glide_seconds = 0.12;

/* Finds a living team-mate. The server sends only the entities near the camera, so one who is
 * out of view is located by the older position on the scoreboard, and comes into view as the
 * camera travels there. */
static bool locate(const RoomState *room, RenderEntities entities, uint32_t number, Point *at)
{
    const Member *member = room_state_member(room, number);
    if (!member || member->presence != PRESENCE_PLAYING || number == room->own_number)
        return false;
    for (const RenderEntity *entity = entities.items; entity < entities.items + entities.count;
         entity++) {
        if (entity->kind == ENTITY_PLAYER && entity->player == number) {
            *at = entity->at;
            return entity->health > 0;
        }
    }
    *at = point_of(tile_centre(member->row.tile));
    return member->row.health > 0;
}

/* The first living team-mate from this number on, wrapping around; or 0. */
static uint32_t find_team_mate(const RoomState *room, RenderEntities entities, uint32_t first,
                               Point *at)
{
    for (uint32_t i = 0; i < room->member_slots; i++) {
        uint32_t number = (first + i) % room->member_slots;
        if (locate(room, entities, number, at))
            return number;
    }
    return 0;
}

static void follow(Camera *camera, Client *client, bool next, double seconds)
{
    Point at;
    camera->followed = find_team_mate(client_room(client), client_render_entities(client),
                                      camera->followed + next, &at);
    if (!camera->followed)
        return;
    double share = 1 - exp(-seconds / glide_seconds);
    camera->centre.x += (at.x - camera->centre.x) * share;
    camera->centre.y += (at.y - camera->centre.y) * share;
}

static void roam(Camera *camera, const Map *map, Direction direction, double seconds)
{
    Tile way = tile_toward((Tile){0, 0}, direction, 1);
    double distance = roam_units_per_second * seconds / hypot(way.x, way.y);
    camera->centre.x = CLAMP(camera->centre.x + way.x * distance, map->min.x, map->max.x);
    camera->centre.y = CLAMP(camera->centre.y + way.y * distance, map->min.y, map->max.y);
}

void camera_update(Camera *camera, Client *client, const Controls *controls, Micros elapsed)
{
    OwnPlayer own = client_own_player(client);
    if (own.exists && own.health > 0) {
        *camera = (Camera){.centre = own.at};
        return;
    }
    camera->watching = true;
    /* Only a new press takes the camera: a player is often downed with a key still held. */
    if (controls->tapped != DIRECTION_NONE) {
        camera->roaming = true;
        camera->followed = 0;
    }
    if (controls->clicked)
        camera->roaming = false;

    double seconds = (double)elapsed / SECOND;
    Direction direction = controls->held != DIRECTION_NONE ? controls->held : controls->tapped;
    if (!camera->roaming)
        follow(camera, client, controls->clicked != WEAPON_NONE, seconds);
    else if (direction != DIRECTION_NONE)
        roam(camera, &client_room(client)->map, direction, seconds);
}

#include "client/game/hud/draw.h"

#include "common/rules/enemy_stats.h"

#include <math.h>

enum { LEAST_TILE_SIZE = 2, BORDER = 2 };

/* The tiles on show, and where. Shrinking a large map to fit would blur it to grey, so that shows
 * only the part around the camera, and far team-mates are marked at the edge. */
typedef struct Minimap {
    const Canvas *canvas;
    const RoomState *room;
    SDL_Rect tiles; /* from the map's top left corner */
    Point origin;   /* the place in the world at the area's top left corner */
    int tile_size;
    Area area;
} Minimap;

static Minimap minimap_of(const FrameView *frame)
{
    const Map *map = &frame->room->map;
    Area room = frame->layout.minimap;
    int most_width = (int)room.width - 2 * BORDER, most_height = (int)room.height - 2 * BORDER;
    int size = MAX(MIN(most_width / map->width, most_height / map->height), LEAST_TILE_SIZE);
    SDL_Rect tiles = {.w = MIN(map->width, most_width / size),
                      .h = MIN(map->height, most_height / size)};
    int left = (int)lround(frame->camera->centre.x) - map->min.x - tiles.w / 2;
    int top = (int)lround(frame->camera->centre.y) - map->min.y - tiles.h / 2;
    tiles.x = CLAMP(left, 0, map->width - tiles.w);
    tiles.y = CLAMP(top, 0, map->height - tiles.h);
    Area area = {.width = tiles.w * size, .height = tiles.h * size};
    /* It keeps to the nearest corner of the screen. */
    Viewport viewport = frame->layout.viewport;
    area.x = room.x + BORDER + (room.x > viewport.width / 2 ? most_width - area.width : 0);
    area.y = room.y + BORDER + (room.y > viewport.height / 2 ? most_height - area.height : 0);
    Point origin = {map->min.x + tiles.x - 0.5, map->min.y + tiles.y - 0.5};
    return (Minimap){frame->canvas, frame->room, tiles, origin, size, area};
}

static Pixel place_of(const Minimap *minimap, Point at)
{
    Area area = minimap->area;
    return (Pixel){area.x + CLAMP((at.x - minimap->origin.x) * minimap->tile_size, 0, area.width),
                   area.y + CLAMP((at.y - minimap->origin.y) * minimap->tile_size, 0, area.height)};
}

static void mark(const Minimap *minimap, Point at, double size, Colour colour)
{
    canvas_fill(minimap->canvas, area_around(place_of(minimap, at), size, size), colour);
}

static void mark_cross(const Minimap *minimap, Point at, Colour colour)
{
    Pixel centre = place_of(minimap, at);
    canvas_fill(minimap->canvas, area_around(centre, 10, 10), palette.outline);
    for (int step = -3; step <= 3; step += 2) {
        canvas_fill(minimap->canvas, area_around(pixel_offset(centre, step, step), 2, 2), colour);
        canvas_fill(minimap->canvas, area_around(pixel_offset(centre, step, -step), 2, 2), colour);
    }
}

static void mark_player(const Minimap *minimap, Point at, uint32_t number, bool standing)
{
    uint32_t colour = room_state_colour(minimap->room, number);
    if (palette.colour_blind && standing) {
        emblem_draw_player(minimap->canvas, place_of(minimap, at), EMBLEM_DOTS, colour, 1);
        return;
    }
    /* In the campaign there is a reason to go to them. */
    if (!standing && minimap->room->campaign.exists) {
        mark_cross(minimap, at, palette_player(colour));
        return;
    }
    mark(minimap, at, 6, palette.outline);
    mark(minimap, at, 4, standing ? palette_player(colour) : palette.empty);
}

static void mark_view(const Minimap *minimap, const Camera *camera, Area shown)
{
    Pixel first = {shown.x, shown.y}, last = pixel_offset(first, shown.width, shown.height);
    Pixel low = place_of(minimap, camera_to_world(camera, first));
    Pixel high = place_of(minimap, camera_to_world(camera, last));
    canvas_frame(minimap->canvas, (Area){low.x, low.y, high.x - low.x, high.y - low.y}, 1,
                 colour_faded(palette.text, 0.3));
}

/* A team-mate who is out of view is marked at their last position on the scoreboard. */
static void mark_team(const Minimap *minimap, const FrameView *frame)
{
    bool seen[PLAYER_MAX_NUMBER + 1] = {0};
    for (size_t i = 0; i < frame->entities.count; i++) {
        const RenderEntity *entity = &frame->entities.items[i];
        if (entity->kind != ENTITY_PLAYER || entity->player > PLAYER_MAX_NUMBER)
            continue;
        seen[entity->player] = true;
        mark_player(minimap, entity->at, entity->player, entity->health > 0);
    }
    for (uint32_t number = 0; number < frame->room->member_slots; number++) {
        const Member *member = room_state_member(frame->room, number);
        if (member && member->presence == PRESENCE_PLAYING && !seen[number])
            mark_player(minimap, point_of(tile_centre(member->row.tile)), number,
                        member->row.health > 0);
    }
}

static void mark_things(const Minimap *minimap, RenderEntities entities)
{
    for (const RenderEntity *entity = entities.items; entity < entities.items + entities.count;
         entity++) {
        bool enemy = entity_is_enemy(entity->kind);
        if (!enemy && entity->kind != ENTITY_PICKUP)
            continue;
        if (palette.colour_blind)
            emblem_draw_kind(minimap->canvas, place_of(minimap, entity->at), entity->kind);
        else
            mark(minimap, entity->at, 3, enemy ? palette.patroller : palette.health);
    }
}

/* A boss is a large square with an eye, and a marker is a ring. */
static void mark_landmarks(const Minimap *minimap, const FrameView *frame)
{
    for (size_t i = 0; i < frame->entities.count; i++) {
        const RenderEntity *entity = &frame->entities.items[i];
        if (entity_is_boss(entity->kind)) {
            mark(minimap, entity->at, 12, palette.outline);
            mark(minimap, entity->at, 10, palette.patroller);
            mark(minimap, entity->at, 4, palette.text);
        } else if (entity->kind == ENTITY_MARKER) {
            double side = frame->canvas->steady || frame_at(frame->now, 3) % 2 ? 14 : 10;
            canvas_frame(frame->canvas, area_around(place_of(minimap, entity->at), side, side), 2,
                         member_colour(frame, entity->player));
        }
    }
}

void draw_minimap(const FrameView *frame, const MapTexture *map_texture)
{
    Minimap minimap = minimap_of(frame);
    Area area = minimap.area;
    draw_panel(
        frame->canvas,
        (Area){area.x - BORDER, area.y - BORDER, area.width + 2 * BORDER, area.height + 2 * BORDER},
        1);
    SDL_Rect to = canvas_output_rect(frame->canvas, area);
    SDL_RenderCopy(frame->canvas->renderer, map_texture->texture, &minimap.tiles, &to);
    mark_view(&minimap, frame->camera, canvas_area(frame->world_canvas));
    mark_team(&minimap, frame);
    mark_things(&minimap, frame->entities);
    mark_landmarks(&minimap, frame);
    if (frame->own.exists) {
        mark(&minimap, frame->own.at, palette.colour_blind ? EMBLEM_DOTS + 4 : 8, palette.text);
        mark_player(&minimap, frame->own.at, frame->room->own_number, true);
    }
}

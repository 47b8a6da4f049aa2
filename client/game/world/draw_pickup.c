#include "client/game/world/draw.h"

#include <math.h>

void draw_pickup(const WorldView *view, const RenderEntity *entity)
{
    Pixel at = view_to_canvas(view, entity->at);
    double bob = round(2 * sin(4.0 * (double)view->now / SECOND + entity->at.x));
    atlas_draw(view->atlas, SPRITE_SMALL_SHADOW, pixel_offset(at, 0, 14), (Pose){0});
    atlas_draw(view->atlas, SPRITE_PICKUP, pixel_offset(at, 0, bob - 2),
               (Pose){.frame = frame_at(view->now, 3)});
}

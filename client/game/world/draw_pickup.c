#include "client/game/world/draw.h"

#include <math.h>

void draw_pickup(const Stage *stage, const Sight *sight)
{
    Pixel at = stage_place(stage, sight->at);
    double bob = round(2 * sin(4.0 * (double)stage->now / SECOND + sight->at.x));
    atlas_draw(stage->atlas, SPRITE_SMALL_SHADOW, pixel_offset(at, 0, 14), (Pose){0});
    atlas_draw(stage->atlas, SPRITE_PICKUP, pixel_offset(at, 0, bob - 2),
               (Pose){.frame = frame_at(stage->now, 3)});
}

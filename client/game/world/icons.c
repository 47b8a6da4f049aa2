#include "client/game/world/icons.h"

#include "client/game/world/atlas.h"

#include <stdlib.h>

struct Icons {
    Atlas *atlas;
};

static const Sprite sprites[] = {
    [ICON_HEART_FULL] = SPRITE_HEART_FULL,
    [ICON_HEART_EMPTY] = SPRITE_HEART_EMPTY,
    [ICON_BULLET_FULL] = SPRITE_BULLET_FULL,
    [ICON_BULLET_EMPTY] = SPRITE_BULLET_EMPTY,
    [ICON_SKULL] = SPRITE_SKULL,
};

Icons *icons_create(const Canvas *canvas)
{
    Icons *icons = allocate(1, sizeof *icons);
    icons->atlas = atlas_create(canvas);
    return icons;
}

void icons_destroy(Icons *icons)
{
    if (icons)
        atlas_destroy(icons->atlas);
    free(icons);
}

void icons_draw(Icons *icons, Icon icon, Pixel centre, int scale)
{
    atlas_draw(icons->atlas, sprites[icon], centre, (Pose){.scale = scale});
}

void icons_draw_kind(Icons *icons, int entity_kind, uint32_t player, Pixel centre, int scale)
{
    atlas_draw(icons->atlas, sprite_of_kind(entity_kind), centre,
               (Pose){.player = player, .scale = scale});
}

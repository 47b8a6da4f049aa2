#include "client/game/hud/campaign/bullet_slot.h"

#include "client/game/gfx/palette.h"
#include "client/game/sprites/upgrade_look.h"

#include <math.h>

enum { ICON_DOTS = 11, PIP_DOTS = 3, CELL_WIDTH = ICON_DOTS + 1, CELL_HEIGHT = ICON_DOTS + 4 };

static void draw_upgrade(const Canvas *canvas, const Atlas *atlas, Pixel centre, double scale,
                         Upgrade upgrade, int32_t level)
{
    atlas_draw(atlas, upgrade_sprite(upgrade), pixel_offset(centre, 0, -1.5 * scale),
               (Pose){.scale = scale});
    for (int32_t pip = 0; pip < level; pip++) {
        Pixel at =
            pixel_offset(centre, (pip - (level - 1) / 2.0) * (PIP_DOTS + 1) * scale, 6 * scale);
        canvas_fill(canvas, area_around(at, PIP_DOTS * scale, 2 * scale), palette.text);
    }
}

static void draw_plus(const Canvas *canvas, Pixel centre)
{
    canvas_fill(canvas, area_around(centre, 8, 2), palette.text);
    canvas_fill(canvas, area_around(centre, 2, 8), palette.text);
}

static int fitting(double room, double size)
{
    return MAX((int)(room / size), 1);
}

void draw_bullet_upgrades(const Canvas *canvas, const Atlas *atlas, Area area, Upgrades upgrades)
{
    Upgrade kinds[UPGRADE_COUNT];
    int count = 0;
    for (int32_t level = UPGRADE_MAX_LEVEL; level > 0; level--)
        for (Upgrade upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
            if (upgrades_level(upgrades, upgrade) == level)
                kinds[count++] = upgrade;
    int scale = MIN(MIN(fitting(area.width, CELL_WIDTH), fitting(area.height, CELL_HEIGHT)), 3);
    if (count == 0) {
        atlas_draw(atlas, SPRITE_BULLET_FULL, area_centre(area), (Pose){.scale = MIN(scale, 2)});
        return;
    }
    int across, down;
    for (;; scale--) {
        across = fitting(area.width, CELL_WIDTH * scale);
        down = fitting(area.height, CELL_HEIGHT * scale);
        if (across * down >= count || scale == 1)
            break;
    }
    int shown = MIN(count, across * down), rows = (shown + across - 1) / across;
    for (int i = 0; i < shown; i++) {
        int row = i / across, in_row = MIN(shown - row * across, across);
        Pixel at =
            pixel_offset(area_centre(area), (i % across - (in_row - 1) / 2.0) * CELL_WIDTH * scale,
                         (row - (rows - 1) / 2.0) * CELL_HEIGHT * scale);
        if (shown < count && i == shown - 1 && i > 0)
            draw_plus(canvas, at);
        else
            draw_upgrade(canvas, atlas, at, scale, kinds[i], upgrades_level(upgrades, kinds[i]));
    }
}

void draw_bullet_slot(const Canvas *canvas, const Atlas *atlas, Area area, Upgrades upgrades)
{
    canvas_fill(canvas, area, colour_between(palette.outline, palette.empty, 0.45));
    draw_bullet_upgrades(canvas, atlas, area, upgrades);
}

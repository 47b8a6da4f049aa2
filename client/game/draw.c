#include "client/game/draw.h"

typedef struct Pass {
    bool (*takes)(int kind);
    void (*draw)(const Frame *frame, const Sight *sight);
} Pass;

static bool is_player(int kind)
{
    return kind == ENTITY_PLAYER;
}

static bool is_pickup(int kind)
{
    return kind == ENTITY_PICKUP;
}

/* A kind from a later release still shows, so that nothing in the game is invisible. */
static bool is_unknown(int kind)
{
    return !is_player(kind) && !is_pickup(kind) && !entity_is_projectile(kind) &&
           !entity_is_enemy(kind);
}

static void draw_unknown(const Frame *frame, const Sight *sight)
{
    Area box = area_around(camera_to_canvas(frame->camera, sight->at), 16, 16);
    canvas_frame(frame->canvas, box, 3, palette.unknown);
}

/* From the ground up. */
static const Pass passes[] = {
    {entity_is_projectile, draw_projectile_ground},
    {is_pickup, draw_pickup},
    {is_unknown, draw_unknown},
    {is_player, draw_player},
    {entity_is_enemy, draw_enemy},
    {entity_is_projectile, draw_projectile},
    {is_player, draw_name_tag},
};

static void draw_pass(const Frame *frame, const Pass *pass, bool own)
{
    for (size_t i = 0; i < frame->sights.count; i++) {
        const Sight *sight = &frame->sights.items[i];
        if (sight->own == own && pass->takes(sight->kind))
            pass->draw(frame, sight);
    }
}

static void draw_sights(const Frame *frame)
{
    for (size_t i = 0; i < COUNT_OF(passes); i++) {
        /* Players can share a tile, and nobody should lose themselves under a team-mate. */
        draw_pass(frame, &passes[i], false);
        draw_pass(frame, &passes[i], true);
    }
}

void draw_frame(const Frame *frame)
{
    if (frame_has_world(frame)) {
        draw_map(frame);
        draw_sights(frame);
        draw_hud(frame);
        draw_chat(frame);
        if (frame->shows_scoreboard)
            draw_scoreboard(frame);
    }
    if (frame->status->phase != CLIENT_PLAYING)
        draw_connection(frame);
}

void draw_meter(const Canvas *canvas, Area area, int value, int most, Colour colour)
{
    enum { MOST_PIPS = 12 };
    canvas_fill(canvas, (Area){area.x - 1, area.y - 1, area.width + 2, area.height + 2},
                palette.outline);
    canvas_fill(canvas, area, palette.empty);
    double pip = area.width / MAX(most, 1);
    canvas_fill(canvas, (Area){area.x, area.y, pip * MIN(value, most), area.height}, colour);
    if (most > MOST_PIPS)
        return;
    double gap = area.height > 8 ? 2 : 1;
    for (int i = 1; i < most; i++)
        canvas_fill(canvas, (Area){area.x + i * pip - gap / 2, area.y, gap, area.height},
                    palette.outline);
}

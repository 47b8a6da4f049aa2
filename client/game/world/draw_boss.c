/* A boss's entrance, its charges and its wreck. The HUD shows its health. */
#include "client/game/gfx/shapes.h"
#include "client/game/world/draw.h"
#include "common/campaign/details.h"
#include "common/rules/enemy_stats.h"

#include <math.h>

/* From 0 to 1, and 1 once it has landed. */
static double arrival_of(const WorldView *view, const RenderEntity *boss)
{
    if (!enemy_detail(boss->detail).entering)
        return 1;
    Micros since = view->now - animation_of(view->animations, boss->id)->appeared_at;
    return fmin((double)since / (BOSS_LANDS_MS * MILLISECOND), 1);
}

/* How far it is drawn from its place, in units, while it cannot yet hurt or be hurt. */
static Point approach_of(int kind, double arrival)
{
    double left = 1 - arrival;
    switch (kind - ENTITY_ENEMY) {
    case ENEMY_SMASHER:
        return (Point){0, -45 * (1 - arrival * arrival)};
    case ENEMY_SPINNER:
        return (Point){18 * left * cos(9 * left), 12 * left * sin(9 * left)};
    case ENEMY_BOMBER:
        return (Point){-34 * left, -16 * left * left};
    default:
        return (Point){0, 0};
    }
}

static double tremble(const WorldView *view, double pixels)
{
    return round(pixels * sin(view_seconds(view) * 60));
}

static void draw_summoning(const WorldView *view, const RenderEntity *boss, double arrival)
{
    Pixel at = view_to_canvas(view, boss->at);
    Colour colour = palette_kind(boss->kind);
    double radius = 2.4 * PIXELS_PER_UNIT, turn = 5 * view_seconds(view);
    shape_ring(view->canvas, at, 0, radius * arrival, palette.shadow);
    shape_ring(view->canvas, at, radius - 4, radius, colour);
    shape_dotted_circle(view->canvas, at, radius - 14, turn, (Dots){6, 22, colour});
    shape_dotted_circle(view->canvas, at, radius * (3 - 2 * arrival), -turn / 4,
                        (Dots){6, 40, colour_faded(colour, arrival)});
}

/* The lane is all that its box will sweep. It fills from the boss's end as the charge nears. */
static void draw_lane(const WorldView *view, const RenderEntity *boss)
{
    const double warning_seconds = 0.75, chevron_gap = 56, chevron = 20;
    Pixel from = view_to_canvas(view, boss->at), to = view_to_canvas(view, boss->goal);
    double side = fixed_to_units(enemy_size(view->rules, boss->kind)) * PIXELS_PER_UNIT;
    double windup = CLAMP(1 - boss->starts_in / warning_seconds, 0, 1);
    shape_swept_square(view->canvas, from, to, side,
                       colour_faded(palette.patroller, 0.18 + 0.17 * windup), palette.patroller);
    double length = fmax(hypot(to.x - from.x, to.y - from.y), 1);
    Point way = {(to.x - from.x) / length, (to.y - from.y) / length};
    for (int i = 1; i * chevron_gap < length + chevron; i++) {
        Pixel tip = pixel_offset(to, way.x * (chevron - (i - 1) * chevron_gap),
                                 way.y * (chevron - (i - 1) * chevron_gap));
        bool lit = 1 - (i - 1) * chevron_gap / length <= windup;
        for (int hand = -1; hand <= 1; hand += 2)
            shape_dotted_line(view->canvas, tip,
                              pixel_offset(tip, chevron * (hand * way.y - way.x),
                                           chevron * (-hand * way.x - way.y)),
                              (Dots){6, 4, lit ? palette.flame : palette.patroller});
    }
}

void draw_boss_ground(const WorldView *view, const RenderEntity *boss)
{
    double arrival = arrival_of(view, boss), scale = enemy_scale(view, ENTITY_ENEMY);
    double size = fixed_to_units(enemy_size(view->rules, boss->kind)) * PIXELS_PER_UNIT;
    if (arrival < 1)
        draw_summoning(view, boss, arrival);
    else
        atlas_draw(view->atlas, SPRITE_SHADOW,
                   pixel_offset(view_to_canvas(view, boss->at), 0, 0.62 * size),
                   (Pose){.scale = 3 * scale});
    if (enemy_detail(boss->detail).charging && boss->ends_in > 0)
        draw_lane(view, boss);
}

static Colour wash_of(const WorldView *view, const RenderEntity *boss, double arrival)
{
    const Animation *animation = animation_of(view->animations, boss->id);
    const double glow_seconds = 0.9;
    double changed = (double)(view->now - animation->changed_at) / SECOND;
    if (arrival < 1)
        return colour_faded(palette.outline, 2 * (1 - arrival));
    if (!view->canvas->steady && changed < glow_seconds)
        return colour_faded(palette.flash, 1 - changed / glow_seconds);
    /* A team hits and chills a boss all the time, so a full flash or a coat of frost would never
     * let it be seen. */
    bool hurt = !view->canvas->steady && view->now < animation->flash_until;
    return colour_faded(palette.flash, hurt ? 0.35 : 0);
}

static void draw_afterimages(const WorldView *view, const RenderEntity *boss, Sprite sprite,
                             Pose pose)
{
    pose.wash = palette_kind(boss->kind);
    for (int i = 3; i > 0; i--) {
        double ago = 0.035 * i * fmin(4 * boss->progress, 1);
        pose.fade = 0.4 + 0.15 * i;
        Point at = {boss->at.x - boss->velocity.x * ago, boss->at.y - boss->velocity.y * ago};
        atlas_draw(view->atlas, sprite, view_to_canvas(view, at), pose);
    }
}

void draw_boss(const WorldView *view, const RenderEntity *boss)
{
    EnemyDetail detail = enemy_detail(boss->detail);
    Sprite sprite = sprite_of_boss(boss->kind, detail.phase);
    double arrival = arrival_of(view, boss);
    Point approach = approach_of(boss->kind, arrival);
    Pixel at = view_to_canvas(view, (Point){boss->at.x + approach.x, boss->at.y + approach.y});
    Pose pose = {.frame = frame_at(view->now, boss->kind == ENTITY_ENEMY + ENEMY_SPINNER ? 16 : 8),
                 .mirrored = animation_of(view->animations, boss->id)->faces_left,
                 .scale = enemy_scale(view, boss->kind),
                 .wash = wash_of(view, boss, arrival)};
    if (boss->kind == ENTITY_ENEMY + ENEMY_OVERLORD)
        pose.scale *= fmax(arrival * arrival, 0.05);
    if ((detail.entering && arrival == 1) || (detail.charging && boss->starts_in > 0))
        at.x += tremble(view, 2);
    else if (detail.charging && boss->ends_in > 0)
        draw_afterimages(view, boss, sprite, pose);
    atlas_draw(view->atlas, sprite, at, pose);
    for (int side = -1; detail.frozen && side <= 1; side += 2)
        atlas_draw(view->atlas, SPRITE_ICE,
                   pixel_offset(at, side * 9 * pose.scale, 17 * pose.scale),
                   (Pose){.mirrored = side < 0, .scale = pose.scale});
}

/* Light breaks out of it, one ray after another. */
static void draw_rays(const WorldView *view, Pixel at, double age)
{
    enum { RAYS = 9, STEPS = 4 };
    for (int i = 0; i < RAYS; i++) {
        double grown = CLAMP(4 * (age - 0.08 * i), 0, 1), angle = 2.4 * i + 0.5 * age;
        double step = grown * (36 + 8 * (i % 3));
        for (int k = 0; k < STEPS && grown > 0; k++)
            shape_dotted_line(
                view->canvas, pixel_offset(at, k * step * cos(angle), k * step * sin(angle)),
                pixel_offset(at, (k + 1) * step * cos(angle), (k + 1) * step * sin(angle)),
                (Dots){2.0 * (STEPS - k) + 2, 4, k < 2 ? palette.flash : palette.flame});
    }
}

void draw_boss_wreck(const WorldView *view, const BossWreck *wreck)
{
    if (wreck->kind == 0)
        return;
    double age = (double)(view->now - wreck->died_at) / (BOSS_BURSTS_MS * MILLISECOND);
    Pixel at = view_to_canvas(view, wreck->at);
    if (!view->canvas->steady)
        draw_rays(view, at, age);
    Colour heat = view->canvas->steady ? palette.outline : palette.flash;
    atlas_draw(view->atlas, sprite_of_boss(wreck->kind, wreck->phase),
               pixel_offset(at, tremble(view, 1 + 4 * age), 0),
               (Pose){.mirrored = animation_of(view->animations, wreck->id)->faces_left,
                      .scale = enemy_scale(view, wreck->kind),
                      .wash = colour_faded(heat, age * age)});
}

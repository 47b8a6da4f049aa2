#include "client/game/world/title_scene.h"

#include "client/game/gfx/palette.h"
#include "client/game/sprites/atlas.h"
#include "common/base/rng.h"
#include "common/rules/dodge.h"
#include "common/rules/enemy_stats.h"

#include <stdlib.h>

/* The scene is drawn at twice the game's size. Its origin is the middle of the dodger's lane. */
enum { SCALE = 2 * ART_SCALE, UNIT = 2 * PIXELS_PER_UNIT, LANE_HEIGHT = 28, LOGO_SCALE = 6 };
enum { FIRE_COUNT = 4, FIRE_GAP_TICKS = 50, BLAST_TICKS = 24, FLASH_TICKS = 8 };

struct TitleScene {
    const Canvas *canvas;
    Atlas *atlas;
    Rules rules;
    Rng rng;
    Micros ticked_at;
    Tick tick, flash_until;
    Dodge dodge;
    Motion fires[FIRE_COUNT];
};

TitleScene *title_scene_create(const Canvas *canvas)
{
    TitleScene *scene = allocate(1, sizeof *scene);
    *scene = (TitleScene){.canvas = canvas,
                          .atlas = atlas_create(canvas),
                          .rules = rules_default(),
                          .tick = BLAST_TICKS};
    Box view = box_around((Vec2){0, 0}, CANVAS_WIDTH / UNIT / 2 * FIXED_ONE, 0);
    scene->dodge = dodge_start(&scene->rules, (Vec2){0, 0}, view, scene->tick);
    return scene;
}

void title_scene_destroy(TitleScene *scene)
{
    if (scene)
        atlas_destroy(scene->atlas);
    free(scene);
}

static void drop_fire(TitleScene *scene)
{
    Fixed x = rng_between(&scene->rng, scene->dodge.left, scene->dodge.right);
    Vec2 above_the_canvas = {x, -(CANVAS_HEIGHT / UNIT) * FIXED_ONE};
    scene->fires[scene->tick / FIRE_GAP_TICKS % FIRE_COUNT] =
        motion_at_speed(above_the_canvas, (Vec2){x, 0}, scene->tick, scene->rules.fire_speed);
}

static void tick(TitleScene *scene)
{
    if (++scene->tick % FIRE_GAP_TICKS == 0)
        drop_fire(scene);
    NearestThreat nearest = nearest_threat_begin(&scene->dodge, &scene->rules, scene->tick);
    for (const Motion *fire = scene->fires; fire < scene->fires + FIRE_COUNT; fire++)
        if (!tick_reached(scene->tick, motion_end(fire)))
            nearest_threat_offer(&nearest, motion_at(fire, scene->tick));
    Fixed reach =
        enemy_size(&scene->rules, ENTITY_ENEMY + ENEMY_DODGER) / 2 + scene->rules.fire_radius;
    if (nearest.found && vec2_distance(nearest.eye, nearest.nearest) < reach)
        scene->flash_until = tick_add(scene->tick, FLASH_TICKS);
    dodge_think(&scene->dodge, &scene->rules, &nearest, scene->tick);
}

static void advance(TitleScene *scene, Micros now)
{
    /* Time spent in a game, or minimised, is not made up for. */
    scene->ticked_at = MAX(scene->ticked_at, now - SECOND / 4);
    for (; scene->ticked_at + ticks_to_micros(1) <= now; scene->ticked_at += ticks_to_micros(1))
        tick(scene);
}

/* The ground keeps to the bottom of the window, however much of the canvas is cropped. */
static double ground_y(const TitleScene *scene)
{
    Area shown = canvas_area(scene->canvas);
    return shown.y + shown.height - UNIT;
}

static void draw_sky(const TitleScene *scene, Micros now)
{
    enum { BAND = 16, STARS = 70 };
    for (int y = 0; y < ground_y(scene); y += BAND) {
        double depth = y / ground_y(scene);
        Colour colour =
            colour_between(colour_of_code('0', 0), colour_of_code('Z', 0), depth * depth * depth);
        canvas_fill(scene->canvas, (Area){0, y, CANVAS_WIDTH, BAND}, colour);
    }
    Rng same_stars = {1};
    for (uint32_t i = 0; i < STARS; i++) {
        double x = rng_between(&same_stars, 0, CANVAS_WIDTH);
        double y = rng_between(&same_stars, 0, CANVAS_HEIGHT / 2);
        bool twinkling = !scene->canvas->steady && (frame_at(now, 3) + i) % 11 == 0;
        canvas_fill(scene->canvas, (Area){x, y, 3, 3}, colour_of_code(twinkling ? '9' : '6', 0));
    }
}

static void draw_ground(const TitleScene *scene)
{
    PixelSize ruins = atlas_size(scene->atlas, SPRITE_SKYLINE);
    for (int i = 0; 2 * i * ruins.width < CANVAS_WIDTH; i++)
        atlas_draw(scene->atlas, SPRITE_SKYLINE,
                   (Pixel){(2 * i + 1) * ruins.width, ground_y(scene) - ruins.height},
                   (Pose){.scale = SCALE, .mirrored = i % 2});
    for (uint32_t i = 0; i < CANVAS_WIDTH / UNIT; i++) {
        Pixel at = {(i + 0.5) * UNIT, ground_y(scene) + UNIT / 2.0};
        Pose pose = {.frame = i * i / 3, .scale = SCALE};
        atlas_draw(scene->atlas, SPRITE_WALL_TOP, at, pose);
        atlas_draw(scene->atlas, SPRITE_WALL_FACE, pixel_offset(at, 0, UNIT / 4.0), pose);
    }
    canvas_fill(scene->canvas, (Area){0, ground_y(scene), CANVAS_WIDTH, SCALE},
                colour_of_code('9', 0));
}

static Pixel place_of(const TitleScene *scene, const Motion *motion)
{
    Vec2 at = motion_at(motion, scene->tick);
    return (Pixel){CANVAS_WIDTH / 2.0 + fixed_to_units(at.x) * UNIT,
                   ground_y(scene) - LANE_HEIGHT + fixed_to_units(at.y) * UNIT};
}

static void draw_fire(const TitleScene *scene, const Motion *fire, Micros now)
{
    int32_t landed = ticks_since(scene->tick, motion_end(fire));
    Pose pose = {.frame = frame_at(now, 12), .scale = SCALE};
    if (landed < 0) {
        atlas_draw(scene->atlas, SPRITE_FIRE, place_of(scene, fire), pose);
    } else if (landed < BLAST_TICKS) {
        pose.frame = (uint32_t)landed * atlas_frames(scene->atlas, SPRITE_BLAST) / BLAST_TICKS;
        atlas_draw(scene->atlas, SPRITE_BLAST, place_of(scene, fire), pose);
    }
}

void title_scene_draw(TitleScene *scene, Micros now)
{
    advance(scene, now);
    draw_sky(scene, now);
    draw_ground(scene);
    Pixel at = place_of(scene, &scene->dodge.motion);
    atlas_draw(scene->atlas, SPRITE_SHADOW, pixel_offset(at, 0, 44), (Pose){.scale = SCALE});
    atlas_draw(scene->atlas, sprite_of_kind(ENTITY_ENEMY + ENEMY_DODGER), at,
               (Pose){.frame = frame_at(now, scene->dodge.fleeing ? 20 : 10),
                      .mirrored = scene->dodge.heading < 0,
                      .flashing = !tick_reached(scene->tick, scene->flash_until),
                      .scale = SCALE});
    for (const Motion *fire = scene->fires; fire < scene->fires + FIRE_COUNT; fire++)
        draw_fire(scene, fire, now);
}

void title_scene_draw_logo(TitleScene *scene, Area area, Micros now)
{
    PixelSize size = atlas_size(scene->atlas, SPRITE_LOGO);
    double fitting = ART_SCALE * MIN(area.width / size.width, area.height / size.height);
    /* It blinks between hot and cooling, so that the name can be read at any moment. */
    bool cooling = frame_at(now, 3) % 3 == 2;
    atlas_draw(scene->atlas, SPRITE_LOGO, area_centre(area),
               (Pose){.frame = cooling, .scale = MIN(fitting, LOGO_SCALE)});
}

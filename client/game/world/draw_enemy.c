#include "client/game/world/draw.h"

/* Each shape is about as large as the box that shots are tested against. */
typedef struct Body {
    Pixel at;
    double half;   /* of the box's side */
    double facing; /* 1 is right and -1 is left */
    Colour colour;
} Body;

typedef struct EnemyLook {
    void (*draw)(const Canvas *canvas, Body body);
    const Colour *colour;
} EnemyLook;

/* From (-1, -1) at the top of its back to (1, 1) at the bottom of its front. */
static Pixel on_body(Body body, double x, double y)
{
    return pixel_offset(body.at, x * body.half * body.facing, y * body.half);
}

static void draw_diamond(const Canvas *canvas, Body body)
{
    Pixel left = on_body(body, -1.25, 0), right = on_body(body, 1.25, 0);
    canvas_triangle(canvas, left, on_body(body, 0, -1.25), right, body.colour);
    canvas_triangle(canvas, left, on_body(body, 0, 1.25), right, body.colour);
    canvas_disc(canvas, on_body(body, 0.35, 0), body.half * 0.3, palette.outline);
}

static void draw_block(const Canvas *canvas, Body body)
{
    double eye = body.half * 0.4;
    canvas_fill(canvas, area_around(body.at, 2 * body.half, 2 * body.half), body.colour);
    canvas_fill(canvas, area_around(on_body(body, -0.4, -0.3), eye, eye), palette.outline);
    canvas_fill(canvas, area_around(on_body(body, 0.4, -0.3), eye, eye), palette.outline);
    canvas_fill(canvas, area_around(on_body(body, 0, 0.45), 3 * eye, eye / 2), palette.outline);
}

static void draw_arrow(const Canvas *canvas, Body body)
{
    canvas_triangle(canvas, on_body(body, -1, -1.1), on_body(body, 1.25, 0), on_body(body, -1, 1.1),
                    body.colour);
    canvas_disc(canvas, on_body(body, 0, -0.1), body.half * 0.22, palette.outline);
}

static const EnemyLook looks[ENEMY_KIND_COUNT] = {
    [ENEMY_PATROLLER] = {draw_diamond, &palette.patroller},
    [ENEMY_CHASER] = {draw_block, &palette.chaser},
    [ENEMY_DODGER] = {draw_arrow, &palette.dodger},
};

/* For a kind with no row yet, or one from a later release. */
static const EnemyLook stranger = {draw_block, &palette.unknown};

void draw_enemy(const Frame *frame, const Effects *effects, const Sight *sight)
{
    (void)effects;
    const Rules *rules = &frame->lobby->rules;
    int kind = sight->kind - ENTITY_ENEMY;
    const EnemyLook *look = kind < ENEMY_KIND_COUNT && looks[kind].draw ? &looks[kind] : &stranger;
    bool flashing = effects_is_flashing(effects, sight->id, frame->now);
    Body body = {
        .at = camera_to_canvas(frame->camera, sight->at),
        .half = fixed_to_pixels(rules->enemy_size) / 2,
        .facing = sight->velocity.x < 0 ? -1 : 1,
        .colour = flashing ? palette.flash : *look->colour,
    };
    look->draw(frame->canvas, body);
    if (sight->health < rules->enemy_health)
        draw_meter(frame->canvas, area_around(on_body(body, 0, -1.6), 24, 3), sight->health,
                   rules->enemy_health, *look->colour);
}

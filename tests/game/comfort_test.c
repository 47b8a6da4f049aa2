/* The settings for colour-blind players, for fewer flashes and for larger text. */
#include "client/game/gfx/emblem.h"
#include "client/game/gfx/palette.h"
#include "client/game/hud/draw.h"
#include "tests/game/offscreen_game.h"
#include "tests/support/test.h"

#include <math.h>

enum { SIDE = 96 };

static Window window;
static uint32_t pixels[SIDE * SIDE];

/* What protanopia, deuteranopia and tritanopia do to linear RGB (Machado and others, 2009). */
static const double dichromacies[][3][3] = {
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
};

static double channel_seen(const double weights[3], Colour colour)
{
    double light = weights[0] * pow(colour.r / 255.0, 2.2) +
                   weights[1] * pow(colour.g / 255.0, 2.2) +
                   weights[2] * pow(colour.b / 255.0, 2.2);
    return 255 * pow(CLAMP(light, 0, 1), 1 / 2.2);
}

/* The distance in RGB between the two that any of the dichromacies brings closest. */
static double least_distance(const Colour *colours, size_t count)
{
    double least = INFINITY;
    for (size_t kind = 0; kind < COUNT_OF(dichromacies); kind++) {
        for (size_t pair = 0; pair < count * count; pair++) {
            double distance = 0;
            for (int channel = 0; channel < 3; channel++) {
                const double *weights = dichromacies[kind][channel];
                distance = hypot(distance, channel_seen(weights, colours[pair / count]) -
                                               channel_seen(weights, colours[pair % count]));
            }
            least = pair / count == pair % count ? least : fmin(least, distance);
        }
    }
    return least;
}

static double distance_between_players(void)
{
    Colour colours[PLAYER_COLOUR_COUNT];
    for (uint32_t i = 0; i < PLAYER_COLOUR_COUNT; i++)
        colours[i] = palette_player(i + 1);
    return least_distance(colours, PLAYER_COLOUR_COUNT);
}

TEST(colours_that_must_be_told_apart_stay_apart_under_each_dichromacy)
{
    window_apply_preferences(&window, &(Preferences){0});
    double usual = distance_between_players();
    window_apply_preferences(&window, &(Preferences){.colour_blind = true});
    assert_between(distance_between_players(), MAX(25, 1.5 * usual), INFINITY);
    const Colour kinds[] = {palette.patroller, palette.chaser, palette.dodger, palette.health};
    assert_between(least_distance(kinds, COUNT_OF(kinds)), 60, INFINITY);
}

/* Reads what has been drawn in the corner, clears it, and gives the sum of its channels. */
static double take_picture(void)
{
    assert_int_equal(SDL_RenderReadPixels(window.canvas.renderer, &(SDL_Rect){0, 0, SIDE, SIDE},
                                          SDL_PIXELFORMAT_ARGB8888, pixels, SIDE * sizeof *pixels),
                     0);
    canvas_fill(&window.canvas, (Area){0, 0, SIDE, SIDE}, (Colour){0, 0, 0, 255});
    double light = 0;
    for (size_t i = 0; i < COUNT_OF(pixels); i++)
        light += (pixels[i] & 0xff) + (pixels[i] >> 8 & 0xff) + (pixels[i] >> 16 & 0xff);
    return light;
}

/* One bit for each dot of a player's emblem inside its backing, whatever its colour. */
static uint64_t shape_of(uint32_t colour)
{
    emblem_draw_player(&window.canvas, (Pixel){4.5, 4.5}, EMBLEM_DOTS, colour, 1);
    take_picture();
    uint64_t shape = 0;
    for (int y = 1; y < EMBLEM_DOTS - 1; y++)
        for (int x = 1; x < EMBLEM_DOTS - 1; x++)
            shape = shape << 1 | (pixels[y * SIDE + x] != pixels[0]);
    return shape;
}

TEST(each_players_colour_has_a_name_and_a_shape_of_its_own)
{
    window_begin_frame(&window, 0);
    for (uint32_t one = 1; one <= PLAYER_COLOUR_COUNT; one++) {
        for (uint32_t other = 1; other < one; other++) {
            assert_string_not_equal(palette_player_name(one), palette_player_name(other));
            assert_between(__builtin_popcountll(shape_of(one) ^ shape_of(other)), 6, 49);
        }
    }
}

/* How many times brighter the brightest of a sprite's poses is than the darkest. */
static double swing_of(const Atlas *atlas, Sprite sprite)
{
    double darkest = INFINITY, brightest = 0;
    for (uint32_t i = 0; i < 2 * atlas_frames(atlas, sprite); i++) {
        atlas_draw(atlas, sprite, (Pixel){SIDE / 2.0, SIDE / 2.0},
                   (Pose){.frame = i / 2, .flashing = i % 2, .player = 1});
        double light = take_picture() + 1;
        darkest = fmin(darkest, light);
        brightest = fmax(brightest, light);
    }
    return brightest / darkest;
}

TEST(with_fewer_flashes_hits_blasts_shots_and_fire_do_not_flash)
{
    const Sprite sprites[] = {SPRITE_PLAYER_FRONT, SPRITE_FIRST_ENEMY, SPRITE_FIRST_SHOT,
                              SPRITE_BLAST,        SPRITE_MUZZLE,      SPRITE_SPARK,
                              SPRITE_PORTAL,       SPRITE_FIRE,        SPRITE_SHIELD,
                              SPRITE_TORCH,        SPRITE_LAVA};
    Atlas *atlas = atlas_create(&window.canvas);
    window_begin_frame(&window, 0);
    window_apply_preferences(&window, &(Preferences){0});
    assert_between(swing_of(atlas, SPRITE_FIRST_ENEMY), 1.5, INFINITY);
    assert_between(swing_of(atlas, SPRITE_BLAST), 1.5, INFINITY);
    window_apply_preferences(&window, &(Preferences){.fewer_flashes = true});
    for (size_t i = 0; i < COUNT_OF(sprites); i++)
        assert_between(swing_of(atlas, sprites[i]), 1, 1.2);
    atlas_destroy(atlas);
}

static double border_after_a_blow(Micros since)
{
    draw_hurt(&(FrameView){.canvas = &window.canvas, .now = since}, 0);
    return take_picture();
}

TEST(with_fewer_flashes_a_blow_shows_a_border_that_does_not_blink)
{
    window_begin_frame(&window, 0);
    window_apply_preferences(&window, &(Preferences){0});
    assert_true(border_after_a_blow(0) > border_after_a_blow(SECOND));
    window_apply_preferences(&window, &(Preferences){.fewer_flashes = true});
    assert_true(border_after_a_blow(0) > 0);
    assert_near(border_after_a_blow(SECOND) / border_after_a_blow(0), 1, 0);
}

TEST(the_preference_makes_text_larger)
{
    TextStyle style = {.size = 14};
    window_apply_preferences(&window, &(Preferences){0});
    double usual = font_height(window.font, style, "Score");
    window_apply_preferences(&window, &(Preferences){.large_text = true});
    assert_near(font_height(window.font, style, "Score") / usual, 1.25, 0.001);
}

static int open_window(__attribute__((unused)) void **state)
{
    offscreen_window_open(&window, false);
    return 0;
}

static int close_window(__attribute__((unused)) void **state)
{
    window_close(&window);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(colours_that_must_be_told_apart_stay_apart_under_each_dichromacy),
        cmocka_unit_test(each_players_colour_has_a_name_and_a_shape_of_its_own),
        cmocka_unit_test(with_fewer_flashes_hits_blasts_shots_and_fire_do_not_flash),
        cmocka_unit_test(with_fewer_flashes_a_blow_shows_a_border_that_does_not_blink),
        cmocka_unit_test(the_preference_makes_text_larger),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}

/* The campaign's world as it is drawn: each thing has its own art, and what is drawn as harmful is
 * where the rules put the harm. */
#include "client/game/sprites/atlas.h"
#include "common/campaign/details.h"
#include "common/campaign/hazard.h"
#include "common/campaign/upgrade_stats.h"
#include "common/rules/enemy_stats.h"
#include "common/rules/preset.h"
#include "tests/game/offscreen_game.h"
#include "tests/support/test.h"

#include <math.h>
#include <string.h>

enum { OWN = 1, ID = 16 };

static Window window;
static WorldRenderer *world;
static const Camera camera;
static RoomState room;
static Preferences preferences;
static Micros now = 10 * SECOND;
static SDL_Surface *picture, *bare;

/* ---- The sheets ---- */

static bool is_same_art(const SheetSprite *a, const SheetSprite *b)
{
    return a->width == b->width && a->height == b->height && a->frames == b->frames &&
           memcmp(a->rows, b->rows, (size_t)(a->height * a->frames * (a->width + 1) - 1)) == 0;
}

TEST(every_sprite_has_art_of_its_own)
{
    static SheetSprite arts[SPRITE_FIRST_OF_ACTS];
    SheetIndex index;
    sheet_index_build(&index);
    for (Sprite sprite = 0; sprite < SPRITE_FIRST_OF_ACTS; sprite++) {
        /* A weapon or an enemy that a host adds may go without, and gets a stand-in. */
        bool may_lack =
            sprite >= SPRITE_FIRST_SHOT && sprite < SPRITE_FIRST_UPGRADE &&
            (sprite < SPRITE_FIRST_ENEMY || sprite > SPRITE_FIRST_ENEMY + ENEMY_OVERLORD);
        bool found = sprite_find_art(sprite, &index, &arts[sprite]);
        assert_true(found || may_lack);
        for (Sprite other = 0; found && other < sprite; other++)
            assert_false(is_same_art(&arts[sprite], &arts[other]));
    }
}

TEST(each_act_has_its_own_floor_walls_crates_and_surroundings)
{
    const Sprite parts[] = {SPRITE_FLOOR, SPRITE_WALL_TOP, SPRITE_WALL_FACE, SPRITE_CRATE,
                            SPRITE_LAVA};
    SheetIndex index;
    sheet_index_build(&index);
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        SheetSprite arts[1 + CAMPAIGN_ACTS];
        assert_true(sprite_find_art(parts[i], &index, &arts[0]));
        for (uint32_t act = 1; act <= CAMPAIGN_ACTS; act++) {
            assert_int_equal(scenery_of_act(act + CAMPAIGN_ACTS), scenery_of_act(act));
            assert_true(sprite_find_art(sprite_in_scenery(parts[i], scenery_of_act(act)), &index,
                                        &arts[act]));
            assert_int_equal(arts[act].frames, arts[0].frames);
            for (uint32_t other = 0; other < act; other++)
                assert_false(is_same_art(&arts[act], &arts[other]));
        }
    }
}

/* ---- Pictures of an empty arena with a few things in it ---- */

static void draw_into(SDL_Surface *surface, const RenderEntity *entities, size_t count)
{
    window_begin_frame(&window, now);
    world_renderer_draw(world, &(FrameView){.world_canvas = &window.canvas,
                                            .now = now,
                                            .room = &room,
                                            .entities = {entities, count},
                                            .camera = &camera,
                                            .preferences = &preferences});
    assert_int_equal(SDL_RenderReadPixels(window.canvas.renderer, NULL, SDL_PIXELFORMAT_ARGB8888,
                                          surface->pixels, surface->pitch),
                     0);
}

/* Earlier effects have ended, and each animation is at the same frame. After such a pause an enemy
 * is not shown as a new spawn. */
static void begin_scene(void)
{
    now += 60 * SECOND;
    draw_into(bare, NULL, 0);
}

static uint32_t pixel_at(const SDL_Surface *surface, double x, double y)
{
    Pixel at = camera_to_canvas(&camera, (Point){x, y});
    SDL_Rect dot = canvas_output_rect(&window.canvas, (Area){at.x, at.y, 1, 1});
    return ((const uint32_t *)surface->pixels)[dot.y * surface->w + dot.x];
}

static bool is_marked(double x, double y)
{
    return pixel_at(picture, x, y) != pixel_at(bare, x, y);
}

/* How far the marks reach from the middle in one direction, in units. */
static double marked_reach(double x, double y)
{
    double reach = 0;
    for (int i = 0; i < 8 * PIXELS_PER_UNIT; i++)
        if (is_marked(x * i / PIXELS_PER_UNIT, y * i / PIXELS_PER_UNIT))
            reach = (double)i / PIXELS_PER_UNIT;
    return reach;
}

TEST(a_zones_warning_covers_its_circle_from_the_start)
{
    begin_scene();
    draw_into(picture, &(RenderEntity){ID, ENTITY_ZONE, .radius = 5, .starts_in = 1}, 1);
    assert_true(is_marked(2, 2));
    assert_near(marked_reach(1, 0), 5, 0.1);
    assert_near(marked_reach(0, -1), 5, 0.1);
    assert_near(marked_reach(-M_SQRT1_2, M_SQRT1_2), 5, 0.1);
}

TEST(a_curtains_warning_leaves_its_gaps_clear)
{
    enum { RUN = 3, FIRES = 2 * RUN };
    EntityState curtain = {
        .kind = ENTITY_CURTAIN,
        .motion = motion_line(tile_centre((Tile){-4, -8}), tile_centre((Tile){-4, 8}), 0, TICK_HZ),
        .detail = hazard_detail_pack((HazardDetail){FIRES, TICK_HZ, {RUN}})};
    RenderEntity fires[FIRES];
    for (int32_t i = 0; i < FIRES; i++) {
        Motion part = hazard_part(&curtain, i);
        fires[i] = (RenderEntity){ID,
                                  ENTITY_CURTAIN,
                                  point_of(part.from),
                                  .goal = point_of(part.to),
                                  .starts_in = 0.2,
                                  .detail = curtain.detail,
                                  .radius = fixed_to_units(room.rules.fire_radius),
                                  .windup = 0.8};
    }
    begin_scene();
    draw_into(picture, fires, FIRES);
    for (int32_t x = -6; x <= 6; x++)
        assert_int_equal(
            is_marked(x, 4),
            hazard_touches(&room.rules, &curtain, tile_centre((Tile){x, 0}), 0, TICK_HZ / 2));
}

TEST(a_charges_lane_is_as_wide_as_the_boss_and_reaches_its_goal)
{
    int kind = ENTITY_ENEMY + ENEMY_SMASHER;
    double half = fixed_to_units(enemy_size(&room.rules, kind)) / 2;
    begin_scene();
    draw_into(picture,
              &(RenderEntity){ID, kind, .at = {-8, 0}, .goal = {5, 0}, .starts_in = 0.5,
                              .ends_in = 1,
                              .detail = enemy_detail_pack((EnemyDetail){.charging = true})},
              1);
    assert_near(marked_reach(0, 1), half, 0.15);
    assert_near(marked_reach(0, -1), half, 0.15);
    assert_near(marked_reach(1, 0), 5 + half, 0.15);
}

TEST(a_boss_fills_its_box_in_every_phase)
{
    for (uint32_t act = 1; act <= CAMPAIGN_ACTS; act++) {
        int kind = ENTITY_ENEMY + (int)campaign_boss_of(act);
        double half = fixed_to_units(enemy_size(&room.rules, kind)) / 2;
        assert_int_not_equal(sprite_of_boss(kind, 0), sprite_of_boss(kind, 1));
        for (uint8_t phase = 0; phase < 3; phase++) {
            begin_scene();
            uint32_t detail = enemy_detail_pack((EnemyDetail){.phase = phase});
            draw_into(picture, &(RenderEntity){ID, kind, .detail = detail}, 1);
            assert_between(marked_reach(1, 0), 0.75 * half, 1.7 * half);
            assert_between(marked_reach(0, -1), 0.75 * half, 1.7 * half);
        }
    }
}

static void draw_shielder(EnemyDetail detail)
{
    begin_scene();
    draw_into(picture,
              &(RenderEntity){ID, ENTITY_ENEMY + ENEMY_SHIELDER, .health = UINT8_MAX,
                              .detail = enemy_detail_pack(detail)},
              1);
}

TEST(a_shield_is_drawn_on_the_side_that_stops_shots)
{
    for (Direction facing = 0; facing < DIRECTION_NONE; facing++) {
        Tile way = tile_toward((Tile){0, 0}, facing, 1);
        double share = 0.75 / hypot(way.x, way.y);
        draw_shielder((EnemyDetail){.facing = facing});
        assert_true(is_marked(way.x * share, way.y * share));
        /* Its shadow lies to the south. */
        assert_true(way.y < 0 || !is_marked(-way.x * share, -way.y * share));
    }
}

/* Counts the pixels above the feet that are marked either with the detail or without it, not both.
 */
static int outline_change(EnemyDetail detail)
{
    enum { SIDE = 2 * PIXELS_PER_UNIT, ROWS = SIDE * 3 / 4 };
    bool changed[ROWS * SIDE] = {0};
    const EnemyDetail both[] = {{0}, detail};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        draw_shielder(both[i]);
        for (int y = 0; y < ROWS; y++)
            for (int x = 0; x < SIDE; x++)
                changed[y * SIDE + x] ^= is_marked(2.0 * x / SIDE - 1, 2.0 * y / SIDE - 1);
    }
    int count = 0;
    for (size_t i = 0; i < COUNT_OF(changed); i++)
        count += changed[i];
    return count;
}

TEST(an_elite_and_a_frozen_enemy_have_another_outline)
{
    assert_int_equal(outline_change((EnemyDetail){0}), 0);
    assert_between(outline_change((EnemyDetail){.elite = true}), 40, INFINITY);
    assert_between(outline_change((EnemyDetail){.frozen = true}), 40, INFINITY);
}

static void land_shot(Weapon weapon, Upgrades upgrades, Micros ago)
{
    Event impact = {EVENT_IMPACT, .kind = weapon_info(weapon)->entity_kind, .player = OWN,
                    .detail = shot_detail_pack((ShotDetail){.upgrades = upgrades})};
    world_renderer_on_event(world, &impact, &room, now - ago);
}

TEST(a_blast_and_a_lobs_splash_are_drawn_at_the_radius_that_they_hurt)
{
    for (int32_t level = 1; level <= UPGRADE_MAX_LEVEL; level++) {
        begin_scene();
        land_shot(WEAPON_BOLT, upgrades_with(0, UPGRADE_BLAST, level), SECOND / 5);
        draw_into(picture, NULL, 0);
        assert_near(marked_reach(1, 0), fixed_to_units(blast_radius(&room.rules, level)), 0.1);
    }
    begin_scene();
    land_shot(WEAPON_LOB, 0, SECOND / 5);
    draw_into(picture, NULL, 0);
    assert_near(marked_reach(1, 0), fixed_to_units(room.rules.campaign.lob_splash), 0.1);
}

TEST(no_effect_of_a_friends_shot_hides_an_orb)
{
    const RenderEntity orb = {ID, .kind = ENTITY_VOLLEY};
    begin_scene();
    draw_into(bare, &orb, 1);
    for (int i = 0; i < 8; i++)
        land_shot(WEAPON_LOB, UINT16_MAX, i * 20 * MILLISECOND);
    draw_into(picture, &orb, 1);
    assert_true(marked_reach(1, 0) > 1);
    assert_false(is_marked(0, 0) || is_marked(0.2, 0) || is_marked(0, -0.2));
}

TEST(a_dead_boss_stays_for_a_while_and_is_gone_before_the_next_stage)
{
    begin_scene();
    world_renderer_on_event(world, &(Event){EVENT_DEATH, ID, .kind = ENTITY_ENEMY + ENEMY_SPINNER},
                            &room, now);
    now += 2 * SECOND;
    draw_into(picture, NULL, 0);
    assert_true(is_marked(0.5, 0) && is_marked(-0.5, 0) && is_marked(0, -0.5));
    now += 3 * SECOND;
    draw_into(picture, NULL, 0);
    assert_false(is_marked(0.5, 0) || is_marked(-0.5, 0) || is_marked(0, -0.5));
}

/* ---- The events that the effects need ---- */

typedef struct Tally {
    int walls, shielded;
} Tally;

static void count_event(void *context, const Event *event)
{
    Tally *tally = context;
    tally->walls += event->type == EVENT_WALL;
    if (event->type == EVENT_IMPACT && entity_is_shot(event->kind) &&
        shot_detail(event->detail).shielded)
        tally->shielded += event->end == END_BLOCKED;
}

static Tally tally_wave(int32_t wave)
{
    Tally tally = {0};
    Brawl *brawl = brawl_create(brawl_campaign(wave), (Listener){&tally, count_event});
    for (int i = 0; i < 30 * TICK_HZ; i++) {
        brawl_advance(brawl);
        brawl_update(brawl);
    }
    brawl_destroy(brawl);
    return tally;
}

TEST(a_client_hears_of_smashed_walls_and_of_shots_that_meet_a_shield)
{
    Tally smasher = tally_wave(WAVES_PER_ACT);
    assert_true(smasher.walls > 0);
    assert_int_equal(smasher.shielded, 0);
    Tally shielders = tally_wave(preset_rules(PRESET_CAMPAIGN).kinds[ENEMY_SHIELDER].first_wave);
    assert_int_equal(shielders.walls, 0);
    assert_true(shielders.shielded > 0);
}

static int open_arena(__attribute__((unused)) void **state)
{
    offscreen_window_open(&window, false);
    world = world_renderer_create(&window.canvas);
    room = (RoomState){.own_number = OWN,
                       .rules = preset_rules(PRESET_CAMPAIGN),
                       .campaign = {.exists = true, .status.act = 1}};
    map_init(&room.map, 61, 41);
    int width, height;
    SDL_GetRendererOutputSize(window.canvas.renderer, &width, &height);
    picture = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    bare = SDL_DuplicateSurface(picture);
    return 0;
}

static int close_arena(__attribute__((unused)) void **state)
{
    SDL_FreeSurface(picture);
    SDL_FreeSurface(bare);
    room_state_destroy(&room);
    world_renderer_destroy(world);
    window_close(&window);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sprite_has_art_of_its_own),
        cmocka_unit_test(each_act_has_its_own_floor_walls_crates_and_surroundings),
        cmocka_unit_test(a_zones_warning_covers_its_circle_from_the_start),
        cmocka_unit_test(a_curtains_warning_leaves_its_gaps_clear),
        cmocka_unit_test(a_charges_lane_is_as_wide_as_the_boss_and_reaches_its_goal),
        cmocka_unit_test(a_boss_fills_its_box_in_every_phase),
        cmocka_unit_test(a_shield_is_drawn_on_the_side_that_stops_shots),
        cmocka_unit_test(an_elite_and_a_frozen_enemy_have_another_outline),
        cmocka_unit_test(a_blast_and_a_lobs_splash_are_drawn_at_the_radius_that_they_hurt),
        cmocka_unit_test(no_effect_of_a_friends_shot_hides_an_orb),
        cmocka_unit_test(a_dead_boss_stays_for_a_while_and_is_gone_before_the_next_stage),
        cmocka_unit_test(a_client_hears_of_smashed_walls_and_of_shots_that_meet_a_shield),
    };
    return cmocka_run_group_tests(tests, open_arena, close_arena);
}

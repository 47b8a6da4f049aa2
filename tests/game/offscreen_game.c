#include "tests/game/offscreen_game.h"

#include "common/campaign/details.h"
#include "tests/game/allocations.h"

#include <stdlib.h>

enum { WARM_UP_FRAMES = 10 * TICK_HZ };

void offscreen_window_open(Window *window, bool fills)
{
    setenv("SDL_VIDEODRIVER", "dummy", true);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    setenv("SDL_RENDER_DRIVER", "software", true);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", true);
    setenv("SDL_RENDER_VSYNC", "0", true);
    /* Naming a renderer would turn it off. */
    setenv("SDL_RENDER_BATCHING", "1", true);
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", true);
    Problem problem;
    if (!window_open(window, &(LaunchSettings){.fills_window = fills}, &problem))
        panic(problem.text, __FILE__, __LINE__);
}

static void on_event(void *context, const Event *event)
{
    OffscreenGame *game = context;
    const RoomState *room = client_room(brawl_client(game->brawl));
    hud_on_event(game->hud, event, room, brawl_now(game->brawl));
    world_renderer_on_event(game->world, event, room, brawl_now(game->brawl));
    sound_on_event(game->sound, event, game->camera.centre, room);
}

OffscreenGame *offscreen_game_join(ServerDesc server)
{
    OffscreenGame *game = allocate(1, sizeof *game);
    option_table_reset(preference_table, PREFERENCE_COUNT, &game->preferences);
    offscreen_window_open(&game->window, false);
    game->sound = sound_open();
    game->world = world_renderer_create(&game->window.canvas);
    game->hud = hud_create(&game->window.overlay);
    game->brawl = brawl_create(server, (Listener){game, on_event});
    return game;
}

OffscreenGame *offscreen_game_create(int32_t enemies)
{
    OffscreenGame *game = offscreen_game_join(brawl_survival(enemies));
    for (int i = 0; i < WARM_UP_FRAMES; i++) {
        brawl_advance(game->brawl);
        offscreen_game_update(game);
    }
    return game;
}

static bool shows_last_phase(OffscreenGame *game)
{
    RenderEntities entities = client_render_entities(brawl_client(game->brawl));
    for (size_t i = 0; i < entities.count; i++)
        if (entities.items[i].kind == ENTITY_ENEMY + ENEMY_OVERLORD)
            return enemy_detail(entities.items[i].detail).phase == 2;
    return false;
}

OffscreenGame *offscreen_game_create_boss_fight(void)
{
    enum { MOST_FRAMES = 900 * TICK_HZ };
    ServerDesc server = brawl_campaign(CAMPAIGN_WAVES);
    server.config.room.rules.campaign.difficulty = CAMPAIGN_HARD;
    OffscreenGame *game = offscreen_game_join(server);
    brawl_use_bots(game->brawl);
    for (int i = 0; !shows_last_phase(game); i++) {
        ASSERT(i < MOST_FRAMES);
        brawl_advance(game->brawl);
        offscreen_game_update(game);
    }
    /* The first frame paints the campaign's art. */
    offscreen_game_draw(game);
    window_end_frame(&game->window);
    return game;
}

void offscreen_game_destroy(OffscreenGame *game)
{
    brawl_destroy(game->brawl);
    hud_destroy(game->hud);
    world_renderer_destroy(game->world);
    sound_close(game->sound);
    window_close(&game->window);
    free(game);
}

void offscreen_game_update(OffscreenGame *game)
{
    game->allocations += brawl_update(game->brawl);
    game->camera.centre = client_own_player(brawl_client(game->brawl)).at;
}

void offscreen_game_draw(OffscreenGame *game)
{
    uint64_t before = allocations_so_far();
    FrameView frame = frame_view_from(brawl_client(game->brawl));
    frame.world_canvas = &game->window.canvas;
    frame.canvas = &game->window.overlay;
    frame.layout = hud_layout_of(window_viewport(&game->window), false);
    frame.touch = game->touch;
    frame.font = game->window.font;
    frame.now = brawl_now(game->brawl);
    frame.camera = &game->camera;
    frame.preferences = &game->preferences;
    frame.shows_scoreboard = game->shows_scoreboard;
    window_begin_frame(&game->window, frame.now);
    hud_measure(game->hud, &frame);
    world_renderer_draw(game->world, &frame);
    hud_draw(game->hud, &frame);
    game->allocations += allocations_so_far() - before;
}

size_t offscreen_game_visible_count(OffscreenGame *game)
{
    RenderEntities entities = client_render_entities(brawl_client(game->brawl));
    size_t visible = 0;
    for (size_t i = 0; i < entities.count; i++)
        visible +=
            area_contains(CANVAS_AREA, camera_to_canvas(&game->camera, entities.items[i].at));
    return visible;
}

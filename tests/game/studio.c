#include "tests/game/studio.h"

#include "tests/game/allocations.h"

#include <stdlib.h>

enum { WARM_UP_FRAMES = 10 * TICK_HZ };

void studio_open_window(Window *window)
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
    if (!window_open(window, &problem))
        panic(problem.text, __FILE__, __LINE__);
}

static void on_event(void *context, const Event *event)
{
    Studio *studio = context;
    const RoomState *room = client_room(brawl_client(studio->brawl));
    hud_on_event(studio->hud, event, room, brawl_now(studio->brawl));
    scenery_on_event(studio->scenery, event, room, brawl_now(studio->brawl));
    sound_on_event(studio->sound, event, studio->camera.centre, room->own_number);
}

Studio *studio_create(int32_t enemies)
{
    Studio *studio = allocate(1, sizeof *studio);
    studio_open_window(&studio->window);
    studio->sound = sound_open();
    studio->scenery = scenery_create(&studio->window.canvas);
    studio->hud = hud_create(&studio->window.canvas);
    studio->brawl = brawl_create(enemies, (Listener){studio, on_event});
    for (int i = 0; i < WARM_UP_FRAMES; i++) {
        brawl_advance(studio->brawl);
        studio_update(studio);
    }
    return studio;
}

void studio_destroy(Studio *studio)
{
    brawl_destroy(studio->brawl);
    hud_destroy(studio->hud);
    scenery_destroy(studio->scenery);
    sound_close(studio->sound);
    window_close(&studio->window);
    free(studio);
}

void studio_update(Studio *studio)
{
    studio->allocations += brawl_update(studio->brawl);
    studio->camera.centre = client_own_player(brawl_client(studio->brawl)).at;
}

void studio_draw(Studio *studio)
{
    uint64_t before = allocations_so_far();
    Frame frame = frame_from(brawl_client(studio->brawl));
    frame.canvas = &studio->window.canvas;
    frame.font = studio->window.font;
    frame.now = brawl_now(studio->brawl);
    frame.camera = &studio->camera;
    frame.shakes = true;
    frame.shows_scoreboard = studio->shows_scoreboard;
    window_begin_frame(&studio->window, frame.now);
    hud_measure(studio->hud, &frame);
    scenery_draw(studio->scenery, &frame);
    hud_draw(studio->hud, &frame);
    studio->allocations += allocations_so_far() - before;
}

size_t studio_visible(Studio *studio)
{
    RenderEntities entities = client_render_entities(brawl_client(studio->brawl));
    size_t visible = 0;
    for (size_t i = 0; i < entities.count; i++)
        visible += canvas_contains(camera_to_canvas(&studio->camera, entities.items[i].at));
    return visible;
}

#include "client/game/window/window.h"

#include "client/game/gfx/palette.h"
#include "client/game/platform/full_screen.h"
#include "client/game/platform/pointer.h"
#include "client/game/platform/text_input.h"
#include "client/game/platform/visibility.h"
#include "client/game/sprites/sprite_surface.h"
#include "client/game/window/sdl_hints.h"
#include "common/base/clock.h"

#include <math.h>
#include <string.h>

enum { USUAL_REFRESH_HZ = 60 };

/* With no display, SDL falls back on a driver that shows nothing, and reports no error. */
static bool fell_back_to_no_display(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    return unseen && !SDL_getenv("SDL_VIDEODRIVER");
}

static void fit_canvas(Window *window)
{
    PixelSize points = {0}, pixels = {0};
    SDL_GetWindowSize(window->handle, &points.width, &points.height);
    SDL_GetRendererOutputSize(window->canvas.renderer, &pixels.width, &pixels.height);
    window->canvas.letterbox = (window->fills ? letterbox_cover : letterbox_fit)(points, pixels);
    window->overlay.letterbox = (window->fills ? letterbox_reflow : letterbox_fit)(points, pixels);
}

/* The desktop's own crosshair can be thin and black, and is lost on the floor. */
static void decorate(Window *window)
{
    SDL_Surface *icon = sprite_surface_create("patroller", 4),
                *crosshair = sprite_surface_create("crosshair", 2);
    if (icon)
        SDL_SetWindowIcon(window->handle, icon);
    if (crosshair)
        window->crosshair = SDL_CreateColorCursor(crosshair, crosshair->w / 2, crosshair->h / 2);
    window->drawn_crosshair = SDL_CreateTextureFromSurface(window->canvas.renderer, crosshair);
    SDL_FreeSurface(icon);
    SDL_FreeSurface(crosshair);
}

/* Centres a window of the remembered size, with its frame, in what the desktop's panels leave. */
static SDL_Rect place_on_display(PixelSize remembered, SDL_Window *framed)
{
    int top = 0, left = 0, bottom = 0, right = 0;
    if (framed)
        SDL_GetWindowBordersSize(framed, &top, &left, &bottom, &right);
    SDL_Rect usable = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};
    SDL_GetDisplayUsableBounds(framed ? SDL_GetWindowDisplayIndex(framed) : 0, &usable);
    PixelSize room = {usable.w - left - right, usable.h - top - bottom};
    PixelSize size = window_size_fit(remembered, room);
    return (SDL_Rect){usable.x + left + (room.width - size.width) / 2,
                      usable.y + top + (room.height - size.height) / 2, size.width, size.height};
}

static bool open_parts(Window *window, PixelSize remembered, Problem *problem)
{
    sdl_hints_set();
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || fell_back_to_no_display())
        return problem_set(problem, "There is no display to open a window on. Run it on a desktop, "
                                    "or set DISPLAY.");
    /* A page decides the size of its own canvas. */
    SDL_Rect place = window->fills ? (SDL_Rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}
                                   : place_on_display(remembered, NULL);
    window->handle =
        SDL_CreateWindow("Arcfire", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, place.w,
                         place.h, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->handle)
        window->canvas.renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    if (!window->canvas.renderer)
        return problem_set(problem, "Cannot open a window: %s. Try SDL_RENDER_DRIVER=software.",
                           SDL_GetError());
    window->overlay.renderer = window->canvas.renderer;
    SDL_SetWindowMinimumSize(window->handle, window_size_least().width, window_size_least().height);
    window->size_memory = size_memory_start(remembered, (PixelSize){place.w, place.h});
    fit_canvas(window);

    decorate(window);
    /* SDL starts with it on, and an input method would then swallow the movement keys. */
    text_input_stop();

    window->font = font_open(&window->overlay);
    return true;
}

bool window_open(Window *window, const LaunchSettings *settings, Problem *problem)
{
    *window = (Window){.fills = settings->fills_window};
    PixelSize remembered = {settings->preferences.window_width,
                            settings->preferences.window_height};
    if (open_parts(window, remembered, problem))
        return true;
    window_close(window);
    return false;
}

void window_close(Window *window)
{
    SDL_free(window->event_text);
    font_close(window->font);
    if (window->crosshair)
        SDL_FreeCursor(window->crosshair);
    if (window->canvas.renderer)
        SDL_DestroyRenderer(window->canvas.renderer);
    if (window->handle)
        SDL_DestroyWindow(window->handle);
    SDL_Quit();
    *window = (Window){0};
}

Viewport window_viewport(const Window *window)
{
    const Letterbox *letterbox = &window->overlay.letterbox;
    Pixel keyboard = {0, letterbox->window.height - text_input_covered_height()};
    Area area = letterbox->shown;
    /* Rounding keeps a canvas of exactly the least size from counting as narrower or shorter. */
    return (Viewport){
        .width = round(area.width),
        .height = round(area.height),
        .covered = fmax(round(area.height - letterbox_from_window(letterbox, keyboard).y), 0),
        .touch = window->touch,
    };
}

bool window_is_visible(const Window *window)
{
    return !visibility_is_hidden() &&
           !(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

int32_t window_refresh_hz(const Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    /* An unknown rate is given as 0. */
    return MAX(mode.refresh_rate, USUAL_REFRESH_HZ);
}

bool window_is_full_screen(const Window *window)
{
    return full_screen_is_on(window->handle);
}

/* A window manager tells the size of its frame some time after the window has appeared. */
static void make_room_for_frame(Window *window)
{
    int top = 0;
    SDL_GetWindowBordersSize(window->handle, &top, NULL, NULL, NULL);
    if (window->framed || top == 0 || window_is_full_screen(window))
        return;
    window->framed = true;
    SizeMemory *memory = &window->size_memory;
    SDL_Rect place = place_on_display(memory->remembered, window->handle);
    if (place.w >= memory->opened.width && place.h >= memory->opened.height)
        return;
    SDL_SetWindowSize(window->handle, place.w, place.h);
    SDL_SetWindowPosition(window->handle, place.x, place.y);
    *memory = size_memory_start(memory->remembered, (PixelSize){place.w, place.h});
}

static void remember_size(Window *window, Preferences *preferences)
{
    PixelSize size = {0};
    SDL_GetWindowSize(window->handle, &size.width, &size.height);
    /* SDL is not told when the window manager's own key puts a window in full screen. */
    SDL_Rect display = {0};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->handle), &display);
    Uint32 states = SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED | SDL_WINDOW_FULLSCREEN;
    bool imposed = (SDL_GetWindowFlags(window->handle) & states) ||
                   (size.width == display.w && size.height == display.h);
    size_memory_update(&window->size_memory, size, imposed, window->frame_began);
    preferences->window_width = window->size_memory.remembered.width;
    preferences->window_height = window->size_memory.remembered.height;
}

/* A gamepad does not count as activity. A user who has set SDL's variable has chosen already. */
static void hold_off_screensaver(bool held)
{
    if (SDL_getenv(SDL_HINT_VIDEO_ALLOW_SCREENSAVER))
        return;
    if (held)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}

void window_update(Window *window, Preferences *preferences)
{
    preferences->full_screen = window_is_full_screen(window);
    if (!window->fills) {
        make_room_for_frame(window);
        remember_size(window, preferences);
    }
    pointer_confine(window->handle, window->aiming);
    hold_off_screensaver((window->aiming || window->plays_replay) && window_is_visible(window));
}

void window_apply_preferences(Window *window, const Preferences *preferences)
{
    palette_select(preferences->colour_blind);
    font_set_large(window->font, preferences->large_text);
    window->canvas.steady = window->overlay.steady = preferences->fewer_flashes;
    bool full_screen = preferences->full_screen;
    if (full_screen != window_is_full_screen(window))
        full_screen_request(window->handle, full_screen);
}

void window_set_aiming(Window *window, bool aiming)
{
    SDL_Cursor *cursor = aiming ? window->crosshair : SDL_GetDefaultCursor();
    if (cursor && cursor != SDL_GetCursor())
        SDL_SetCursor(cursor);
    window->aiming = aiming;
}

bool window_poll_event(Window *window, SDL_Event *event)
{
    SDL_free(window->event_text);
    window->event_text = NULL;
    bool found = SDL_PollEvent(event);
    if (found && event->type == SDL_TEXTEDITING_EXT)
        window->event_text = event->editExt.text;
    else if (found && (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT))
        window->event_text = event->drop.file;
    return found;
}

void window_begin_frame(Window *window, Micros began)
{
    window->frame_began = began;
    fit_canvas(window);
    canvas_clear(&window->canvas);
}

static void draw_crosshair(const Window *window)
{
    int x, y, side = 0;
    SDL_GetMouseState(&x, &y);
    SDL_QueryTexture(window->drawn_crosshair, NULL, NULL, &side, NULL);
    const Letterbox *letterbox = &window->overlay.letterbox;
    Pixel from = letterbox_from_window(letterbox, (Pixel){x - side / 2.0, y - side / 2.0});
    Pixel to = letterbox_from_window(letterbox, (Pixel){x + side / 2.0, y + side / 2.0});
    SDL_Rect place =
        canvas_output_rect(&window->overlay, (Area){from.x, from.y, to.x - from.x, to.y - from.y});
    SDL_RenderCopy(window->canvas.renderer, window->drawn_crosshair, NULL, &place);
}

void window_end_frame(Window *window)
{
    if (pointer_is_hidden())
        draw_crosshair(window);
    /* SDL queues what is drawn. That work belongs to the frame, and not to the wait. */
    SDL_RenderFlush(window->canvas.renderer);
    window->build_time = clock_now() - window->frame_began;
    SDL_RenderPresent(window->canvas.renderer);
    window->frames_drawn++;
}

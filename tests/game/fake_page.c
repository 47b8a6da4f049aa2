#include "tests/game/fake_page.h"

#include "client/core/state.h"
#include "client/game/platform/bests_store.h"
#include "client/game/platform/connector.h"
#include "client/game/platform/visibility.h"
#include "common/base/text.h"
#include "tests/game/allocations.h"
#include "tests/game/offscreen_game.h"

#include <stdlib.h>
#include <string.h>

/* The platform's functions take no context of ours. */
static FakePage *current;
static bool unloading;

static const Micros moment = 300 * MILLISECOND;

bool visibility_is_hidden(void)
{
    return current->hidden;
}

void text_input_start(TextPurpose purpose)
{
    current->typing = true;
    current->purpose = purpose;
    current->keyboard_requests++;
}

void text_input_stop(void)
{
    current->typing = false;
}

void text_input_place(SDL_Rect field, SDL_Rect caret)
{
    (void)caret;
    current->field = field;
}

int text_input_covered_height(void)
{
    return current->typing ? current->keyboard_height : 0;
}

void platform_save_preferences(Platform *platform, const Preferences *before,
                               const Preferences *after)
{
    (void)platform;
    (void)before;
    current->settings.preferences = *after;
}

void platform_save_place(Platform *platform, const SavedPlace *place)
{
    (void)platform;
    if (unloading)
        return;
    current->settings.has_place = place;
    if (place)
        current->settings.place = *place;
}

StoreResult bests_store_read(Platform *platform, char *text, size_t size)
{
    (void)platform;
    text_copy(text, size, current->bests);
    return text[0] ? STORE_FOUND : STORE_EMPTY;
}

bool bests_store_write(Platform *platform, const char *text)
{
    (void)platform;
    text_copy(current->bests, sizeof current->bests, text);
    return true;
}

const char *bests_store_name(const Platform *platform)
{
    (void)platform;
    return "the fake page's bests";
}

bool trace_sink_open(Platform *platform, TraceSink **sink, Problem *problem)
{
    (void)platform;
    (void)problem;
    *sink = (TraceSink *)current;
    return true;
}

void trace_sink_close(TraceSink *sink)
{
    (void)sink;
}

bool trace_sink_write(TraceSink *sink, const char *line, Problem *problem)
{
    (void)problem;
    FakePage *page = (FakePage *)sink;
    json_t *fields = json_loads(line, 0, NULL);
    const char *type = json_string_value(json_at(fields, "type"));
    if (strcmp(type, "line") == 0)
        text_copy(page->last_chat, CHAT_SIZE, json_string_value(json_at(fields, "text")));
    if (strcmp(type, "screen") == 0 || strcmp(type, "frame") == 0) {
        json_t **kept = strcmp(type, "screen") == 0 ? &page->screen : &page->frame;
        json_decref(*kept);
        *kept = json_incref(fields);
    }
    json_decref(fields);
    return true;
}

static void poll_link(void *context, const LinkReceiver *receiver, Micros now)
{
    Guest *guest = context;
    Parcel parcel;
    while (lane_receive(&guest->down, &parcel, now)) {
        if (parcel.dial != guest->dial)
            continue;
        guest->open = parcel.type != PARCEL_DISCONNECT;
        if (parcel.type == PARCEL_DATA)
            receiver->received(receiver->context, parcel.channel, parcel.bytes, parcel.size, now);
        else
            (guest->open ? receiver->connected : receiver->disconnected)(receiver->context, now);
    }
}

static void flush_link(void *context, Micros now)
{
    Guest *guest = context;
    if (guest->dialing && !guest->up.conditions.down) {
        guest->dialing = false;
        lane_send(&guest->up, &(Parcel){.type = PARCEL_CONNECT, .dial = guest->dial}, now);
    }
}

static Traffic traffic_of_link(const void *context)
{
    (void)context;
    return (Traffic){0};
}

static void destroy_link(void *context)
{
    Guest *guest = context;
    guest->dialing = false;
}

/* The simulated link allocates for its packets, which is no fault of the game's. */
static void send_uncounted(void *context, Channel channel, const uint8_t *bytes, size_t size)
{
    const Guest *guest = context;
    if (unloading)
        return;
    uint64_t before = allocations_so_far();
    guest->client->session.transport.send(context, channel, bytes, size);
    current->allocations -= allocations_so_far() - before;
}

Connector *connector_create(Platform *platform, const Endpoint *server, Micros now)
{
    (void)platform;
    (void)server;
    (void)now;
    return (Connector *)current->guest;
}

void connector_destroy(Connector *connector)
{
    (void)connector;
}

ConnectorState connector_poll(Connector *connector, ClientLink *link, Problem *problem)
{
    (void)problem;
    const Guest *guest = (Guest *)connector;
    *link = (ClientLink){guest->client->session.transport, poll_link, flush_link, traffic_of_link,
                         .destroy = destroy_link};
    link->transport.send = send_uncounted;
    return CONNECTOR_READY;
}

ServerDesc page_quiet_server(void)
{
    ServerDesc server = match_defaults(PRESET_SURVIVAL, 1);
    server.config.room.rules.invulnerable = true;
    server.config.room.rules.first_wave_ticks = 60 * TICK_HZ;
    return server;
}

FakePage *page_open(ServerDesc server, PixelSize size, const char *name)
{
    FakePage *page = current = allocate(1, sizeof *page);
    page->match = match_create(server);
    /* The match runs no frames for a frozen guest, so its own client never joins. */
    page->guest = match_add(page->match, (GuestDesc){0});
    page->guest->frozen = true;

    LaunchSettings *settings = &page->settings;
    *settings = (LaunchSettings){.fixed_server = true, .fills_window = true};
    option_table_reset(preference_table, PREFERENCE_COUNT, &settings->preferences);
    text_copy(settings->request.server.host, HOST_SIZE, "game.test");
    settings->request.server.port = DEFAULT_PORT;
    text_copy(settings->request.name, sizeof settings->request.name, name);

    offscreen_window_open(&page->window, true);
    SDL_SetWindowSize(page->window.handle, size.width, size.height);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    window_begin_frame(&page->window, 0);
    window_end_frame(&page->window);
    trace_open(&page->trace, NULL, page->match->now, NULL);
    return page;
}

void page_close(FakePage *page)
{
    if (page->app)
        app_destroy(page->app);
    window_close(&page->window);
    match_destroy(page->match);
    json_decref(page->screen);
    json_decref(page->frame);
    free(page);
}

void page_load(FakePage *page)
{
    if (page->app) {
        unloading = true;
        app_destroy(page->app);
        unloading = false;
    }
    page->app = app_create(NULL, &page->settings, &page->window, &page->trace, page->match->now);
    page_run(page, SECOND);
}

void page_run(FakePage *page, Micros span)
{
    for (Micros end = page->match->now + span; page->match->now < end;) {
        match_run(page->match, SECOND / TICK_HZ);
        uint64_t before = allocations_so_far();
        app_update(page->app, page->match->now);
        page->allocations += allocations_so_far() - before;
    }
}

static void save_screenshot(const FakePage *page, const char *folder, const char *name)
{
    PixelSize size = page->window.overlay.letterbox.window;
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 24, SDL_PIXELFORMAT_BGR24);
    SDL_RenderReadPixels(page->window.canvas.renderer, NULL, surface->format->format,
                         surface->pixels, surface->pitch);
    char path[512];
    snprintf(path, sizeof path, "%s/%dx%d-%s.bmp", folder, size.width, size.height, name);
    SDL_SaveBMP(surface, path);
    SDL_FreeSurface(surface);
}

void page_look(FakePage *page, const char *name)
{
    window_begin_frame(&page->window, page->match->now);
    uint64_t before = allocations_so_far();
    app_draw(page->app);
    page->allocations += allocations_so_far() - before;
    const char *folder = getenv("ARCFIRE_SCREENSHOTS");
    if (folder && name)
        save_screenshot(page, folder, name);
    window_end_frame(&page->window);
}

void page_send(FakePage *page, SDL_Event event)
{
    SDL_PushEvent(&event);
    while (SDL_PollEvent(&event)) {
        event.common.timestamp = (Uint32)(page->match->now / MILLISECOND);
        app_handle(page->app, &event);
    }
}

void page_finger(FakePage *page, SDL_EventType type, SDL_FingerID finger, Pixel at)
{
    PixelSize size = page->window.overlay.letterbox.window;
    page_send(page, (SDL_Event){.tfinger = {.type = type,
                                            .touchId = 1,
                                            .fingerId = finger,
                                            .x = (float)(at.x / size.width),
                                            .y = (float)(at.y / size.height)}});
}

/* SDL repeats a touch as a click, so this does too. */
void page_tap(FakePage *page, Pixel at)
{
    enum { FINGER = 9 };
    page_send(page, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                           .which = SDL_TOUCH_MOUSEID,
                                           .button = SDL_BUTTON_LEFT,
                                           .state = SDL_PRESSED,
                                           .x = (int)at.x,
                                           .y = (int)at.y}});
    page_finger(page, SDL_FINGERDOWN, FINGER, at);
    page_finger(page, SDL_FINGERUP, FINGER, at);
    page_run(page, moment);
}

void page_type(FakePage *page, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    text_copy(event.text.text, sizeof event.text.text, text);
    page_send(page, event);
    page_run(page, moment);
}

void page_press_key(FakePage *page, SDL_Keycode key)
{
    SDL_Keysym keysym = {.sym = key, .scancode = SDL_GetScancodeFromKey(key)};
    page_send(page, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
    page_send(page, (SDL_Event){.key = {.type = SDL_KEYUP, .keysym = keysym}});
    page_run(page, moment);
}

json_t *json_at(json_t *line, const char *path)
{
    while (*path) {
        size_t length = strcspn(path, ".");
        line = json_object_getn(line, path, length);
        path += length + (path[length] == '.');
    }
    return line;
}

static Area area_of(json_t *numbers)
{
    Area area = {0};
    json_unpack(numbers, "[FFFF]", &area.x, &area.y, &area.width, &area.height);
    return area;
}

Area page_item(const FakePage *page, const char *name)
{
    return area_of(json_at(json_at(json_at(page->screen, "items"), name), "window_area"));
}

Area page_control(const FakePage *page, const char *name)
{
    return area_of(json_at(json_at(page->frame, "touch"), name));
}

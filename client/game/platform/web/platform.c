/* Reads the launch settings from the page's link, and keeps things in the browser's storage. */
#include "client/game/platform/platform.h"

#include "client/game/platform/web/page.h"

#include <stdlib.h>
#include <string.h>

struct Platform {
    char replay[SENTENCE_SIZE]; /* longer than any name, so that a cut cannot make one valid */
};

/* The recent servers mean nothing to a page with one server. */
enum { STORED_COUNT = PREFERENCE_VALUE_COUNT };

static void load_preferences(Preferences *preferences)
{
    option_table_reset(preference_table, PREFERENCE_COUNT, preferences);
    for (const Option *option = preference_table; option < preference_table + STORED_COUNT;
         option++) {
        char text[SENTENCE_SIZE];
        Problem ignored;
        if (page_preference_read(option->name, text, sizeof text))
            option_parse(option, preferences, text, &ignored);
    }
    /* A browser goes to full screen only at a click or a key press. */
    preferences->full_screen = false;
}

static bool load_place(SavedPlace *place)
{
    return page_place_read(place, sizeof *place) && memchr(place->name, '\0', sizeof place->name) &&
           memchr(place->ticket.room, '\0', sizeof place->ticket.room);
}

static PlayerKey load_identity(void)
{
    char text[SENTENCE_SIZE];
    uint8_t seed[KEY_BYTES];
    page_identity_read(text, sizeof text);
    if (key_from_text(text, seed))
        return player_key_from_seed(seed);
    PlayerKey key = player_key_new();
    key_to_text(key.seed, text);
    page_identity_write(text);
    return key;
}

static void read_link(JoinRequest *request)
{
    page_link_host(request->server.host, sizeof request->server.host);
    request->server.port = page_link_port();
    page_link_parameter("name", request->name, sizeof request->name);
    page_link_parameter("room", request->room, sizeof request->room);
}

Platform *platform_open(int argc, char *const *argv, LaunchSettings *settings, ExitCode *code)
{
    (void)argc;
    (void)argv;
    *code = EXIT_OK;
    *settings = (LaunchSettings){.fixed_server = true,
                                 .fills_window = true,
                                 .has_identity = true,
                                 .identity = load_identity(),
                                 .starts_with_touch = page_is_touch_device(),
                                 .max_fps = INT32_MAX};
    read_link(&settings->request);
    load_preferences(&settings->preferences);
    settings->has_place = load_place(&settings->place);
    Platform *platform = allocate(1, sizeof *platform);
    if (page_link_parameter("replay", platform->replay, sizeof platform->replay))
        settings->replay = (ReplaySource){platform->replay, true};
    return platform;
}

void platform_close(Platform *platform)
{
    free(platform);
}

void platform_save_preferences(Platform *platform, const Preferences *before,
                               const Preferences *after)
{
    (void)platform;
    for (const Option *option = preference_table; option < preference_table + STORED_COUNT;
         option++) {
        char old_text[SENTENCE_SIZE], new_text[SENTENCE_SIZE];
        option_format(option, before, old_text, sizeof old_text);
        option_format(option, after, new_text, sizeof new_text);
        if (strcmp(old_text, new_text) != 0)
            page_preference_write(option->name, new_text);
    }
}

void platform_save_place(Platform *platform, const SavedPlace *place)
{
    (void)platform;
    page_place_write(place, sizeof *place);
}

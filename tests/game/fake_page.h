/* Runs the whole App as a web page would, against a real server on a simulated link and a fake
 * clock. It stands in for the parts of the platform that differ in a browser, and is watched
 * through the trace. There can be one at a time. Positions are in the window's points. */
#pragma once

#include "client/game/app/app.h"
#include "client/game/bests/bests.h"
#include "client/game/platform/text_input.h"
#include "tests/support/match.h"

#define PHONE_UPRIGHT ((PixelSize){390, 844})
#define PHONE_SIDEWAYS ((PixelSize){844, 390})

typedef struct FakePage {
    Match *match;
    LaunchSettings settings; /* read by page_load */
    Window window;
    Trace trace;
    App *app;
    Guest *guest; /* lends its simulated link */

    /* What the test tells the game. */
    bool hidden;
    int keyboard_height; /* while something is typed */

    /* What the game has told the platform. */
    bool typing;
    TextPurpose purpose;
    int keyboard_requests;
    SDL_Rect field;
    json_t *screen, *frame; /* the newest such lines of the trace */
    char last_chat[CHAT_SIZE];
    char bests[BESTS_TEXT_SIZE]; /* as stored, or empty */

    uint64_t allocations; /* by the App's updates and drawing */
} FakePage;

/* A server whose players cannot be hurt and meet no enemies, to adjust and pass to page_open. */
ServerDesc page_quiet_server(void);

/* `name` is the link's, or empty. Adjust the settings if need be, and then call page_load. */
FakePage *page_open(ServerDesc server, PixelSize size, const char *name);
void page_close(FakePage *page);

/* Starts the game. If it was running, it is cut off with no goodbye, as by a reload. */
void page_load(FakePage *page);

void page_run(FakePage *page, Micros span);

/* Draws a frame, and saves it if it has a name and ARCFIRE_SCREENSHOTS names a folder. */
void page_look(FakePage *page, const char *name);

/* Each passes events through SDL's queue. Those that are a whole gesture then run for a moment. */
void page_finger(FakePage *page, SDL_EventType type, SDL_FingerID finger, Pixel at);
void page_send(FakePage *page, SDL_Event event);
void page_tap(FakePage *page, Pixel at);
void page_type(FakePage *page, const char *text);
void page_press_key(FakePage *page, SDL_Keycode key);

/* Where the trace puts a menu's item or a touch control. The area is empty if there is none. */
Area page_item(const FakePage *page, const char *name);
Area page_control(const FakePage *page, const char *name);

/* Follows a path of keys, such as "view.typing", into a line of the trace. It may give NULL. */
json_t *json_at(json_t *line, const char *path);

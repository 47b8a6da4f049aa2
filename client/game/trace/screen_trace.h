/* Writes the trace's "screen" lines, which describe the current screen and its menu. The end-to-end
 * tests find the items to click from them. A password is never written. */
#pragma once

#include "client/game/menu/on_screen_keyboard.h"
#include "client/game/screens/ui.h"
#include "client/game/trace/trace.h"

/* The owner sets `trace`, and leaves the rest zero. */
typedef struct ScreenTrace {
    Trace *trace;
    uint64_t updates;
    /* As of the last line written. */
    Screen screen;
    char focus[ITEM_NAME_SIZE];
} ScreenTrace;

typedef struct ScreenReport {
    const Ui *ui;
    const OnScreenKeyboard *keyboard;
    const ClientStatus *status; /* NULL without a connection */
    const Letterbox *overlay;
    bool full_screen, visible;
    uint64_t frames_drawn, sounds_started;
} ScreenReport;

/* Call it after every update. It writes a line if one is due, or the screen or focus changed. */
void screen_trace_update(ScreenTrace *screen_trace, const ScreenReport *report, Micros now);

/* Opens gamepads as they are plugged in, and turns SDL's events into those of pad_button.h. Any pad
 * can take over with a press or a push, and only that one is then read. */
#pragma once

#include "client/game/input/input_device.h"
#include "client/game/input/pad_button.h"
#include "common/base/base.h"

/* Each part is from -1 to 1, and y grows downward. */
typedef struct StickPush {
    double x, y;
} StickPush;

/* A stick at rest reports up to about this much. */
#define STICK_DEAD_ZONE 0.25

typedef struct Gamepads {
    bool started;
    SDL_GameController *active; /* or NULL */
    InputDevice kind;           /* of the last that was active */
    StickPush aim;
    uint32_t down, reported; /* a bit for each PadButton */
    bool unplugged;          /* and not yet reported */
    PadButton newest;
    Micros repeats_at;
} Gamepads;

/* Where the system has no gamepad support, there are never any. */
void gamepads_open(Gamepads *pads);
void gamepads_close(Gamepads *pads);

/* After each of these two, call gamepads_next_event until it returns false. The stepping stick is
 * the left one unless they are swapped. Without `diagonals`, it presses one way at a time. */
void gamepads_handle(Gamepads *pads, const SDL_Event *event);
void gamepads_read_sticks(Gamepads *pads, bool swapped, bool diagonals);

bool gamepads_next_event(Gamepads *pads, SDL_Event *event, Micros now);

bool gamepads_is_aiming(const Gamepads *pads);

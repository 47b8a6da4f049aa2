#include "client/game/input/gamepads.h"

#include "common/base/log.h"

#include <SDL_bits.h>
#include <math.h>
#include <string.h>

static const Micros first_repeat = 400 * MILLISECOND, next_repeat = 100 * MILLISECOND;

/* A stick or a trigger lets go nearer to its rest than it takes hold, so that it cannot chatter. */
static const double press_level = 0.45, release_level = 0.3;

/* The sine of 27 degrees. The four straight directions get more of the circle than the diagonals,
 * because corridors run that way. */
static const double least_axis_share = 0.454;

static const uint32_t stick_bits = 0xFU << PAD_STICK_UP;

void gamepads_open(Gamepads *pads)
{
    /* Otherwise SDL would swap a Nintendo pad's buttons on the desktop, but not in a browser. */
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    *pads = (Gamepads){.started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0};
    if (!pads->started)
        log_write(LOG_WARNING, "gamepads will not work: %s", SDL_GetError());
}

void gamepads_close(Gamepads *pads)
{
    if (pads->started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    *pads = (Gamepads){0};
}

/* A browser tells SDL only a pad's name, which holds its maker's USB number. */
static InputDevice kind_of(SDL_GameController *pad)
{
    const char *name = SDL_JoystickName(SDL_GameControllerGetJoystick(pad));
    Uint16 vendor = SDL_GameControllerGetVendor(pad);
    if (vendor == 0x054c || (name && strstr(name, "054c")))
        return DEVICE_PLAYSTATION_PAD;
    if (vendor == 0x057e || (name && strstr(name, "057e")))
        return DEVICE_NINTENDO_PAD;
    return DEVICE_XBOX_PAD;
}

/* Returns whether the pad is the active one. It takes over if it has been `used` on purpose. */
static bool follow(Gamepads *pads, SDL_JoystickID id, bool used)
{
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    if (pad && pad != pads->active && used) {
        pads->active = pad;
        pads->kind = kind_of(pad);
        pads->down = 0;
    }
    return pad && pad == pads->active;
}

static void set_down(Gamepads *pads, PadButton button, bool down)
{
    pads->down = (pads->down & ~(1U << button)) | (uint32_t)down << button;
}

static void handle_axis(Gamepads *pads, const SDL_ControllerAxisEvent *event)
{
    double level = fabs((double)event->value / SDL_JOYSTICK_AXIS_MAX);
    if (!follow(pads, event->which, level > press_level) ||
        event->axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT)
        return;
    bool left = event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    if (level > press_level || level < release_level)
        set_down(pads, left ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER, level > press_level);
}

static void unplug(Gamepads *pads, SDL_GameController *pad)
{
    if (pad && pad == pads->active) {
        pads->active = NULL;
        pads->down = 0;
        pads->unplugged = true;
    }
    if (pad)
        SDL_GameControllerClose(pad);
}

void gamepads_handle(Gamepads *pads, const SDL_Event *event)
{
    bool pressed = event->type == SDL_CONTROLLERBUTTONDOWN;
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        if (!SDL_GameControllerOpen(event->cdevice.which))
            log_write(LOG_WARNING, "cannot open a gamepad: %s", SDL_GetError());
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        unplug(pads, SDL_GameControllerFromInstanceID(event->cdevice.which));
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (event->cbutton.button <= PAD_TOUCHPAD && follow(pads, event->cbutton.which, pressed))
            set_down(pads, (PadButton)event->cbutton.button, pressed);
        break;
    case SDL_CONTROLLERAXISMOTION:
        handle_axis(pads, &event->caxis);
        break;
    default:
        break;
    }
}

static StickPush push_of(SDL_GameController *pad, bool right)
{
    if (!pad)
        return (StickPush){0};
    double x = SDL_GameControllerGetAxis(pad, right ? SDL_CONTROLLER_AXIS_RIGHTX
                                                    : SDL_CONTROLLER_AXIS_LEFTX);
    double y = SDL_GameControllerGetAxis(pad, right ? SDL_CONTROLLER_AXIS_RIGHTY
                                                    : SDL_CONTROLLER_AXIS_LEFTY);
    return (StickPush){x / SDL_JOYSTICK_AXIS_MAX, y / SDL_JOYSTICK_AXIS_MAX};
}

void gamepads_read_sticks(Gamepads *pads, bool swapped, bool diagonals)
{
    pads->aim = push_of(pads->active, !swapped);
    StickPush push = push_of(pads->active, swapped);
    const double along[] = {-push.y, push.y, -push.x, push.x};
    double length = hypot(push.x, push.y);
    uint32_t held = pads->down & stick_bits;
    pads->down &= ~stick_bits;
    if (length < (held ? release_level : press_level))
        return;
    /* In a menu, a way is kept until the thumb has clearly left it. */
    int best = 0;
    double best_score = 0;
    for (int way = 0; way < 4; way++) {
        double score = along[way] * (held >> (PAD_STICK_UP + way) & 1 ? 2 : 1);
        if (score > best_score) {
            best = way;
            best_score = score;
        }
    }
    for (int way = 0; way < 4; way++)
        set_down(pads, (PadButton)(PAD_STICK_UP + way),
                 diagonals ? along[way] > least_axis_share * length : way == best);
}

static PadButton first_of(uint32_t bits)
{
    return (PadButton)SDL_MostSignificantBitIndex32(bits);
}

bool gamepads_next_event(Gamepads *pads, SDL_Event *event, Micros now)
{
    uint32_t released = pads->reported & ~pads->down, pressed = pads->down & ~pads->reported;
    if (released) {
        *event = pad_event(PAD_RELEASED, first_of(released));
        pads->reported ^= 1U << first_of(released);
    } else if (pads->unplugged) {
        *event = (SDL_Event){.type = PAD_UNPLUGGED};
        pads->unplugged = false;
    } else if (pressed) {
        pads->newest = first_of(pressed);
        *event = pad_event(PAD_PRESSED, pads->newest);
        pads->reported |= 1U << pads->newest;
        pads->repeats_at = now + first_repeat;
    } else if ((pads->down >> pads->newest & 1) && now >= pads->repeats_at) {
        *event = pad_event(PAD_REPEATED, pads->newest);
        pads->repeats_at = now + next_repeat;
    } else {
        return false;
    }
    return true;
}

bool gamepads_is_aiming(const Gamepads *pads)
{
    return hypot(pads->aim.x, pads->aim.y) > STICK_DEAD_ZONE;
}

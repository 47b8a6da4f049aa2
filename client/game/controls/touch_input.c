#include "client/game/controls/touch_input.h"

#include "client/game/controls/stick_aim.h"

#include <math.h>

enum { DEAD_ZONE = 12, PAD_SLACK = 8, LONGEST_TAP_MS = 350 };

/* Shots wait for the thumb to arrive, or the first of each burst would fall short. */
static const Micros settle_time = 120 * MILLISECOND;

/* The sine of 27 degrees. The four straight directions get more of the circle than the diagonals,
 * because corridors run that way. */
static const double least_axis_share = 0.454;

static Pixel push_of(const Finger *finger)
{
    return (Pixel){finger->at.x - finger->base.x, finger->at.y - finger->base.y};
}

static double length_of(Pixel push)
{
    return hypot(push.x, push.y);
}

static bool is_pushed(const Finger *finger)
{
    return finger->down && length_of(push_of(finger)) > DEAD_ZONE;
}

/* The finger's push, cut off at the rim of its stick. */
static Pixel push_within(const Finger *finger, double radius)
{
    Pixel push = push_of(finger);
    double share = radius / fmax(length_of(push), radius);
    return (Pixel){push.x * share, push.y * share};
}

static Direction step_of(const Finger *finger)
{
    if (!is_pushed(finger))
        return DIRECTION_NONE;
    Pixel push = push_of(finger);
    double least = least_axis_share * length_of(push);
    return direction_of((push.x > least) - (push.x < -least), (push.y > least) - (push.y < -least));
}

static Point aim_offset_of(const Finger *finger, const TouchContext *context)
{
    Pixel push = push_within(finger, AIM_STICK_RADIUS);
    double length = length_of(push);
    return stick_aim_offset((Point){push.x / length, push.y / length},
                            (length - DEAD_ZONE) / (AIM_STICK_RADIUS - DEAD_ZONE),
                            (AimLimits){context->world->shown, context->range});
}

static TouchButton button_at(const HudLayout *layout, Pixel at)
{
    for (int button = TOUCH_MENU; button < TOUCH_BUTTON_COUNT; button++)
        if (area_contains(layout->buttons[button], at))
            return (TouchButton)button;
    return TOUCH_NONE;
}

static Weapon pad_at(const HudLayout *layout, Pixel at)
{
    for (int weapon = WEAPON_FIRST; weapon < WEAPON_END; weapon++) {
        Area pad = layout->aim_pads[weapon];
        Pixel centre = area_centre(pad);
        if (pad.width > 0 && hypot(at.x - centre.x, at.y - centre.y) < pad.width / 2 + PAD_SLACK)
            return (Weapon)weapon;
    }
    return WEAPON_NONE;
}

static void put_down(TouchInput *input, Finger finger, const TouchContext *context)
{
    const HudLayout *layout = context->layout;
    TouchButton button = button_at(layout, finger.at);
    if (button != TOUCH_NONE) {
        input->press = finger;
        input->button = button;
        return;
    }
    if (layout->move_pad.width == 0)
        return;
    Weapon pad = pad_at(layout, finger.at);
    bool aims = pad != WEAPON_NONE || finger.at.x >= layout->viewport.width / 2;
    if (aims && !input->aim.down) {
        input->aim = finger;
        input->on_pad = pad != WEAPON_NONE;
        input->weapon = input->on_pad ? pad : WEAPON_BOLT;
        input->fired = false;
    } else if (!aims && !input->move.down) {
        input->move = finger;
    }
}

/* The base trails a thumb that goes past the rim, so turning back never takes a long reach. */
static void drag_move_stick(TouchInput *input, Pixel at)
{
    Finger *finger = &input->move;
    bool was_pushed = is_pushed(finger);
    finger->at = at;
    Pixel push = push_within(finger, MOVE_STICK_RADIUS);
    finger->base = pixel_offset(at, -push.x, -push.y);
    if (is_pushed(finger) && !was_pushed) {
        finger->pushed = input->stepped = true;
        input->step = step_of(finger);
    }
}

static void drag_aim_stick(TouchInput *input, Pixel at, const TouchContext *context)
{
    Finger *finger = &input->aim;
    finger->at = at;
    if (!is_pushed(finger))
        return;
    if (!finger->pushed)
        input->pushed_at = context->now;
    if (!finger->pushed && context->camera->watching) {
        input->stepped = true;
        input->step = step_of(finger);
    }
    finger->pushed = true;
    input->aim_offset = aim_offset_of(finger, context);
}

static bool is_tap(const Finger *finger, const SDL_TouchFingerEvent *lift)
{
    return !finger->pushed && lift->timestamp - finger->down_ms <= LONGEST_TAP_MS;
}

static void click(TouchInput *input, Weapon weapon, Point offset)
{
    input->clicked = weapon;
    input->clicked_offset = offset;
}

static void click_at(TouchInput *input, Pixel at, const TouchContext *context)
{
    const Camera *camera = context->camera;
    Point spot = camera_to_world(camera, letterbox_convert(context->overlay, context->world, at));
    click(input, WEAPON_BOLT, (Point){spot.x - camera->centre.x, spot.y - camera->centre.y});
}

/* A flick that was too quick to start firing gives one shot. So does a tap on a pad, at the last
 * aim if there has been one. */
static void lift_aim_stick(TouchInput *input, const SDL_TouchFingerEvent *event,
                           const TouchContext *context)
{
    bool tapped = is_tap(&input->aim, event), watching = context->camera->watching;
    bool has_aim = input->aim_offset.x != 0 || input->aim_offset.y != 0;
    bool flicked = is_pushed(&input->aim) && !input->fired && !watching;
    if (tapped && (watching || !input->on_pad))
        click_at(input, input->aim.at, context);
    else if (tapped ? has_aim : flicked)
        click(input, input->weapon, input->aim_offset);
    input->aim.down = false;
}

static bool is_finger(const Finger *finger, const SDL_TouchFingerEvent *event)
{
    return finger->down && finger->id == event->fingerId;
}

TouchButton touch_input_handle(TouchInput *input, const SDL_Event *event,
                               const TouchContext *context)
{
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
        *input = (TouchInput){0};
    bool lifts = event->type == SDL_FINGERUP;
    if (event->type != SDL_FINGERDOWN && event->type != SDL_FINGERMOTION && !lifts)
        return TOUCH_NONE;
    const SDL_TouchFingerEvent *touch = &event->tfinger;
    Pixel at = letterbox_from_finger(context->overlay, touch->x, touch->y);
    if (event->type == SDL_FINGERDOWN) {
        put_down(input, (Finger){true, touch->fingerId, touch->timestamp, at, at, false}, context);
    } else if (is_finger(&input->move, touch)) {
        drag_move_stick(input, at);
        if (lifts && is_tap(&input->move, touch))
            click_at(input, at, context);
        input->move.down = !lifts;
    } else if (is_finger(&input->aim, touch)) {
        drag_aim_stick(input, at, context);
        if (lifts)
            lift_aim_stick(input, touch, context);
    } else if (is_finger(&input->press, touch)) {
        input->press.at = at;
        input->press.down = !lifts;
        bool counts =
            input->button == TOUCH_MARKER || button_at(context->layout, at) == input->button;
        return lifts && counts ? input->button : TOUCH_NONE;
    }
    return TOUCH_NONE;
}

Point touch_input_marked_spot(const TouchInput *input, const TouchContext *context)
{
    Pixel at = input->press.at;
    if (button_at(context->layout, at) == TOUCH_MARKER)
        return context->own_at;
    return camera_to_world(context->camera,
                           letterbox_convert(context->overlay, context->world, at));
}

Controls touch_input_take(TouchInput *input, const TouchContext *context)
{
    bool watching = context->camera->watching;
    bool fires =
        !watching && is_pushed(&input->aim) && context->now - input->pushed_at >= settle_time;
    Point offset = input->clicked ? input->clicked_offset : input->aim_offset;
    Point centre = context->camera->centre;
    Controls controls = {
        .held = step_of(watching && !is_pushed(&input->move) ? &input->aim : &input->move),
        .tapped = input->stepped ? input->step : DIRECTION_NONE,
        .firing = fires ? input->weapon : WEAPON_NONE,
        .clicked = input->clicked,
        .aim = {centre.x + offset.x, centre.y + offset.y},
    };
    input->fired |= fires;
    input->stepped = false;
    input->clicked = WEAPON_NONE;
    return controls;
}

static StickView view_of(const Finger *finger, double radius)
{
    Pixel push = push_within(finger, radius);
    return (StickView){finger->down, finger->base, pixel_offset(finger->base, push.x, push.y)};
}

TouchView touch_input_view(const TouchInput *input)
{
    return (TouchView){
        .move = view_of(&input->move, MOVE_STICK_RADIUS),
        .aim = view_of(&input->aim, AIM_STICK_RADIUS),
        .weapon = input->weapon,
        .aiming = is_pushed(&input->aim),
        .aim_offset = input->aim_offset,
        .pressed = input->press.down ? input->button : TOUCH_NONE,
        .pressed_at = input->press.at,
    };
}

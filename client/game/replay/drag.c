#include "client/game/replay/drag.h"

#include <math.h>

enum { LEAST_MOVE = 8 };

static DragChange begin(Drag *drag, Pixel at, bool is_finger, SDL_FingerID finger)
{
    *drag = (Drag){true, is_finger, false, finger, at, at};
    return DRAG_BEGAN;
}

static DragChange move(Drag *drag, Pixel to)
{
    drag->has_moved |= hypot(to.x - drag->at.x, to.y - drag->at.y) >= LEAST_MOVE;
    if (!drag->has_moved)
        return DRAG_NO_CHANGE;
    drag->previous = drag->at;
    drag->at = to;
    return DRAG_MOVED;
}

static DragChange end(Drag *drag)
{
    drag->is_down = false;
    return DRAG_ENDED;
}

static DragChange handle_finger(Drag *drag, const SDL_TouchFingerEvent *event,
                                const Letterbox *letterbox)
{
    Pixel at = letterbox_from_finger(letterbox, event->x, event->y);
    bool is_ours = drag->is_down && drag->is_finger && drag->finger == event->fingerId;
    if (event->type == SDL_FINGERDOWN && (is_ours || !drag->is_down))
        return begin(drag, at, true, event->fingerId);
    if (!is_ours)
        return DRAG_NO_CHANGE;
    return event->type == SDL_FINGERUP ? end(drag) : move(drag, at);
}

DragChange drag_handle(Drag *drag, const SDL_Event *event, const Letterbox *letterbox)
{
    bool has_mouse = drag->is_down && !drag->is_finger;
    switch (event->type) {
    case SDL_MOUSEBUTTONDOWN:
        if (event->button.button != SDL_BUTTON_LEFT)
            return DRAG_NO_CHANGE;
        return begin(drag,
                     letterbox_from_window(letterbox, (Pixel){event->button.x, event->button.y}),
                     false, 0);
    case SDL_MOUSEBUTTONUP:
        return has_mouse && event->button.button == SDL_BUTTON_LEFT ? end(drag) : DRAG_NO_CHANGE;
    case SDL_MOUSEMOTION:
        if (!has_mouse)
            return DRAG_NO_CHANGE;
        /* The release can be lost outside the window. */
        if (!(event->motion.state & SDL_BUTTON_LMASK))
            return end(drag);
        return move(drag,
                    letterbox_from_window(letterbox, (Pixel){event->motion.x, event->motion.y}));
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return handle_finger(drag, &event->tfinger, letterbox);
    default:
        return DRAG_NO_CHANGE;
    }
}

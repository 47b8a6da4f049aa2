#include "client/game/controls/rumble.h"

#include "client/game/platform/vibration.h"

static Vibration vibration_for(const Event *event)
{
    if (event->type == EVENT_SHOT && weapon_of_entity(event->kind) != WEAPON_NONE)
        return (Vibration){0, weapon_info(weapon_of_entity(event->kind))->arcs ? 0.35 : 0.2, 50};
    if (event->type == EVENT_HURT && event->kind == ENTITY_PLAYER)
        return (Vibration){0.6, 0.5, 160};
    if (event->type == EVENT_DEATH && event->kind == ENTITY_PLAYER)
        return (Vibration){1, 0.8, 450};
    return (Vibration){0};
}

void rumble_on_event(Rumble *rumble, SDL_GameController *pad, const Event *event,
                     const RoomState *room, Micros now)
{
    Vibration vibration = vibration_for(event);
    double strength = vibration.low + vibration.high;
    if (vibration.duration_ms == 0 || event->player != room->own_number ||
        (now < rumble->ends && strength < rumble->strength))
        return;
    *rumble = (Rumble){strength, now + vibration.duration_ms * MILLISECOND};
    vibration_play(pad, vibration);
}

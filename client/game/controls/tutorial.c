#include "client/game/controls/tutorial.h"

#include <math.h>
#include <stdlib.h>

/* In tiles. The hint stays further out than it appears, so that it does not blink. */
enum { CRATE_NEAR = 3, CRATE_FAR = 6 };

/* The server's word that a crate was damaged comes a round trip after the push. */
static const Micros longest_wait = SECOND;

static void finish(Preferences *preferences, Lesson lesson)
{
    preferences->lessons_done |= 1 << lesson;
}

static bool is_pushing_on(const Tutorial *tutorial, Point crate, Micros now)
{
    int32_t x = (int32_t)lround(crate.x) - tutorial->tile.x;
    int32_t y = (int32_t)lround(crate.y) - tutorial->tile.y;
    return now < tutorial->pushing_until && abs(x) <= 1 && abs(y) <= 1 &&
           x * tutorial->way.x + y * tutorial->way.y > 0;
}

void tutorial_on_event(const Tutorial *tutorial, Preferences *preferences, const Event *event,
                       const RoomState *room, Micros now)
{
    bool own_shot = event->type == EVENT_SHOT && event->player == room->own_number;
    if (own_shot && weapon_of_entity(event->kind) == WEAPON_BOLT)
        finish(preferences, LESSON_BOLT);
    if (own_shot && weapon_of_entity(event->kind) == WEAPON_LOB)
        finish(preferences, LESSON_LOB);
    if (event->type == EVENT_CRATE && is_pushing_on(tutorial, event->at, now))
        finish(preferences, LESSON_CHOP);
}

static bool has_crate_within(const Map *map, Tile centre, int32_t reach)
{
    for (int32_t y = centre.y - reach; y <= centre.y + reach; y++)
        for (int32_t x = centre.x - reach; x <= centre.x + reach; x++)
            if (cell_layer(map_cell(map, (Tile){x, y})) == LAYER_CRATES)
                return true;
    return false;
}

Lesson tutorial_update(Tutorial *tutorial, Preferences *preferences, const FrameView *frame,
                       const Controls *controls)
{
    const OwnPlayer *own = &frame->own;
    if (!frame_view_has_world(frame) || !own->exists || own->health <= 0)
        return LESSON_NONE;
    Direction direction = controls->held != DIRECTION_NONE ? controls->held : controls->tapped;
    if (direction != DIRECTION_NONE) {
        tutorial->way = tile_toward((Tile){0, 0}, direction, 1);
        tutorial->pushing_until = frame->now + longest_wait;
    }
    if (own->busy && (own->tile.x != tutorial->tile.x || own->tile.y != tutorial->tile.y))
        finish(preferences, LESSON_STEP);
    tutorial->tile = own->tile;

    int lesson = 0;
    while (lesson < LESSON_COUNT && (preferences->lessons_done >> lesson & 1))
        lesson++;
    if (lesson != LESSON_CHOP)
        return (Lesson)lesson;
    tutorial->near_crate = has_crate_within(&frame->room->map, own->tile,
                                            tutorial->near_crate ? CRATE_FAR : CRATE_NEAR);
    return tutorial->near_crate ? LESSON_CHOP : LESSON_NONE;
}

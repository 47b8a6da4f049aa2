#include "tests/support/rover.h"

#include <math.h>

static double spread(Rover *rover, double reach)
{
    return (2 * rng_fraction(&rover->rng) - 1) * reach;
}

static Micros about(Rover *rover, Micros interval)
{
    return interval + (Micros)spread(rover, (double)interval / 2);
}

static bool aim_at_enemy(Rover *rover, Client *client, Point from, Point *aim)
{
    const double flight_seconds = 0.5, reach = 11, error = 0.7;
    RenderEntities entities = client_render_entities(client);
    int32_t seen = 0;
    for (const RenderEntity *entity = entities.items; entity < entities.items + entities.count;
         entity++) {
        if (entity_is_enemy(entity->kind) && hypot(entity->velocity.x, entity->velocity.y) > 0 &&
            hypot(entity->at.x - from.x, entity->at.y - from.y) < reach &&
            rng_between(&rover->rng, 0, seen++) == 0)
            *aim = (Point){entity->at.x + entity->velocity.x * flight_seconds,
                           entity->at.y + entity->velocity.y * flight_seconds};
    }
    aim->x += spread(rover, error);
    aim->y += spread(rover, error);
    return seen > 0;
}

Controls rover_steer(void *context, Client *client, Micros now)
{
    Rover *rover = context;
    Controls controls = CONTROLS_IDLE;
    OwnPlayer own = client_own_player(client);
    if (rover->turn_interval && now >= rover->next_turn) {
        rover->next_turn = now + about(rover, rover->turn_interval);
        rover->heading = (Direction)rng_between(&rover->rng, 0, DIRECTION_NONE);
    }
    if (rover->turn_interval)
        controls.held = rover->heading;
    controls.look = controls.aim = own.at;
    if (!rover->click_interval || now < rover->next_click)
        return controls;
    rover->next_click = now + about(rover, rover->click_interval);
    controls.aim.x += spread(rover, 10);
    controls.aim.y += spread(rover, 10);
    if (!rover->aims || aim_at_enemy(rover, client, own.at, &controls.aim))
        controls.clicked = rng_percent(&rover->rng, 75) ? WEAPON_BOLT : WEAPON_LOB;
    return controls;
}

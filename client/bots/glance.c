#include "client/bots/glance.h"

#include "common/rules/view.h"

/* The server sends a margin around the view, which a person would not see. */
static bool is_on_screen(Point at, Point eye)
{
    return fabs(at.x - eye.x) <= fixed_to_units(VIEW_HALF_WIDTH) &&
           fabs(at.y - eye.y) <= fixed_to_units(VIEW_HALF_HEIGHT);
}

static void note_threat(Glance *glance, const Sight *sight, double distance)
{
    int place = glance->threat_count;
    for (; place > 0 && glance->threats[place - 1].distance > distance; place--) {
        if (place < GLANCE_THREATS)
            glance->threats[place] = glance->threats[place - 1];
    }
    if (place == GLANCE_THREATS)
        return;
    double speed = point_length(sight->velocity);
    glance->threats[place] = (Threat){
        .id = sight->id,
        .kind = sight->kind,
        .at = sight->at,
        .velocity = sight->velocity,
        .moving_seconds = speed > 0 ? point_distance(sight->at, sight->goal) / speed : 0,
        .distance = distance,
    };
    glance->threat_count = MIN(glance->threat_count + 1, GLANCE_THREATS);
}

void glance_take(Glance *glance, Client *client, Micros now)
{
    *glance = (Glance){.time = now};
    Point eye = client_own(client).at;
    Sights sights = client_look(client);
    for (size_t i = 0; i < sights.count; i++) {
        const Sight *sight = &sights.items[i];
        if (!is_on_screen(sight->at, eye))
            continue;
        double distance = point_distance(sight->at, eye);
        if (entity_is_enemy(sight->kind) || sight->kind == ENTITY_FIRE) {
            note_threat(glance, sight, distance);
        } else if (sight->kind == ENTITY_PICKUP &&
                   (!glance->sees_pickup || distance < point_distance(glance->pickup, eye))) {
            glance->sees_pickup = true;
            glance->pickup = sight->at;
        }
    }
}

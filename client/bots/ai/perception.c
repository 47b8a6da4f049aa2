#include "client/bots/ai/perception.h"

#include "common/rules/view.h"

/* The server sends a margin around the view, which a person would not see. */
static bool is_on_screen(Point at, Point eye)
{
    return fabs(at.x - eye.x) <= fixed_to_units(VIEW_HALF_WIDTH) &&
           fabs(at.y - eye.y) <= fixed_to_units(VIEW_HALF_HEIGHT);
}

static void note_threat(Perception *perception, const RenderEntity *entity, double distance)
{
    int place = perception->threat_count;
    for (; place > 0 && perception->threats[place - 1].distance > distance; place--) {
        if (place < PERCEPTION_THREATS)
            perception->threats[place] = perception->threats[place - 1];
    }
    if (place == PERCEPTION_THREATS)
        return;
    double speed = point_length(entity->velocity);
    perception->threats[place] = (Threat){
        .id = entity->id,
        .kind = entity->kind,
        .at = entity->at,
        .velocity = entity->velocity,
        .moving_seconds = speed > 0 ? point_distance(entity->at, entity->goal) / speed : 0,
        .distance = distance,
    };
    perception->threat_count = MIN(perception->threat_count + 1, PERCEPTION_THREATS);
}

void perception_take(Perception *perception, Client *client, Micros now)
{
    *perception = (Perception){.time = now};
    Point eye = client_own_player(client).at;
    RenderEntities entities = client_render_entities(client);
    for (size_t i = 0; i < entities.count; i++) {
        const RenderEntity *entity = &entities.items[i];
        if (!is_on_screen(entity->at, eye))
            continue;
        double distance = point_distance(entity->at, eye);
        if (entity_is_enemy(entity->kind) || entity->kind == ENTITY_FIRE) {
            note_threat(perception, entity, distance);
        } else if (entity->kind == ENTITY_PICKUP &&
                   (!perception->sees_pickup ||
                    distance < point_distance(perception->pickup, eye))) {
            perception->sees_pickup = true;
            perception->pickup = entity->at;
        }
    }
}

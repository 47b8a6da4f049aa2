#include "client/bots/ai/perception.h"

#include "common/campaign/details.h"
#include "common/rules/enemy_stats.h"
#include "common/rules/view.h"

/* The server sends a margin around the view, which a person would not see. */
static bool is_on_screen(Point at, Point eye)
{
    return fabs(at.x - eye.x) <= fixed_to_units(VIEW_HALF_WIDTH) &&
           fabs(at.y - eye.y) <= fixed_to_units(VIEW_HALF_HEIGHT);
}

double threat_closest_approach(const Threat *threat, Point point, double seconds, double span)
{
    Point from = threat_after(threat, seconds);
    Point path = point_sub(threat_after(threat, seconds + span), from);
    double along = point_dot(point_sub(point, from), path), whole = point_dot(path, path);
    double share = along <= 0 ? 0 : along >= whole ? 1 : along / whole;
    return point_distance(point, point_along(from, path, share));
}

/* Keeps the `most` with the least distance, in order. */
static void keep_nearest(Threat *kept, int *count, int most, const Threat *threat)
{
    int place = *count;
    for (; place > 0 && kept[place - 1].distance > threat->distance; place--) {
        if (place < most)
            kept[place] = kept[place - 1];
    }
    if (place == most)
        return;
    kept[place] = *threat;
    *count = MIN(*count + 1, most);
}

static void note_threat(Perception *perception, const RenderEntity *entity, double distance)
{
    double speed = point_length(entity->velocity);
    Threat threat = {
        .id = entity->id,
        .kind = entity->kind,
        .at = entity->at,
        .velocity = entity->velocity,
        .moving_seconds = speed > 0 ? point_distance(entity->at, entity->goal) / speed : 0,
        .distance = distance,
        .detail = entity->detail,
    };
    keep_nearest(perception->threats, &perception->threat_count, PERCEPTION_THREATS, &threat);
}

/* A warning shows where an attack will go. It is ranked by how near it will soon come. */
static void note_attack(Perception *perception, const RenderEntity *entity, double radius,
                        Point eye, int most)
{
    const double soon_seconds = 1.2;
    double seconds = entity->ends_in - entity->starts_in;
    if (seconds <= 0)
        return;
    Threat attack = {
        .kind = entity->kind,
        .at = entity->at,
        .velocity = point_along((Point){0, 0}, point_sub(entity->goal, entity->at), 1 / seconds),
        .moving_seconds = seconds,
        .wait_seconds = entity->starts_in,
        .radius = radius,
    };
    attack.distance = threat_closest_approach(&attack, eye, 0, soon_seconds) - radius;
    keep_nearest(perception->attacks, &perception->attack_count, most, &attack);
}

static void note_place(bool *sees, Point *nearest, Point at, Point eye)
{
    if (!*sees || point_distance(at, eye) < point_distance(*nearest, eye))
        *nearest = at;
    *sees = true;
}

void perception_take(Perception *perception, Client *client, int most_attacks, Micros now)
{
    *perception = (Perception){.time = now};
    const RoomState *room = client_room(client);
    Point eye = client_own_player(client).at;
    RenderEntities entities = client_render_entities(client);
    for (size_t i = 0; i < entities.count; i++) {
        const RenderEntity *entity = &entities.items[i];
        /* Arrows point to these when they are off the screen. */
        if (entity->kind == ENTITY_MARKER)
            note_place(&perception->sees_marker, &perception->marker, entity->at, eye);
        if (entity->kind == ENTITY_PLAYER && entity->health == 0 && !entity->away &&
            room->campaign.exists)
            note_place(&perception->sees_downed, &perception->downed, entity->at, eye);
        if (!is_on_screen(entity->at, eye) && !entity_is_boss(entity->kind))
            continue;

        if (entity_is_enemy(entity->kind) || entity->kind == ENTITY_FIRE)
            note_threat(perception, entity, point_distance(entity->at, eye));
        else if (entity_is_hazard(entity->kind))
            note_attack(perception, entity, entity->radius, eye, most_attacks);
        else if (entity->kind == ENTITY_PICKUP)
            note_place(&perception->sees_pickup, &perception->pickup, entity->at, eye);
        if (entity_is_boss(entity->kind) && enemy_detail(entity->detail).charging)
            note_attack(perception, entity,
                        0.7 * fixed_to_units(enemy_size(&room->rules, entity->kind)), eye,
                        most_attacks);
    }
}

static void blur(Threat *threats, int count, Rng *rng, double units)
{
    for (Threat *threat = threats; threat < threats + count; threat++) {
        threat->at.x += wobble(rng, units);
        threat->at.y += wobble(rng, units);
    }
}

void perception_blur(Perception *perception, Rng *rng, double units)
{
    blur(perception->threats, perception->threat_count, rng, units);
    blur(perception->attacks, perception->attack_count, rng, units);
}

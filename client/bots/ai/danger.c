#include "client/bots/ai/danger.h"

#include "common/rules/enemy_stats.h"

enum {
    CHASER_COMFORT_STEPS = 5,
    EDGE_COMFORT_TILES = 5,
    /* Farther than this, nothing can matter to a tile that the bot might pick. */
    FLIER_REACH = BFS_RADIUS + 3,
};

static const double touch_units = 1.3, comfort_units = 4;
static const double passing_seconds = 0.1, staying_seconds = 0.7;

void danger_assess(Danger *danger, const Perception *perception, const RoomState *room, Tile own,
                   double lag_seconds)
{
    danger->room = room;
    danger->lag_seconds = lag_seconds;
    danger->flier_count = 0;
    danger->attacks = perception->attacks;
    danger->attack_count = perception->attack_count;
    bfs_init(&danger->chasers, own);
    for (int i = 0; i < perception->threat_count; i++) {
        const Threat *threat = &perception->threats[i];
        if (entity_is_enemy(threat->kind) && enemy_movement(threat->kind) == ENEMY_STEPS) {
            Tile tile = tile_under(point_to_wire(threat_after(threat, lag_seconds)));
            bfs_add_source(&danger->chasers, tile);
        } else if (threat->distance < FLIER_REACH) {
            danger->fliers[danger->flier_count++] = *threat;
        }
    }
    bfs_spread(&danger->chasers, &room->map, room->rules.chaser_blocked_by,
               CHASER_COMFORT_STEPS - 1);
}

/* 1 at no distance, falling to 0 at `limit`. */
static double nearness(double distance, double limit)
{
    return distance < limit ? 1 - distance / limit : 0;
}

/* A boss is wider than the rest by this much on each side, with a little for its corners. */
static double extra_units(const Danger *danger, const Threat *threat)
{
    const Rules *rules = &danger->room->rules;
    return entity_is_boss(threat->kind)
               ? 0.6 * fixed_to_units(enemy_size(rules, threat->kind) - rules->enemy_size)
               : 0;
}

/* Of being on a tile for a span that begins this long after the perception. */
static double danger_of_attacks(const Danger *danger, Tile tile, double seconds, double span)
{
    const double margin_units = 0.45, margin_seconds = 0.06;
    double risk = 0;
    for (const Threat *attack = danger->attacks; attack < danger->attacks + danger->attack_count;
         attack++) {
        if (seconds > attack->wait_seconds + attack->moving_seconds + margin_seconds ||
            seconds + span < attack->wait_seconds - margin_seconds)
            continue;
        double reach = attack->radius + margin_units;
        double gap = threat_closest_approach(attack, point_of_tile(tile), seconds, span);
        /* The slope leads a bot out of a wide zone. */
        if (gap < reach)
            risk += 1 + 0.1 * (reach - gap);
    }
    return risk;
}

static bool has_landed(const Threat *threat, double seconds)
{
    return threat->kind == ENTITY_FIRE && seconds > threat->moving_seconds + passing_seconds;
}

double danger_of_passing(const Danger *danger, Tile tile, double seconds)
{
    /* A chaser strikes from the next tile. */
    double risk = 1.5 * nearness(bfs_steps(&danger->chasers, tile), 2.5);
    seconds += danger->lag_seconds;
    for (int i = 0; i < danger->flier_count; i++) {
        const Threat *flier = &danger->fliers[i];
        Point gap = point_sub(threat_after(flier, seconds), point_of_tile(tile));
        double reach = touch_units + extra_units(danger, flier);
        if (point_dot(gap, gap) < reach * reach && !has_landed(flier, seconds))
            risk += 1;
    }
    return risk +
           danger_of_attacks(danger, tile, seconds - passing_seconds * 0.7, passing_seconds * 1.4);
}

static double danger_of_cornering(const Map *map, Tile tile)
{
    int to_side = MIN(tile.x - map->min.x, map->max.x - tile.x);
    int to_end = MIN(tile.y - map->min.y, map->max.y - tile.y);
    int closed = (map_cell(map, (Tile){tile.x - 1, tile.y}) != CELL_FLOOR) +
                 (map_cell(map, (Tile){tile.x + 1, tile.y}) != CELL_FLOOR) +
                 (map_cell(map, (Tile){tile.x, tile.y - 1}) != CELL_FLOOR) +
                 (map_cell(map, (Tile){tile.x, tile.y + 1}) != CELL_FLOOR);
    return 0.2 * (nearness(to_side, EDGE_COMFORT_TILES) + nearness(to_end, EDGE_COMFORT_TILES)) +
           0.03 * closed * closed;
}

double danger_of_staying(const Danger *danger, Tile tile, double seconds)
{
    double risk = 1.5 * nearness(bfs_steps(&danger->chasers, tile), CHASER_COMFORT_STEPS);
    seconds += danger->lag_seconds;
    for (int i = 0; i < danger->flier_count; i++) {
        const Threat *flier = &danger->fliers[i];
        if (has_landed(flier, seconds))
            continue;
        double gap = threat_closest_approach(flier, point_of_tile(tile), seconds, staying_seconds) -
                     extra_units(danger, flier);
        risk += gap < touch_units;
        if (entity_is_enemy(flier->kind))
            risk += 0.5 * nearness(gap, comfort_units);
    }
    return risk + danger_of_attacks(danger, tile, seconds, staying_seconds) +
           danger_of_cornering(&danger->room->map, tile);
}

#include "client/bots/ai/route.h"

/* Walking costs a little, so that a bot with no reason to move stands still. */
static const double straight_cost = 0.012, diagonal_cost = 0.017;

/* The safest of the shortest ways to one tile. */
typedef struct PathStep {
    double cost;
    Tile previous;
} PathStep;

/* `ways` must already hold every tile that is a step nearer. */
static PathStep best_way_to(Tile tile, const Bfs *walk, const PathStep *ways, const RoomState *room)
{
    Terrain terrain = {.map = &room->map};
    int nearer = bfs_steps(walk, tile) - 1;
    PathStep best = {.cost = INFINITY};
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            Tile from = {tile.x - x, tile.y - y};
            if (bfs_steps(walk, from) != nearer)
                continue;
            double cost = ways[bfs_index(walk, from)].cost;
            cost += x && y ? diagonal_cost : straight_cost;
            if (cost < best.cost &&
                !step_cast(terrain, from, direction_of(x, y), room->rules.player_blocked_by).layer)
                best = (PathStep){cost, from};
        }
    }
    return best;
}

static double goal_cost(Goal goal, Tile tile)
{
    double beyond = point_distance(point_of_tile(tile), goal.at) - goal.near_enough;
    return MAX(beyond, 0) * goal.pull;
}

static WalkRoute trace_back(Tile end, const Bfs *walk, const PathStep *ways)
{
    WalkRoute route = {.steps = bfs_steps(walk, end)};
    route.tiles[route.steps] = end;
    for (int step = route.steps; step > 0; step--)
        route.tiles[step - 1] = ways[bfs_index(walk, route.tiles[step])].previous;
    return route;
}

WalkRoute route_plan(const Danger *danger, Tile from, Goal goal)
{
    const RoomState *room = danger->room;
    Bfs walk;
    bfs_init(&walk, from);
    bfs_add_source(&walk, from);
    bfs_spread(&walk, &room->map, room->rules.player_blocked_by, ROUTE_MAX_STEPS);

    PathStep ways[BFS_TILES];
    ways[bfs_index(&walk, from)] = (PathStep){0, from};
    Tile best = from;
    double best_cost = goal_cost(goal, from) + danger_of_staying(danger, from, 0);
    for (int i = 1; i < walk.count; i++) {
        Tile tile = walk.reached[i];
        double seconds = (double)bfs_steps(&walk, tile) * room->rules.player_step_ticks / TICK_HZ;
        PathStep *way = &ways[bfs_index(&walk, tile)];
        *way = best_way_to(tile, &walk, ways, room);
        way->cost += danger_of_passing(danger, tile, seconds);

        double cost = way->cost + goal_cost(goal, tile);
        if (cost >= best_cost)
            continue; /* already worse than the best, before the slowest term is computed */
        cost += danger_of_staying(danger, tile, seconds);
        if (cost < best_cost) {
            best = tile;
            best_cost = cost;
        }
    }
    return trace_back(best, &walk, ways);
}

Direction route_direction(const WalkRoute *route, Tile from)
{
    for (int step = 0; step < route->steps; step++) {
        Tile next = route->tiles[step + 1];
        if (tile_equal(route->tiles[step], from))
            return direction_of(next.x - from.x, next.y - from.y);
    }
    return DIRECTION_NONE;
}

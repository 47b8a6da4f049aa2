#include "common/rules/step.h"

enum { LONGEST_RUN_STEPS = 12 };

static const Tile offsets[] = {{1, 0},   {1, 1},  {0, 1},  {-1, 1}, {-1, 0},
                               {-1, -1}, {0, -1}, {1, -1}, {0, 0}};

Direction direction_of(int32_t x, int32_t y)
{
    Tile signs = {(x > 0) - (x < 0), (y > 0) - (y < 0)};
    Direction direction = DIRECTION_EAST;
    while (!tile_equal(offsets[direction], signs))
        direction++;
    return direction;
}

Tile tile_toward(Tile from, Direction direction, int32_t steps)
{
    return (Tile){from.x + offsets[direction].x * steps, from.y + offsets[direction].y * steps};
}

static Blocker blocker_on(Terrain terrain, Tile tile, Layers blocked_by)
{
    if (!map_contains(terrain.map, tile))
        return (Blocker){LAYER_WALLS, tile};
    int32_t index = map_index(terrain.map, tile);
    Layers layer = cell_layer(terrain.map->cells[index]) & blocked_by;
    if (!layer && terrain.occupants) {
        if (terrain.occupants[index].players && (blocked_by & LAYER_PLAYERS))
            layer = LAYER_PLAYERS;
        else if (terrain.occupants[index].chasers)
            layer = blocked_by & LAYER_CHASERS;
    }
    return (Blocker){layer, tile};
}

Blocker step_cast(Terrain terrain, Tile from, Direction direction, Layers blocked_by)
{
    Tile to = tile_toward(from, direction, 1);
    if (direction_is_diagonal(direction)) {
        Blocker side = blocker_on(terrain, (Tile){to.x, from.y}, blocked_by);
        if (!side.layer)
            side = blocker_on(terrain, (Tile){from.x, to.y}, blocked_by);
        if (side.layer)
            return side;
    }
    return blocker_on(terrain, to, blocked_by);
}

int32_t step_ticks(Direction direction, int32_t straight_ticks)
{
    return direction_is_diagonal(direction) ? divide_nearest(straight_ticks * 1414, 1000)
                                            : straight_ticks;
}

Stepper stepper_at(Tile tile, Tick now)
{
    return (Stepper){
        .motion = motion_still(tile_centre(tile), now),
        .tile = tile,
        .began = now,
        .ready = now,
        .last = DIRECTION_NONE,
    };
}

static Motion plan_run(const Map *map, Tile from, Gait gait, Direction direction, Tick now)
{
    Terrain bare = {.map = map};
    int32_t steps = 1;
    while (steps < LONGEST_RUN_STEPS &&
           !step_cast(bare, tile_toward(from, direction, steps), direction, gait.blocked_by).layer)
        steps++;
    return motion_line(tile_centre(from), tile_centre(tile_toward(from, direction, steps)), now,
                       steps * step_ticks(direction, gait.straight_ticks));
}

Blocker stepper_step(Stepper *stepper, Terrain terrain, Gait gait, Direction direction, Tick now)
{
    ASSERT(direction < DIRECTION_NONE && tick_reached(now, stepper->ready));
    Blocker blocker = step_cast(terrain, stepper->tile, direction, gait.blocked_by);
    if (blocker.layer)
        return blocker;
    bool continues = direction == stepper->last && now == stepper->ready &&
                     !tick_reached(now, motion_end(&stepper->motion));
    if (!continues)
        stepper->motion = plan_run(terrain.map, stepper->tile, gait, direction, now);
    stepper->tile = blocker.tile;
    stepper->began = now;
    stepper->ready = tick_add(now, step_ticks(direction, gait.straight_ticks));
    stepper->last = direction;
    return blocker;
}

void stepper_settle(Stepper *stepper, Tick now)
{
    if (stepper->last == DIRECTION_NONE || !tick_reached(now, stepper->ready))
        return;
    stepper->last = DIRECTION_NONE;
    if (!tick_reached(now, motion_end(&stepper->motion)))
        stepper->motion = motion_still(tile_centre(stepper->tile), now);
}

void stepper_pause(Stepper *stepper, int32_t ticks, Tick now)
{
    stepper_settle(stepper, now);
    stepper->began = now;
    stepper->ready = tick_add(now, ticks);
}

Blocker stepper_step_player(Stepper *stepper, Terrain terrain, const Rules *rules,
                            Direction direction, Tick now)
{
    Gait gait = {rules->player_blocked_by, rules->player_step_ticks};
    Blocker blocker = stepper_step(stepper, terrain, gait, direction, now);
    if (blocker.layer && direction_is_diagonal(direction)) {
        blocker = stepper_step(stepper, terrain, gait, direction_of(offsets[direction].x, 0), now);
        if (blocker.layer) {
            Direction vertical = direction_of(0, offsets[direction].y);
            Blocker other = stepper_step(stepper, terrain, gait, vertical, now);
            if (!other.layer || blocker.layer != LAYER_CRATES)
                blocker = other;
        }
    }
    if (blocker.layer == LAYER_CRATES)
        stepper_pause(stepper, rules->player_chop_ticks, now);
    return blocker;
}

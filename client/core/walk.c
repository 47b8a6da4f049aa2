#include "client/core/walk.h"

#include <math.h>
#include <stdlib.h>

enum { SNAP_TILES = 4 };

static const double fade_ticks = 6;
static const double most_head_start_ticks = 3;
/* A little queue hides jitter from other players. More only adds delay. */
static const double useful_backlog_ticks = 1, backlog_gain = 0.15;
static const double slowing_per_tick = 0.015, most_slowing = 0.15;

void fade_error(Point *error, double elapsed_ticks)
{
    if (error->x == 0 && error->y == 0)
        return;
    double left = pow(0.1, elapsed_ticks / fade_ticks);
    *error = (Point){error->x * left, error->y * left};
    if (fabs(error->x) + fabs(error->y) < 1.0 / FIXED_ONE)
        *error = (Point){0, 0};
}

void walk_reset(Walk *walk)
{
    walk->placed = false;
    walk->tap = DIRECTION_NONE;
    walk->backlog_ticks = 0;
}

void walk_advance(Walk *walk, double elapsed_ticks)
{
    double slowing = (walk->backlog_ticks - useful_backlog_ticks) * slowing_per_tick;
    walk->time_before = walk->time;
    walk->time += elapsed_ticks * (1 - CLAMP(slowing, 0, most_slowing));
    fade_error(&walk->error, elapsed_ticks);
}

bool walk_is_busy(const Walk *walk)
{
    return walk->time < walk->began + walk->ticks;
}

/* A tap matters only if the held keys do not already go its way. */
static Direction wanted_direction(Direction tap, Direction held)
{
    int turn = ((int)tap - (int)held + DIRECTION_NONE) % DIRECTION_NONE;
    bool covered = held != DIRECTION_NONE &&
                   (turn == 0 || (direction_is_diagonal(held) && (turn == 1 || turn == 7)));
    return tap == DIRECTION_NONE || covered ? held : tap;
}

void walk_steer(Walk *walk, const Controls *controls, const Lobby *lobby, Outbox *outbox,
                Micros due)
{
    if (controls->tapped != DIRECTION_NONE)
        walk->tap = controls->tapped;
    Direction direction = wanted_direction(walk->tap, controls->held);
    if (direction == DIRECTION_NONE || walk_is_busy(walk) || outbox_is_full(outbox))
        return;
    walk->tap = DIRECTION_NONE;

    Stepper stepper = stepper_at(walk->tile, 0);
    Blocker blocker =
        stepper_step_player(&stepper, (Terrain){.map = &lobby->map}, &lobby->rules, direction, 0);
    if (stepper.ready == 0)
        return;
    Command command = {.type = blocker.layer ? COMMAND_CHOP : COMMAND_STEP};
    command.direction =
        (uint8_t)direction_of(blocker.tile.x - walk->tile.x, blocker.tile.y - walk->tile.y);
    outbox_add(outbox, command, due);

    /* The key went down some time after the last frame, so this frame already shows movement. */
    double earliest = fmax(walk->time_before, walk->time - most_head_start_ticks);
    walk->began = fmax(walk->began + walk->ticks, earliest);
    walk->ticks = (int32_t)stepper.ready;
    walk->from = walk->tile;
    walk->tile = stepper.tile;
    walk->steps++;
}

static Tile replay(Tile tile, const Lobby *lobby, const Outbox *outbox)
{
    for (int i = 0; i < outbox->count; i++) {
        const Command *command = outbox_command(outbox, i);
        if (command->type != COMMAND_STEP)
            continue;
        Stepper stepper = stepper_at(tile, 0);
        stepper_step_player(&stepper, (Terrain){.map = &lobby->map}, &lobby->rules,
                            (Direction)command->direction, 0);
        tile = stepper.tile;
    }
    return tile;
}

void walk_reconcile(Walk *walk, const SnapshotHeader *header, const EntityState *own,
                    const Lobby *lobby, const Outbox *outbox)
{
    double waited = outbox->count > 0 ? header->step_waited : 0;
    walk->backlog_ticks += (waited - walk->backlog_ticks) * backlog_gain;

    /* The server runs a downed player's commands to no effect. */
    Tile tile = own->health > 0 ? replay(header->tile, lobby, outbox) : header->tile;
    Tile shift = {tile.x - walk->tile.x, tile.y - walk->tile.y};
    bool same_life = walk->placed && own->life == walk->life;
    if (same_life && shift.x == 0 && shift.y == 0)
        return;
    walk->corrections += same_life && own->health > 0;
    if (same_life && abs(shift.x) <= SNAP_TILES && abs(shift.y) <= SNAP_TILES) {
        walk->from = (Tile){walk->from.x + shift.x, walk->from.y + shift.y};
        walk->error = (Point){walk->error.x - shift.x, walk->error.y - shift.y};
    } else {
        walk->from = tile;
        walk->error = (Point){0, 0};
    }
    walk->tile = tile;
    walk->placed = true;
    walk->life = own->life;
}

Point walk_position(const Walk *walk)
{
    double done = walk_is_busy(walk) ? (walk->time - walk->began) / walk->ticks : 1;
    return (Point){walk->from.x + (walk->tile.x - walk->from.x) * done + walk->error.x,
                   walk->from.y + (walk->tile.y - walk->from.y) * done + walk->error.y};
}

Point walk_velocity(const Walk *walk)
{
    double per_second = walk_is_busy(walk) ? (double)TICK_HZ / walk->ticks : 0;
    return (Point){(walk->tile.x - walk->from.x) * per_second,
                   (walk->tile.y - walk->from.y) * per_second};
}

uint8_t walk_into_step(const Walk *walk)
{
    return (uint8_t)fmin(walk->time - walk->began, walk->ticks);
}

Vec2 walk_muzzle(const Walk *walk)
{
    Motion step = {tile_centre(walk->from), tile_centre(walk->tile), 0, (uint16_t)walk->ticks, 0};
    return walk_is_busy(walk) ? motion_at(&step, walk_into_step(walk)) : step.to;
}

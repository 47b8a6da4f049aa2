#include "client/core/prediction/movement.h"

#include "client/core/interpolation/clock.h"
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

void movement_reset(MovementPrediction *movement)
{
    movement->placed = false;
    movement->tap = DIRECTION_NONE;
    movement->backlog_ticks = movement->owed_ticks = 0;
}

void movement_advance(MovementPrediction *movement, double elapsed_ticks)
{
    double slowing = (movement->backlog_ticks - useful_backlog_ticks) * slowing_per_tick;
    movement->time_before = movement->time;
    slowing = CLAMP(slowing, 0, most_slowing);
    double repaid = fmin(movement->owed_ticks, elapsed_ticks * (most_slowing - slowing));
    movement->owed_ticks -= repaid;
    movement->time += elapsed_ticks * (1 - slowing) - repaid;
    fade_error(&movement->error, elapsed_ticks);
}

bool movement_is_busy(const MovementPrediction *movement)
{
    return movement->time < movement->began + movement->ticks;
}

/* A tap matters only if the held keys do not already go its way. */
static Direction wanted_direction(Direction tap, Direction held)
{
    int turn = ((int)tap - (int)held + DIRECTION_NONE) % DIRECTION_NONE;
    bool covered = held != DIRECTION_NONE &&
                   (turn == 0 || (direction_is_diagonal(held) && (turn == 1 || turn == 7)));
    return tap == DIRECTION_NONE || covered ? held : tap;
}

void movement_steer(MovementPrediction *movement, const Controls *controls, const RoomState *room,
                    PendingCommands *pending, double drawn, Micros due)
{
    if (controls->tapped != DIRECTION_NONE)
        movement->tap = controls->tapped;
    Direction direction = wanted_direction(movement->tap, controls->held);
    if (direction == DIRECTION_NONE || movement_is_busy(movement) ||
        pending_commands_is_full(pending))
        return;
    movement->tap = DIRECTION_NONE;

    Stepper stepper = stepper_at(movement->tile, 0);
    Blocker blocker =
        stepper_step_player(&stepper, (Terrain){.map = &room->map}, &room->rules, direction, 0);
    if (stepper.ready == 0)
        return;
    Command command = {.type = blocker.layer ? COMMAND_CHOP : COMMAND_STEP};
    command.direction =
        (uint8_t)direction_of(blocker.tile.x - movement->tile.x, blocker.tile.y - movement->tile.y);

    /* A new run began some time since the last frame, so this frame already shows movement. From
     * halfway, its later steps are sent on time. From any earlier, they would queue at the server.
     */
    double ended = movement->began + movement->ticks,
           frame = movement->time - movement->time_before;
    bool goes_on = ended >= movement->time - fmin(frame, most_head_start_ticks);
    movement->began = goes_on ? ended : movement->time - fmin(frame / 2, most_head_start_ticks);
    movement->ticks = (int32_t)stepper.ready;
    movement->from = movement->tile;
    movement->tile = stepper.tile;
    movement->steps++;
    command.seen_tick = (uint16_t)tick_of_time(drawn - (movement->time - movement->began) + 0.5);
    pending_commands_add(pending, command, due);
}

static Tile replay(Tile tile, const RoomState *room, const PendingCommands *pending)
{
    for (int i = 0; i < pending->count; i++) {
        const Command *command = pending_commands_at(pending, i);
        if (command->type != COMMAND_STEP)
            continue;
        Stepper stepper = stepper_at(tile, 0);
        stepper_step_player(&stepper, (Terrain){.map = &room->map}, &room->rules,
                            (Direction)command->direction, 0);
        tile = stepper.tile;
    }
    return tile;
}

/* On a steady link even one tick of queue is waste. It is given back whole, so that the ends of
 * steps keep their place between two frames. */
static void drain_queue(MovementPrediction *movement, ConfirmedStep confirmed,
                        const PendingCommands *pending, bool is_steady)
{
    double waited = pending->count > 0 ? confirmed.waited : 0;
    movement->backlog_ticks += (waited - movement->backlog_ticks) * backlog_gain;
    if (confirmed.commands_run == movement->commands_run)
        return;
    movement->commands_run = confirmed.commands_run;
    if (movement->stale_reports > 0) {
        movement->stale_reports--;
    } else if (confirmed.waited > 0 && is_steady && movement_is_busy(movement)) {
        movement->owed_ticks = 1;
        /* The steps that are on their way, and the next, will still have waited. */
        movement->stale_reports = pending->count + 1;
    }
}

void movement_reconcile(MovementPrediction *movement, ConfirmedStep confirmed,
                        const EntityState *own, const RoomState *room,
                        const PendingCommands *pending, bool is_steady)
{
    drain_queue(movement, confirmed, pending, is_steady);

    /* The server runs a downed player's commands to no effect. */
    Tile tile = own->health > 0 ? replay(confirmed.tile, room, pending) : confirmed.tile;
    Tile shift = {tile.x - movement->tile.x, tile.y - movement->tile.y};
    bool same_life = movement->placed && own->life == movement->life;
    if (same_life && shift.x == 0 && shift.y == 0)
        return;
    movement->corrections += same_life && own->health > 0;
    if (same_life && abs(shift.x) <= SNAP_TILES && abs(shift.y) <= SNAP_TILES) {
        movement->from = (Tile){movement->from.x + shift.x, movement->from.y + shift.y};
        movement->error = (Point){movement->error.x - shift.x, movement->error.y - shift.y};
    } else {
        movement->from = tile;
        movement->error = (Point){0, 0};
    }
    movement->tile = tile;
    movement->placed = true;
    movement->life = own->life;
}

Point movement_position(const MovementPrediction *movement)
{
    double done =
        movement_is_busy(movement) ? (movement->time - movement->began) / movement->ticks : 1;
    return (Point){
        movement->from.x + (movement->tile.x - movement->from.x) * done + movement->error.x,
        movement->from.y + (movement->tile.y - movement->from.y) * done + movement->error.y};
}

Point movement_velocity(const MovementPrediction *movement)
{
    double per_second = movement_is_busy(movement) ? (double)TICK_HZ / movement->ticks : 0;
    return (Point){(movement->tile.x - movement->from.x) * per_second,
                   (movement->tile.y - movement->from.y) * per_second};
}

uint8_t movement_into_step(const MovementPrediction *movement)
{
    return (uint8_t)fmin(movement->time - movement->began, movement->ticks);
}

Vec2 movement_muzzle(const MovementPrediction *movement)
{
    Motion step = {tile_centre(movement->from), tile_centre(movement->tile), 0,
                   (uint16_t)movement->ticks, 0};
    return movement_is_busy(movement) ? motion_at(&step, movement_into_step(movement)) : step.to;
}

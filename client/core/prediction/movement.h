/* Predicts the movement of the client's own player. Each step is taken at once, by the same routine
 * that the server will run.
 *
 * Where a series of steps leads does not depend on when each one runs. So the prediction is
 * reconciled by replaying the unconfirmed steps from the server's tile, and delay alone never
 * causes a correction. */
#pragma once

#include "client/core/prediction/controls.h"
#include "client/core/prediction/pending_commands.h"
#include "client/core/session/room_state.h"
#include "protocol/snapshot.h"

/* What a snapshot says of the commands that have been run. */
typedef struct ConfirmedStep {
    Tile tile;      /* where they leave the player */
    uint8_t waited; /* ticks that the last step stood in the server's queue */
    uint8_t commands_run;
} ConfirmedStep;

typedef struct MovementPrediction {
    /* The prediction clock, in ticks. It runs a little slow while steps are queueing on the server,
     * which drains the queue that a burst or a fast clock has left there. */
    double time, time_before;
    double backlog_ticks;
    double owed_ticks; /* by which the clock is yet to fall back */
    uint8_t commands_run;
    int stale_reports; /* confirmations to pass over, whose waits are already being given back */

    bool placed;
    uint8_t life;
    Tile from, tile;
    double began;
    int32_t ticks; /* of the step or chop that began then */
    Direction tap;
    Point error; /* what is left to fade of the last correction */
    uint64_t steps, corrections;
} MovementPrediction;

/* Forgets the position, until the next snapshot gives it. */
void movement_reset(MovementPrediction *movement);

void movement_advance(MovementPrediction *movement, double elapsed_ticks);

/* Takes a step if one is wanted and the last is over. `drawn` is the time on the screen. */
void movement_steer(MovementPrediction *movement, const Controls *controls, const RoomState *room,
                    PendingCommands *pending, double drawn, Micros due);

/* Call it after pending_commands_confirm has dropped the commands that this snapshot confirms. */
void movement_reconcile(MovementPrediction *movement, ConfirmedStep confirmed,
                        const EntityState *own, const RoomState *room,
                        const PendingCommands *pending, bool is_steady);

bool movement_is_busy(const MovementPrediction *movement);
Point movement_position(const MovementPrediction *movement);
Point movement_velocity(const MovementPrediction *movement);

/* Whole ticks into the step, and the place that the server will work out from them. */
uint8_t movement_into_step(const MovementPrediction *movement);
Vec2 movement_muzzle(const MovementPrediction *movement);

/* Shrinks a drawn error, so that nine tenths of it are gone in 100 ms. */
void fade_error(Point *error, double elapsed_ticks);

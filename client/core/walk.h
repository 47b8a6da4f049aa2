/* The client's own steps, taken at once by the server's own routine.
 *
 * Where a series of steps leads does not depend on when each one runs. So the prediction is checked
 * by replaying the unconfirmed steps from the server's tile, and delay alone never corrects it. */
#pragma once

#include "client/core/controls.h"
#include "client/core/lobby.h"
#include "client/core/outbox.h"
#include "protocol/snapshot.h"

typedef struct Walk {
    /* The prediction clock, in ticks. It runs a little slow while steps are queueing on the server,
     * which drains the queue that a burst or a fast clock has left there. */
    double time, time_before;
    double backlog_ticks;

    bool placed;
    uint8_t life;
    Tile from, tile;
    double began;
    int32_t ticks; /* of the step or chop that began then */
    Direction tap;
    Point error; /* what is left to fade of the last correction */
    uint64_t steps, corrections;
} Walk;

/* Forgets the position, until the next snapshot gives it. */
void walk_reset(Walk *walk);

void walk_advance(Walk *walk, double elapsed_ticks);

/* Takes a step if one is wanted and the last is over. */
void walk_steer(Walk *walk, const Controls *controls, const Lobby *lobby, Outbox *outbox,
                Micros due);

/* After the outbox has dropped the commands that this snapshot confirms. */
void walk_reconcile(Walk *walk, const SnapshotHeader *header, const EntityState *own,
                    const Lobby *lobby, const Outbox *outbox);

bool walk_is_busy(const Walk *walk);
Point walk_position(const Walk *walk);
Point walk_velocity(const Walk *walk);

/* Whole ticks into the step, and the place that the server will work out from them. */
uint8_t walk_into_step(const Walk *walk);
Vec2 walk_muzzle(const Walk *walk);

/* Shrinks a drawn error, so that nine tenths of it are gone in 100 ms. */
void fade_error(Point *error, double elapsed_ticks);

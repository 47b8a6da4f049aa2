/* Predicts the client's own shots. Each is fired at once, and is merged with the server's record of
 * it when that arrives.
 *
 * A shot starts at the drawn time and flies among the interpolated entities. The server rewinds its
 * targets to that same time, so the two agree on what it meets. The shot is drawn stopping there,
 * but only the server deals damage. */
#pragma once

#include "client/core/interpolation/interpolator.h"
#include "client/core/prediction/chambers.h"
#include "client/core/prediction/movement.h"
#include "common/campaign/spared.h"

enum { MAX_PREDICTED_SHOTS = 64 };

typedef struct PredictedShot {
    Motion flight;      /* on the interpolation clock */
    double stops;       /* ticks into the flight at which it is seen to end */
    double fired;       /* on the prediction clock */
    Point error;        /* left to fade after a merge */
    Tick swept;         /* contacts are known up to here */
    Tick run_tick;      /* of the snapshot that showed its command as run */
    uint8_t sequence;   /* of the newest snapshot when it was fired */
    bool may_be_resent; /* a snapshot that could have held its record was lost */
    int kind;           /* of its entity */
    EntityEnd end;
    uint8_t command;
    /* Its command has been run; the server has sent its record; that record has ended, which frees
     * the bullet; it is no longer drawn. */
    bool run, confirmed, returned, stopped;
    bool counted;    /* among the hits */
    uint32_t detail; /* in the campaign */
    Spared passed;   /* the enemies that it has pierced */
} PredictedShot;

typedef struct ShotPrediction {
    Weapon click;
    Point click_aim;
    double next_shot, next_repeat; /* on the prediction clock */
    uint64_t fired, hits;
    uint32_t count;
    PredictedShot shots[MAX_PREDICTED_SHOTS];
    ChamberPrediction chambers;
} ShotPrediction;

/* What shot prediction reads of the rest of the client. */
typedef struct ShotContext {
    const RoomState *room;
    const MovementPrediction *movement;
    const Interpolator *interpolator; /* NULL to leave contacts to the server */
    const Listener *listener;
    double drawn;
} ShotContext;

void shots_reset(ShotPrediction *shots);

/* Bullets that are not in flight or, in the campaign, that can be fired one after another now. */
int shots_bullets_left(const ShotPrediction *shots, const RoomState *room,
                       const MovementPrediction *movement);
uint8_t shots_next_chamber(const ShotPrediction *shots, const Rules *rules);

void shots_pull_trigger(ShotPrediction *shots, const Controls *controls, ShotContext context,
                        PendingCommands *pending, Micros due);
void shots_advance(ShotPrediction *shots, ShotContext context, double elapsed_ticks);

/* Call it after pending_commands_confirm has dropped the commands that this snapshot confirms. */
void shots_reconcile(ShotPrediction *shots, ReplicaView view, ShotContext context,
                     const PendingCommands *pending);

/* Gives false for a shot that is no longer drawn. */
bool predicted_shot_render(const PredictedShot *shot, ShotContext context, RenderEntity *entity);

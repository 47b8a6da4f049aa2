/* One entity that the client interpolates. Snapshots are ahead of the drawn time, so this keeps the
 * entity's last few motions and holds back each change until the drawn time reaches it. Each of its
 * events is emitted exactly once. */
#pragma once

#include "client/core/interpolation/render_entity.h"

typedef struct InterpolatedEntity {
    EntityState latest;
    EntityState shown; /* its health and its end, as of the drawn time */
    EntityState next;  /* the first change that is not yet shown */
    Tick appears, show_at, show_latest_at, leaves;
    uint8_t waiting; /* changes: `next` until `show_at`, and a second, which is `latest` */
    bool leaving;    /* it is out of the view from `leaves` on */
    bool launch_emitted, strike_emitted, end_emitted;
    MotionHistory history;
} InterpolatedEntity;

void interpolated_entity_start(InterpolatedEntity *interpolated, const EntityState *state,
                               Tick tick);

/* Takes a newer state from the snapshot at `tick`. The old one still held at `confirmed`. */
void interpolated_entity_revise(InterpolatedEntity *interpolated, const EntityState *state,
                                Tick confirmed, Tick tick);

/* Emits the events that are due by `now`. Gives false if no more can come without a new state, and
 * otherwise sets when to call again. */
bool interpolated_entity_advance(InterpolatedEntity *interpolated, Tick now,
                                 const Listener *listener, Tick *due);

bool interpolated_entity_is_visible(const InterpolatedEntity *interpolated, double time);
RenderEntity interpolated_entity_render(const InterpolatedEntity *interpolated, double time);

/* Sets the position and the velocity from a motion, at a time between ticks. */
void render_entity_follow(RenderEntity *entity, const Motion *motion, double time);

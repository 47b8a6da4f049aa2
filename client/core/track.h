/* One entity as it is shown. Snapshots are ahead of the drawn time, so a track keeps the last few
 * motions, and holds back each change until the drawn time reaches it. */
#pragma once

#include "client/core/sight.h"

typedef struct Track {
    EntityState latest;
    EntityState shown; /* its health and its end, as of the drawn time */
    Tick appears, show_at, leaves;
    bool waiting; /* `latest` is to be shown at `show_at` */
    bool leaving; /* it is out of the view from `leaves` on */
    bool launch_told, end_told;
    Trail trail;
} Track;

void track_start(Track *track, const EntityState *state, Tick tick);

/* A newer state, from the snapshot at `tick`. The old one still held at `confirmed`. */
void track_revise(Track *track, const EntityState *state, Tick confirmed, Tick tick);

/* Tells what has happened by `now`. Gives false if nothing more will without a new state, and
 * otherwise sets when to call again. */
bool track_advance(Track *track, Tick now, const Listener *listener, Tick *due);

bool track_is_visible(const Track *track, double time);
Sight track_sight(const Track *track, double time);

/* Sets the place and the movement in a sight, from a motion at a time between ticks. */
void sight_follow(Sight *sight, const Motion *motion, double time);

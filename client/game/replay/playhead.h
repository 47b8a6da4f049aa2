/* A Playhead moves a playback through time as a viewer asks: at a speed, paused, or by jumps.
 * Requests only note where to go, so any number of them cost one seek in the next update.
 *
 * A jump starts a few seconds early and plays up to its time in silence. Whatever follows the
 * playback, such as particles and which way a player faces, then looks as it did at that moment.
 * Times are in ticks. */
#pragma once

#include "client/core/playback.h"

enum { SLOWEST_SPEED_LEVEL = -2, FASTEST_SPEED_LEVEL = 3 };

typedef struct PlayheadObserver {
    void *context;
    void (*forget)(void *context);  /* the time has jumped */
    void (*observe)(void *context); /* it has moved on by a little */
} PlayheadObserver;

/* The owner sets the first two, and leaves the rest zero. */
typedef struct Playhead {
    Playback *playback;
    PlayheadObserver observer;
    bool is_paused;
    bool is_held;    /* by a drag on the timeline, which does not change `is_paused` */
    int speed_level; /* each doubles the speed */
    bool has_target, is_seeking;
    double target;
} Playhead;

/* Where it is, or where the next update will put it. */
double playhead_time(const Playhead *playhead);
double playhead_speed(const Playhead *playhead);
/* False while it is paused, held, seeking or at the end. */
bool playhead_is_playing(const Playhead *playhead);
bool playhead_has_ended(const Playhead *playhead);

/* At the end, it starts again. */
void playhead_toggle_pause(Playhead *playhead);
void playhead_seek(Playhead *playhead, double time);

/* `way` is -1 or 1. */
void playhead_change_speed(Playhead *playhead, int way);
/* Pauses at the next whole tick. */
void playhead_step(Playhead *playhead, int way);
/* Past the last mark is the end, and before the first is the start. */
void playhead_go_to_mark(Playhead *playhead, int way);

void playhead_update(Playhead *playhead, Micros elapsed);

/* Scripted controls: holds a random direction for a while, and clicks at random or at enemies. */
#pragma once

#include "client/core/client.h"
#include "common/base/rng.h"

typedef struct Rover {
    Rng rng;
    Micros turn_interval;  /* 0 stands still */
    Micros click_interval; /* 0 never fires */
    bool aims;             /* leads a moving enemy as a person would: roughly */
    Direction heading;
    Micros next_turn, next_click;
} Rover;

/* A GuestDesc's `steer`, for a context that starts with a Rover. */
Controls rover_steer(void *context, Client *client, Micros now);

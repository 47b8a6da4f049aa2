/* A run of bots, from the first join to the last goodbye.
 *
 * A frame is cut into slices and each bot is served in one of them, so that the server sees an
 * even stream and not a burst. No socket is polled: waking a waiting process is work for the
 * sender, and over loopback it would be charged to the server that is being measured. */
#pragma once

#include "client/bots/plan.h"
#include "client/bots/tally.h"
#include "common/base/transport.h"

typedef struct Swarm Swarm;

/* NULL if the machine cannot give that many sockets. The plan and the tally must outlive it. */
Swarm *swarm_create(const Plan *plan, Address server, Tally *tally, Micros now, Problem *problem);
void swarm_destroy(Swarm *swarm);

/* Serves the slices that are due, but no more than one frame of them. */
void swarm_advance(Swarm *swarm, Micros (*clock)(void));

/* When the next slice is due: NEVER once every bot has left. */
Micros swarm_deadline(const Swarm *swarm);

/* Closes the tally early. The bots then leave over the next slices. */
void swarm_stop(Swarm *swarm, Micros now);

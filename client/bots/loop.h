/* The libuv loop that gives a swarm its time and its signals. */
#pragma once

#include "client/bots/plan.h"
#include "client/bots/tally.h"
#include "common/base/transport.h"

/* Plays the plan out, or until Ctrl-C or SIGTERM, and fills in the tally. False if the run could
 * not start on this machine. */
bool loop_run(const Plan *plan, Address server, Tally *tally, Problem *problem);

/* Works out a plan's servers: which there are, which of them each group plays on, and which have
 * their status polled. */
#pragma once

#include "client/bots/plan/plan.h"

/* After the plan's groups are known. */
bool targets_read(Plan *plan, const Options *options, Problem *problem);

/* Looks the servers' names up. Whether or not that works, targets_destroy must follow. */
bool targets_resolve(Plan *plan, Problem *problem);
void targets_destroy(Plan *plan);

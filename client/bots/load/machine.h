/* Checks this machine's limits on files, ports, memory and cores before a run starts, so that
 * the run does not hit one half way through. */
#pragma once

#include "client/bots/plan/plan.h"

/* Raises those that it can. False names one that the run would certainly hit, and those that it
 * might are logged as warnings. */
bool machine_prepare(const Plan *plan, Problem *problem);

/* The limits of this machine that a run could hit half way. */
#pragma once

#include "client/bots/plan/plan.h"

/* Raises those that it can. False names one that the run would certainly hit, and those that it
 * might are logged as warnings. */
bool machine_prepare(const Plan *plan, Problem *problem);

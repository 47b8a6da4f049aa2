/* Works out a plan from the options and the scenario file, and refuses one that cannot be run. */
#pragma once

#include "client/bots/plan/plan_options.h"

/* After the options have been read. False is bad usage. */
bool plan_complete(Plan *plan, Options *options, Problem *problem);

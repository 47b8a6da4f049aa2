/* Reads a scenario file into a plan. It is an INI file whose keys are the program's options. Those
 * above the first [group NAME] are for the whole run, and flags override them. Each group starts
 * from the run's settings for its bots, and changes what it names. */
#pragma once

#include "client/bots/plan/plan_options.h"

/* Adds the file's groups, stages and thresholds. A stage that gives no ramp has STAGE_COMMON_RAMP.
 */
bool scenario_read(Plan *plan, Options *options, Problem *problem);

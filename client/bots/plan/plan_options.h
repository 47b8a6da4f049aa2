/* The command line of arcfire-bots. */
#pragma once

#include "client/bots/plan/plan.h"

/* The options' tables. A scenario's groups may set those of the bots and of the network. */
enum { PLAN_LOAD, PLAN_BOTS, PLAN_NETWORK, PLAN_CHECKS, PLAN_OUTPUT, PLAN_TABLES };

/* Zeroes the plan, and describes the options that fill it in. */
OptionsDesc plan_describe(Plan *plan, OptionGroup tables[PLAN_TABLES]);

/* The lag, jitter and loss that a user can ask a client to simulate, and the options for them. */
#pragma once

#include "common/options/options.h"

/* Loss is counted in hundredths of a percent. */
enum { LOSS_PER_PERCENT = 100 };

/* All zeros leaves the network as it is. */
typedef struct NetworkConditions {
    int32_t lag_ms, jitter_ms, loss_hundredths;
} NetworkConditions;

/* --lag, --jitter and --loss. */
OptionGroup network_conditions_group(NetworkConditions *values);

bool network_conditions_is_set(NetworkConditions conditions);

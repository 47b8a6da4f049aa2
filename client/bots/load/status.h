/* Turns two successive answers from a server's /status into counts of what happened between
 * them. The answers come from outside, so missing or absurd numbers are tolerated. */
#pragma once

#include "client/bots/stats/tally.h"

#include <jansson.h>

/* Whether it is the status of an Arcfire server. */
bool status_is_valid(const json_t *status);

/* Adds one poll to the counts. */
void status_count(const json_t *before, const json_t *status, Counters *counts);

/* What a server's /status says, and what happened between two of them. */
#pragma once

#include "client/bots/stats/tally.h"

#include <jansson.h>

/* Whether it is the status of an Arcfire server. */
bool status_is_valid(const json_t *status);

/* Adds one poll to the counts. */
void status_count(const json_t *before, const json_t *status, Counts *counts);

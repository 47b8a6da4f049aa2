/* Makes a bot's choices in the campaign. It takes a moment over the cards, picks one at random for
 * its plainest bullet, and leaves the vote after a run to the people. */
#pragma once

#include "client/core/client.h"
#include "common/base/rng.h"

/* All zeros is ready. */
typedef struct Chooser {
    Micros due; /* of the choice that is open, or 0 */
} Chooser;

void chooser_think(Chooser *chooser, Client *client, Rng *rng, Micros now);

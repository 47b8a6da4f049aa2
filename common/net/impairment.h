/* A bad network on demand, for trying the game without root or a relay. A dialer's datagrams pass
 * through a socket of this module's, below ENet, so they are delayed and lost as on a real link. */
#pragma once

#include "common/base/address.h"
#include "common/base/options.h"

/* All zeros is a link left as it is. */
typedef struct Impairment {
    int32_t lag_ms, jitter_ms, loss_hundredths;
} Impairment;

/* --lag, --jitter and --loss. */
OptionGroup impairment_group(Impairment *values);

bool impairment_is_set(Impairment impairment);

typedef struct Shaper Shaper;

/* NULL if the machine gives no socket. */
Shaper *shaper_create(Impairment impairment, Address bind, Address server);
void shaper_destroy(Shaper *shaper);

/* Where the client sends, in place of the server. */
Address shaper_address(const Shaper *shaper);

/* Takes what has arrived from either side, and passes on what is due. */
void shaper_pump(Shaper *shaper, Micros now);

/* The same, without waiting for anything to be due. */
void shaper_drain(Shaper *shaper, Micros now);

/* The second boss grows out of the patroller. It flies from spot to spot, and fires rings. */
#include "server/sim/enemies/behaviours.h"
#include "server/sim/enemies/boss_moves.h"

static const BossMove calm[] = {boss_ring, boss_glide, boss_fan, boss_ring, boss_glide, NULL};
static const BossMove angry[] = {boss_spiral, boss_glide, boss_fan, boss_ring,
                                 boss_fan,    boss_glide, NULL};
static const BossScript script = {{calm, angry}, .smashes = false};

BOSS_BEHAVIOUR(SPINNER, spinner, script);
